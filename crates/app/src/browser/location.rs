//! The hash of the page's address.

use gloo::utils::window;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Adds an entry to the browser's history.
pub fn push(hash: &str) {
    let _ = window().location().set_hash(hash);
}

pub fn replace(hash: &str) {
    let _ = window().location().replace(hash);
}
