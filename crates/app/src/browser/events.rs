//! Events on the window, as hooks.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use yew::prelude::*;

/// Listens until it is dropped.
pub type Listener = EventListener;

/// Calls the newest `callback` for each event of this name that reaches the window.
#[hook]
pub fn use_window_event(name: &'static str, callback: Callback<Event>) {
    let newest = use_mut_ref(Callback::noop);
    newest.replace(callback);
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            let callback = newest.borrow().clone();
            callback.emit(event.clone());
        });
        move || drop(listener)
    });
}

/// The event as a press of a key, if it is one.
pub fn as_key(event: &Event) -> Option<&KeyboardEvent> {
    wasm_bindgen::JsCast::dyn_ref(event)
}

/// Draws the component again after each event of this name.
#[hook]
pub fn use_redraw_on(name: &'static str) {
    let redraw = use_force_update();
    use_window_event(name, Callback::from(move |_| redraw.force_update()));
}
