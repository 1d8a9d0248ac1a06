//! Browsers make no click of a tap while another finger is down. Round a flat tablet, two people
//! often press at once, so there this module does.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::dom::{closest, listen};

struct Finger {
    id: i32,
    /// The button that it came down on, with the action that this played then.
    button: Option<(Element, Option<String>)>,
    had_company: bool,
}

/// Clicks the buttons that `selector` matches when they are tapped beside another finger, for as
/// long as the listeners live.
pub fn answer_every_finger(selector: &'static str) -> [EventListener; 3] {
    let fingers = Rc::<RefCell<Vec<Finger>>>::default();
    let meaning = |button: Element| {
        let action = button.get_attribute("data-action");
        (button, action)
    };
    let down = listen(&window(), "pointerdown", {
        let fingers = Rc::clone(&fingers);
        move |event: &PointerEvent| {
            let mut fingers = fingers.borrow_mut();
            // The first finger of a touch says that all earlier ones are gone.
            fingers.retain(|_| !event.is_primary());
            let had_company = !fingers.is_empty();
            fingers
                .iter_mut()
                .for_each(|finger| finger.had_company = true);
            let button = closest(event, selector).map(meaning);
            fingers.push(Finger {
                id: event.pointer_id(),
                button,
                had_company,
            });
        }
    });
    let [up, cancel] = ["pointerup", "pointercancel"].map(|name| {
        let fingers = Rc::clone(&fingers);
        listen(&window(), name, move |event: &PointerEvent| {
            let is_this = |finger: &mut Finger| finger.id == event.pointer_id();
            let lifted = fingers.borrow_mut().extract_if(.., is_this).next();
            if let Some(Finger {
                button: Some(pressed),
                had_company: true,
                ..
            }) = lifted
                && name == "pointerup"
                && meaning(pressed.0.clone()) == pressed
            {
                pressed.0.unchecked_ref::<HtmlElement>().click();
            }
        })
    });
    [down, up, cancel]
}
