//! Modal dialogs, on the browser's own `<dialog>`, which traps the focus and gives it back.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{icon_button, rescue_focus};
use crate::services::language::ambient::t;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    /// Called for Escape, the close button and a tap outside. Without it there are none of these.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    /// `wide` makes room for tables.
    #[prop_or_default]
    pub class: Classes,
    /// Buttons that stay in view under the content.
    #[prop_or_default]
    pub actions: Option<Html>,
    #[prop_or_default]
    pub children: Html,
}

/// A dialog that is open for as long as it is mounted, and a sheet on a phone.
/// The focus starts on the element marked `autofocus`, or else on the title.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    let on_close = use_mut_ref(|| None);
    on_close.replace(props.on_close.clone());
    let close = Callback::from(move |()| {
        let on_close = on_close.borrow().clone();
        if let Some(on_close) = on_close {
            on_close.emit(());
        }
    });
    use_effect_with(node.clone(), {
        let close = close.clone();
        move |node| {
            let opened = node.cast().map(|dialog| Opened::new(dialog, close));
            move || drop(opened)
        }
    });

    html! {
        <dialog ref={node} class={classes!("dialog", props.class.clone())}
            aria-label={&props.title}>
            <div class="dialog-head">
                <h2 tabindex="-1">{ &props.title }</h2>
                if props.on_close.is_some() {
                    { icon_button("close", t!("close"), close.reform(drop)) }
                }
            </div>
            // It may scroll, and then the keyboard must be able to reach it.
            <div class="dialog-body" tabindex="0">{ props.children.clone() }</div>
            if let Some(actions) = &props.actions {
                <div class="dialog-actions">{ actions.clone() }</div>
            }
        </dialog>
    }
}

/// Holds a dialog open until it is dropped.
struct Opened {
    dialog: HtmlDialogElement,
    _listeners: [EventListener; 3],
}

impl Opened {
    fn new(dialog: HtmlDialogElement, close: Callback<()>) -> Self {
        let _ = dialog.show_modal();
        let first = ["[autofocus]", "h2"]
            .into_iter()
            .find_map(|selector| dialog.query_selector(selector).ok()?);
        if let Some(first) = first {
            let _ = first.unchecked_into::<HtmlElement>().focus();
        }

        let options = EventListenerOptions::enable_prevent_default();
        let escape = EventListener::new_with_options(&dialog, "cancel", options, {
            let (dialog, close) = (dialog.clone(), close.clone());
            move |event| {
                // A file picker inside sends its own "cancel" up through the dialog.
                if event.target().as_ref() == Some(dialog.as_ref()) {
                    event.prevent_default();
                    close.emit(());
                }
            }
        });
        // The content covers the whole element, so only the backdrop has it as the target.
        let outside = EventListener::new(&dialog, "click", {
            let dialog = dialog.clone();
            move |event| {
                if event.target().as_ref() == Some(dialog.as_ref()) {
                    close.emit(());
                }
            }
        });
        // Chromium closes a dialog on the second Escape, whatever the page says.
        let forced = EventListener::new(&dialog, "close", {
            let dialog = dialog.clone();
            move |_| drop(dialog.show_modal())
        });
        Self {
            dialog,
            _listeners: [escape, outside, forced],
        }
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.dialog.close();
        rescue_focus();
    }
}

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    pub title: AttrValue,
    /// The words on the button that goes ahead.
    pub confirm: AttrValue,
    /// Paints that button red, and starts the focus away from it.
    #[prop_or_default]
    pub danger: bool,
    pub on_confirm: Callback<()>,
    pub on_cancel: Callback<()>,
    #[prop_or_default]
    pub children: Html,
}

/// Asks before something that costs dearly. The button that goes ahead is `data-next`.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let class = classes!("button", if props.danger { "danger" } else { "primary" });
    let actions = html! {
        <>
            <button class="button" onclick={props.on_cancel.reform(drop)}>{ t!("cancel") }</button>
            <button {class} data-next="" autofocus={!props.danger}
                onclick={props.on_confirm.reform(drop)}>
                { &props.confirm }
            </button>
        </>
    };
    html! {
        <Dialog title={&props.title} on_close={&props.on_cancel} {actions}>
            { props.children.clone() }
        </Dialog>
    }
}
