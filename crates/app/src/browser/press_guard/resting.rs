//! The controls that lie where an echo would land. They say so with `aria-disabled` until it is too
//! late for one, and carry `data-resting`, by which the style sheets know not to grey them.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{CONTROLS, ECHO_MILLISECONDS, FIELDS, Place, SAME_PLACE};
use crate::browser::dom::{matches, select, select_in};
use crate::browser::observers::{ChangeWatch, Changes};

/// An element whose controls move about on it, so that they rest together.
const SURFACE: &str = "[data-surface]";

pub struct Resting {
    controls: Rc<Controls>,
    _expiry: Timeout,
}

struct Controls {
    place: Place,
    /// After a press on a control that repeats, none of that kind rests.
    may_repeat: bool,
    /// They outlast their marks: a busy page may hear an echo long after it was made.
    held: RefCell<Vec<Element>>,
    watches: RefCell<Option<Watches>>,
}

struct Watches {
    _layout: ChangeWatch,
    _focus: EventListener,
    /// The page sets `aria-disabled` too, and has the last word.
    disabling: ChangeWatch,
}

impl Resting {
    /// Rests the control that was pressed, and each that comes to the place in time.
    pub fn new(place: Place, pressed: Option<Element>) -> Self {
        let controls = Rc::new(Controls {
            place,
            may_repeat: pressed.as_ref().is_some_and(repeats),
            held: RefCell::default(),
            watches: RefCell::default(),
        });
        let [moved, focused, disabled, expired] = [(); 4].map(|()| Rc::clone(&controls));
        controls.watches.replace(Some(Watches {
            _layout: ChangeWatch::nodes_and(&["class", "hidden", "open"], move |_| {
                moved.hold(moved.at_place());
            }),
            _focus: EventListener::new(&window(), "focusin", move |_| {
                if matches!(focused.place, Place::Key(_)) {
                    focused.hold(focused.at_place());
                }
            }),
            disabling: ChangeWatch::attributes(&["aria-disabled"], move |changes| {
                disown(&changes);
                disabled.hold(Vec::new());
            }),
        }));
        controls.hold(Vec::from_iter(pressed));
        Self {
            controls,
            _expiry: Timeout::new(ECHO_MILLISECONDS, move || expired.unmark()),
        }
    }

    pub fn holds(&self, control: &Element) -> bool {
        self.controls.held.borrow().contains(control)
    }
}

impl Drop for Resting {
    fn drop(&mut self) {
        self.controls.unmark();
    }
}

impl Controls {
    fn at_place(&self) -> Vec<Element> {
        let Place::Point { x, y } = self.place else {
            let focused = document().active_element();
            return Vec::from_iter(focused.filter(|focused| matches(focused, CONTROLS)));
        };
        let is_near = |element: &Element| {
            let area = element.get_bounding_client_rect();
            (area.left() - SAME_PLACE..=area.right() + SAME_PLACE).contains(&x)
                && (area.top() - SAME_PLACE..=area.bottom() + SAME_PLACE).contains(&y)
        };
        let mut near = select(&format!(":is({CONTROLS}):not({SURFACE} *)"));
        near.retain(is_near);
        for surface in select(SURFACE).into_iter().filter(is_near) {
            near.extend(select_in(&surface, CONTROLS));
        }
        near
    }

    fn hold(&self, mut controls: Vec<Element>) {
        let Some(watches) = &*self.watches.borrow() else {
            return;
        };
        controls.retain(|control| !(self.may_repeat && repeats(control)));
        let mut held = self.held.borrow_mut();
        held.extend(controls);
        disown(&watches.disabling.take());
        for control in held.iter() {
            if !matches(control, "[aria-disabled=true], [data-resting]") {
                // A `<summary>` has no role that can be disabled, but a key needs it to keep the focus.
                let is_tapped_fold =
                    matches(control, "summary") && matches!(self.place, Place::Point { .. });
                let mark = if is_tapped_fold {
                    "inert"
                } else {
                    "aria-disabled"
                };
                let _ = control.set_attribute(mark, "true");
                let _ = control.set_attribute("data-resting", mark);
            }
        }
        // Those were not the page's changes.
        watches.disabling.take();
    }

    fn unmark(&self) {
        if let Some(watches) = self.watches.take() {
            disown(&watches.disabling.take());
            for control in select("[data-resting]") {
                let mark = control.get_attribute("data-resting").unwrap_or_default();
                let _ = control.remove_attribute(&mark);
                let _ = control.remove_attribute("data-resting");
            }
        }
    }
}

fn repeats(control: &Element) -> bool {
    matches(control, "[data-repeats], [data-repeats] *") || matches(control, FIELDS)
}

/// Leaves `aria-disabled` as it is on the controls where the page has set it.
fn disown(changes: &Changes) {
    for control in changes.records().filter_map(|record| record.target()) {
        let _ = control
            .unchecked_ref::<Element>()
            .remove_attribute("data-resting");
    }
}
