//! Makes a `<dialog>` modal.
//!
//! The browser's `showModal` makes the page inert, and for that restyles every element of it as the
//! dialog opens and again as it closes. Here the dialog lies on a layer that takes the pointers, the
//! focus is kept inside it, and the page is hidden from screen readers. None of that changes a style.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, KeyboardEvent};
use yew::{Callback, Html, NodeRef, create_portal};

use super::dom::{listen, matches, select, select_in};
use super::focus::{focus_element, rescue_focus};
use super::observers::ChangeWatch;

const TAB_STOPS: &str = ":is(a[href], button, input, select, textarea, summary, [tabindex])\
    :not(:disabled, [tabindex='-1'], [inert], [inert] *)";

/// An element over the whole page and over all earlier layers, until it is dropped.
pub struct Layer(Element);

impl Layer {
    pub fn new() -> Self {
        let layer = document().create_element("div").unwrap_throw();
        layer.set_class_name("dialog-layer");
        if let Some(app) = document().get_element_by_id("app") {
            let _ = app.append_child(&layer);
        }
        Self(layer)
    }

    /// Draws `content` on the layer, wherever in the page the result is put.
    pub fn holding(&self, content: Html) -> Html {
        create_portal(content, self.0.clone())
    }
}

impl Drop for Layer {
    fn drop(&mut self) {
        self.0.remove();
    }
}

/// Holds a dialog on a [`Layer`] open until it is dropped, and then gives the focus back.
pub struct Modal {
    dialog: HtmlDialogElement,
    opener: Option<Element>,
    _listeners: [EventListener; 4],
    _new_controls: ChangeWatch,
}

impl Modal {
    /// `on_dismiss` is called for Escape and for a phone's Back gesture.
    pub fn open(dialog: &NodeRef, on_dismiss: Callback<()>) -> Option<Self> {
        let dialog: HtmlDialogElement = dialog.cast()?;
        let opener = document().active_element();
        dialog.set_open(true);
        cover_page();
        focus_start(&dialog);

        let keys = listen(&window(), "keydown", {
            let (dialog, on_dismiss) = (dialog.clone(), on_dismiss.clone());
            move |key: &KeyboardEvent| match key.key().as_str() {
                "Escape" if is_on_top(&dialog) && !key.default_prevented() => {
                    key.prevent_default();
                    on_dismiss.emit(());
                }
                "Tab" if is_on_top(&dialog) => wrap_tab(&dialog, key),
                _ => {}
            }
        });
        let stray_focus = listen(&window(), "focusin", {
            let dialog = dialog.clone();
            move |_: &Event| {
                let dialog = dialog.clone();
                // Moving the focus from inside its own event would call this listener again.
                spawn_local(async move {
                    if !matches(&dialog, ":focus-within") && is_on_top(&dialog) {
                        focus_start(&dialog);
                    }
                });
            }
        });
        let back = listen(&dialog, "cancel", {
            let dialog = dialog.clone();
            move |event: &Event| {
                // A file picker inside sends its own "cancel" up through the dialog.
                if event.target().as_ref() == Some(dialog.as_ref()) {
                    event.prevent_default();
                    on_dismiss.emit(());
                }
            }
        });
        // Chromium closes a dialog at the second request, whatever the page says.
        let forced = listen(&dialog, "close", {
            let dialog = dialog.clone();
            move |_: &Event| dialog.set_open(true)
        });
        Some(Self {
            dialog,
            opener,
            _listeners: [keys, stray_focus, back, forced],
            _new_controls: ChangeWatch::nodes_and(&["data-action", "data-next"], |_| cover_page()),
        })
    }
}

impl Drop for Modal {
    fn drop(&mut self) {
        self.dialog.set_open(false);
        cover_page();
        if let Some(opener) = &self.opener {
            focus_element(opener);
        }
        rescue_focus();
    }
}

fn top_dialog() -> Option<Element> {
    select(".dialog-layer > [open]").pop()
}

fn is_on_top(dialog: &Element) -> bool {
    top_dialog().as_ref() == Some(dialog)
}

/// Hides all but the top dialog from screen readers. Scripts learn from `inert` that the few controls
/// which they play by are out of reach.
fn cover_page() {
    let top = top_dialog();
    for part in select("#app > *") {
        if top.is_none() || part.contains(top.as_deref()) {
            let _ = part.remove_attribute("aria-hidden");
        } else if !part.has_attribute("aria-hidden") {
            let _ = part.set_attribute("aria-hidden", "true");
        }
    }
    let freed = select("#app > :not([aria-hidden]) [data-covered]");
    let covered = select("#app > [aria-hidden] :is([data-action], [data-next]):not([inert])");
    for control in freed.iter().chain(&covered) {
        let _ = control.toggle_attribute("data-covered");
        let _ = control.toggle_attribute("inert");
    }
}

fn focus_start(dialog: &Element) {
    let mut starts = ["[autofocus]", "h2"].into_iter();
    if let Some(start) = starts.find_map(|selector| dialog.query_selector(selector).ok()?) {
        focus_element(&start);
    }
}

/// Leads Tab from the dialog's last stop to its first, and Shift with Tab the other way.
fn wrap_tab(dialog: &Element, key: &KeyboardEvent) {
    let mut stops = select_in(dialog, TAB_STOPS);
    stops.retain(|stop| stop.client_width() > 0 || matches(stop, "a"));
    if key.shift_key() {
        stops.reverse();
    }
    let (Some(first), Some(last)) = (stops.first(), stops.last()) else {
        return;
    };
    let is_leaving = document().active_element().is_none_or(|focused| {
        let is_title = key.shift_key() && matches(&focused, "h2");
        focused == *last || is_title || !dialog.contains(Some(&focused))
    });
    if is_leaving {
        key.prevent_default();
        let _ = first.unchecked_ref::<HtmlElement>().focus();
    }
}
