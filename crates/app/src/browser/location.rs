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

/// The page's own address, without its hash.
pub fn page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}
