//! `localStorage` under this page's prefix, because other sites of one host share it.
//!
//! `gloo::storage` will not do: it panics where storage is blocked, and wraps each value in JSON.

use std::collections::BTreeMap;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DomException, Storage};
use yew::Callback;

use super::Listener;

/// Starts every key.
const PREFIX: &str = "kamionem.";

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The browser's quota is used up.
    Full,
    /// The browser lets this page store nothing.
    Blocked,
}

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// Whether the browser hides the storage altogether.
pub fn is_blocked() -> bool {
    storage().is_none()
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Stores the value. On a fault the key keeps what it had.
pub fn set(key: &str, value: &str) -> Result<(), Fault> {
    let stored = storage()
        .ok_or(Fault::Blocked)?
        .set_item(&format!("{PREFIX}{key}"), value);
    stored.map_err(|error| match error.dyn_ref::<DomException>() {
        Some(exception) if exception.name() == "QuotaExceededError" => Fault::Full,
        _ => Fault::Blocked,
    })
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// The rest of every key that starts with `stem`.
pub fn keys_under(stem: &str) -> Vec<String> {
    let Some(storage) = storage() else {
        return Vec::new();
    };
    let stem = format!("{PREFIX}{stem}");
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(&stem)?.to_owned()))
        .collect()
}

/// Every whole key that starts with `stem`, in order, with its value.
pub fn entries_under(stem: &str) -> BTreeMap<String, String> {
    let keys = keys_under(stem)
        .into_iter()
        .map(|rest| format!("{stem}{rest}"));
    keys.filter_map(|key| Some((key.clone(), get(&key)?)))
        .collect()
}

/// Reports that another tab has changed the storage.
pub fn on_change(callback: Callback<()>) -> Listener {
    EventListener::new(&window(), "storage", move |_| callback.emit(()))
}

/// Asks the browser not to clear the storage when the device runs short of space.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    // Pages served over plain HTTP have no `navigator.storage`.
    if Reflect::has(&navigator, &"storage".into()) == Ok(true)
        && let Ok(answer) = navigator.storage().persist()
    {
        // Awaited, so that a refusal is no unhandled rejection.
        let answer = JsFuture::from(answer);
        spawn_local(async { drop(answer.await) });
    }
}
