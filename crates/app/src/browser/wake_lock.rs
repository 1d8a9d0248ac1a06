//! Keeping the screen awake.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::window::on_gesture;

// web-sys has the Wake Lock only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel) -> Promise;
}

/// Keeps the screen on while `wanted`, where the browser can.
///
/// The browser drops the lock whenever the page is hidden, and may refuse one that no tap asked
/// for. So a lock that is gone is asked for again on each return and each tap.
#[hook]
pub fn use_wake_lock(wanted: bool) {
    use_effect_with(wanted, |&wanted| {
        let listeners = wanted.then(|| {
            let lock = Rc::new(WakeLock::default());
            let renew = Callback::from(move |()| lock.renew());
            renew.emit(());
            let taps = on_gesture(renew.clone());
            (
                taps,
                EventListener::new(&document(), "visibilitychange", move |_| renew.emit(())),
            )
        });
        move || drop(listeners)
    });
}

#[derive(Default)]
struct WakeLock {
    sentinel: RefCell<Option<Sentinel>>,
    is_asking: Cell<bool>,
}

impl WakeLock {
    fn renew(self: &Rc<Self>) {
        let is_held = self
            .sentinel
            .borrow()
            .as_ref()
            .is_some_and(|held| !held.released());
        if is_held || document().hidden() || self.is_asking.replace(true) {
            return;
        }
        let lock = Rc::clone(self);
        spawn_local(async move {
            let granted = async { JsFuture::from(request("screen")?).await }
                .await
                .ok();
            lock.sentinel.replace(granted.map(JsCast::unchecked_into));
            lock.is_asking.set(false);
        });
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        if let Some(sentinel) = self.sentinel.take() {
            let _ = sentinel.release();
        }
    }
}
