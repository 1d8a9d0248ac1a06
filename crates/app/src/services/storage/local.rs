//! `localStorage` under this page's prefix, because other sites of one host share it.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{DomException, Storage};

/// Starts every key.
pub const PREFIX: &str = "kamionem.";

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
