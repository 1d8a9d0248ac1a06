//! Full screen, keeping the screen awake, and whether the page can be seen.

use gloo::utils::{document, document_element, window};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::use_redraw_on;

/// Whether the page is in view. The component is drawn again when that changes.
#[hook]
pub fn use_page_visible() -> bool {
    use_redraw_on("visibilitychange");
    !document().hidden()
}

/// Whether the page fills the screen, or `None` where it cannot, as on an iPhone.
#[hook]
pub fn use_full_screen() -> Option<bool> {
    use_redraw_on("fullscreenchange");
    let possible = document().fullscreen_enabled();
    possible.then(|| document().fullscreen_element().is_some())
}

/// Enters or leaves full screen. Browsers allow this only in answer to a tap.
pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        let _ = document_element().request_fullscreen();
    }
}

/// Keeps the screen on while `wanted`, where the browser can.
#[hook]
pub fn use_wake_lock(wanted: bool) {
    // The lock lapses whenever the page is hidden, so it is asked for again on each return.
    let visible = use_page_visible();
    use_effect_with(wanted && visible, |&wanted| {
        let request = wanted.then(request_wake_lock).flatten();
        move || {
            if let Some(request) = request {
                spawn_local(release_wake_lock(request));
            }
        }
    });
}

// web-sys has the Wake Lock only behind its unstable flag.
fn request_wake_lock() -> Option<JsFuture> {
    let wake_lock = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    let request = method(&wake_lock, "request")?.call1(&wake_lock, &"screen".into());
    Some(request.ok()?.unchecked_into::<Promise>().into())
}

async fn release_wake_lock(request: JsFuture) {
    if let Ok(lock) = request.await
        && let Some(release) = method(&lock, "release")
    {
        let _ = release.call0(&lock);
    }
}

fn method(object: &JsValue, name: &str) -> Option<Function> {
    Reflect::get(object, &name.into()).ok()?.dyn_into().ok()
}
