//! The editions kept on this device, their bin, and which one was chosen last.
//!
//! Each is stored as its file, which names its own format. A game keeps a copy of its edition, so
//! nothing done here can harm one.

use std::collections::BTreeSet;
use std::sync::Arc;

use kamionem::Edition;

use crate::browser::local_storage::{self, Fault};
use crate::services::storage::BINNED_EDITIONS;

/// An edition's id follows.
pub const KEPT: &str = "edition.";
/// Holds the id of a kept edition, or [`BUILT_IN`] and that of a built-in one.
const CHOSEN: &str = "chosen-edition.1";
const BUILT_IN: &str = "built-in:";

fn read(key: &str) -> Option<Arc<Edition>> {
    Edition::parse(local_storage::get(key)?).ok().map(Arc::new)
}

fn load(id: &str) -> Option<Arc<Edition>> {
    read(&format!("{KEPT}{id}"))
}

/// The edition for a new game.
pub fn chosen() -> Arc<Edition> {
    let chosen = local_storage::get(CHOSEN).and_then(|id| match id.strip_prefix(BUILT_IN) {
        Some(id) => Edition::built_in()
            .into_iter()
            .find(|edition| edition.id() == id),
        None => load(&id),
    });
    chosen.unwrap_or_else(Edition::europe)
}

/// Without storage, the choice lasts for one game.
pub fn choose(edition: &Edition) {
    let origin = if is_built_in(edition) { BUILT_IN } else { "" };
    let _ = local_storage::set(CHOSEN, &format!("{origin}{}", edition.id()));
}

/// Goes by contents, since a changed copy of a built-in edition may well keep its id.
pub fn is_built_in(edition: &Edition) -> bool {
    Edition::built_in()
        .iter()
        .any(|built_in| **built_in == *edition)
}

/// The kept editions by id, then the built-in ones.
pub fn all() -> Vec<Arc<Edition>> {
    let mut ids = local_storage::keys_under(KEPT);
    ids.sort();
    let kept = ids.iter().filter_map(|id| load(id));
    let own = kept.filter(|edition| !is_built_in(edition));
    own.chain(Edition::built_in()).collect()
}

/// Any other kept edition with the same id goes to the bin.
pub fn keep(edition: &Edition) -> Result<(), Fault> {
    let replaced = load(edition.id()).filter(|old| **old != *edition);
    local_storage::set(&format!("{KEPT}{}", edition.id()), &file(edition))?;
    if let Some(old) = replaced {
        put_in_bin(&old);
    }
    Ok(())
}

/// Moves an edition to the bin. Its key there is no longer, so this works in a full storage.
pub fn discard(edition: &Edition) {
    if load(edition.id()).is_some_and(|kept| *kept == *edition) {
        local_storage::remove(&format!("{KEPT}{}", edition.id()));
    }
    put_in_bin(edition);
}

/// A deleted edition.
#[derive(Clone, PartialEq)]
pub struct Binned {
    /// Counts the deletions since the bin was last empty.
    pub number: u32,
    pub edition: Arc<Edition>,
}

/// The last deleted first.
pub fn bin() -> Vec<Binned> {
    let read = |number| {
        let edition = read(&format!("{BINNED_EDITIONS}{number}"))?;
        Some(Binned { number, edition })
    };
    bin_numbers().into_iter().rev().filter_map(read).collect()
}

/// Keeps a deleted edition again. On a fault it stays in the bin.
pub fn restore(binned: &Binned) -> Result<(), Fault> {
    let key = format!("{BINNED_EDITIONS}{}", binned.number);
    local_storage::remove(&key);
    keep(&binned.edition).inspect_err(|_| {
        let _ = local_storage::set(&key, &file(&binned.edition));
    })
}

pub fn empty_bin() {
    for number in local_storage::keys_under(BINNED_EDITIONS) {
        local_storage::remove(&format!("{BINNED_EDITIONS}{number}"));
    }
}

/// The bin promises to last only while there is room.
pub fn put_in_bin(edition: &Edition) {
    let number = bin_numbers()
        .last()
        .map_or(1, |last| last.saturating_add(1));
    let _ = local_storage::set(&format!("{BINNED_EDITIONS}{number}"), &file(edition));
}

fn bin_numbers() -> BTreeSet<u32> {
    let keys = local_storage::keys_under(BINNED_EDITIONS);
    keys.iter().filter_map(|key| key.parse().ok()).collect()
}

fn file(edition: &Edition) -> String {
    serde_json::to_string(edition).unwrap_or_default()
}
