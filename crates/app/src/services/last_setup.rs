//! The table that was last set up, as the setup screen wrote it.

use kamionem::Variant;
use serde_json::Value;

use super::words::{VARIANTS, variant_name};
use crate::browser::local_storage;

/// The number is the version.
const KEY: &str = "setup.1";

/// Empty if there is none.
pub fn read() -> String {
    local_storage::get(KEY).unwrap_or_default()
}

/// Without storage the next table starts from the usual one.
pub fn write(json: &str) {
    let _ = local_storage::set(KEY, json);
}

pub fn variant() -> Variant {
    let setup: Value = serde_json::from_str(&read()).unwrap_or_default();
    let is_chosen = |&variant: &Variant| setup["rules"]["variant"] == variant_name(variant);
    VARIANTS
        .into_iter()
        .find(is_chosen)
        .unwrap_or(Variant::Anytime)
}
