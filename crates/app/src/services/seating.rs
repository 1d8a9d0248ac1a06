//! Who sat where, and who wanted the planner's help, as last chosen on this device.

use kamionem_session::Seating;

use crate::browser::local_storage;

/// The number is the version.
const KEY: &str = "seating.1";

pub fn read() -> Seating {
    let stored = local_storage::get(KEY);
    stored
        .and_then(|json| serde_json::from_str(&json).ok())
        .unwrap_or_default()
}

/// Without storage it still holds for the game at hand.
pub fn write(seating: Seating) {
    let json = serde_json::to_string(&seating).expect("a seating is plain data");
    let _ = local_storage::set(KEY, &json);
}
