//! Work that can wait until the screen has changed.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;

/// Runs `work` as soon as the present event has been handled.
pub fn soon(work: impl FnOnce() + 'static) {
    wasm_bindgen_futures::spawn_local(async { work() });
}

/// Runs `work` once the next frame is painted. A hidden page paints none.
pub fn after_paint(work: impl FnOnce() + 'static) {
    let in_frame = Closure::once_into_js(move || {
        Timeout::new(0, work).forget();
    });
    let _ = window().request_animation_frame(in_frame.unchecked_ref());
}
