//! Which puzzles have been solved on this device.

use crate::browser::local_storage;

/// A puzzle's id follows.
pub const SOLVED: &str = "solved.";

pub fn ids() -> Vec<String> {
    local_storage::keys_under(SOLVED)
}

/// Without storage it is merely forgotten.
pub fn add(id: &str) {
    let _ = local_storage::set(&format!("{SOLVED}{id}"), "true");
}
