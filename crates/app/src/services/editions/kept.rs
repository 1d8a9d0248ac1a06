//! The editions kept on this device, and which one was chosen last.
//!
//! Each is stored as its file, which names its own format. A game keeps a copy of its edition, so
//! nothing done here can harm one.

use std::sync::Arc;

use kamionem::Edition;

use crate::browser::local_storage::{self, Fault};

/// An edition's id follows.
const KEPT: &str = "edition.";
/// Holds the id of a kept edition, and is absent for the built-in one.
const CHOSEN: &str = "chosen-edition.1";

fn load(id: &str) -> Option<Arc<Edition>> {
    Edition::parse(local_storage::get(&format!("{KEPT}{id}"))?)
        .ok()
        .map(Arc::new)
}

/// The edition for a new game.
pub fn chosen() -> Arc<Edition> {
    local_storage::get(CHOSEN)
        .and_then(|id| load(&id))
        .unwrap_or_else(Edition::europe)
}

/// Without storage, the choice lasts for one game.
pub fn choose(edition: &Edition) {
    if is_built_in(edition) {
        local_storage::remove(CHOSEN);
    } else {
        let _ = local_storage::set(CHOSEN, edition.id());
    }
}

/// Goes by contents, since a changed copy of the built-in edition may well keep its id.
pub fn is_built_in(edition: &Edition) -> bool {
    *edition == *Edition::europe()
}

/// The built-in edition, then the kept ones by id.
pub fn all() -> Vec<Arc<Edition>> {
    // Sorting would add kilobytes to the page.
    let mut ids = Vec::new();
    for id in local_storage::keys_under(KEPT) {
        ids.insert(ids.partition_point(|other| *other < id), id);
    }
    let kept = ids.iter().filter_map(|id| load(id));
    [Edition::europe()]
        .into_iter()
        .chain(kept.filter(|edition| !is_built_in(edition)))
        .collect()
}

/// Replaces any kept edition with the same id.
pub fn keep(edition: &Edition) -> Result<(), Fault> {
    let file = serde_json::to_string(edition).unwrap_or_default();
    local_storage::set(&format!("{KEPT}{}", edition.id()), &file)
}

pub fn discard(edition: &Edition) {
    local_storage::remove(&format!("{KEPT}{}", edition.id()));
}
