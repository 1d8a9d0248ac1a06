//! The bin, and making room in a full storage.

use super::entry::{BACKUP, EDITIONS, Entry, LATEST};
use super::games::edit_summary;
use super::{GameId, GameStore, Listing, Source, book, tabs};
use crate::browser::local_storage;

/// Starts the key of a deleted edition. A number follows, which is lowest for the oldest.
pub const BINNED_EDITIONS: &str = "bin.";

impl GameStore {
    /// Puts a game into the bin, or takes it out.
    pub fn set_deleted(&self, id: GameId, deleted: bool) {
        self.unsaved.edit(id, |held| held.summary.deleted = deleted);
        // "true" is shorter than "false", so deleting works however full the storage is.
        let write = || edit_summary(id, |summary| summary.deleted = deleted);
        if write().is_err() && self.make_room(id) {
            let _ = write();
        }
    }

    /// Removes a game for good, and any edition that no other game uses. Its record stays in the book.
    pub fn erase(&self, id: GameId) {
        let record = self.record(&self.listing(id));
        self.forget_note(id);
        self.unsaved.release(id);
        tabs::forget(id);
        for stem in [LATEST, BACKUP] {
            local_storage::remove(&format!("{stem}{id}"));
        }
        // Only now, as a full storage has just gained the room for it.
        record.iter().for_each(book::enter);
        // An entry that cannot be read may still be rescued, and may need any edition.
        let listings = self.list();
        for hash in local_storage::keys_under(EDITIONS) {
            let needs = |listing: &Listing| match &listing.found {
                Ok((summary, Source::Latest | Source::Backup)) => summary.edition == hash,
                _ => true,
            };
            if !listings.iter().any(needs) {
                local_storage::remove(&format!("{EDITIONS}{hash}"));
            }
        }
    }

    /// Erases the oldest deleted game, or else the oldest deleted edition, or else a spare backup.
    /// False if there was none of them.
    pub(super) fn make_room(&self, for_game: GameId) -> bool {
        let listings = self.list();
        let mut oldest_first = listings.iter().rev();
        let in_bin = |listing: &&Listing| listing.is_deleted() && listing.id != for_game;
        if let Some(listing) = oldest_first.clone().find(in_bin) {
            self.erase(listing.id);
            return true;
        }
        let editions = local_storage::keys_under(BINNED_EDITIONS).into_iter();
        if let Some(oldest) = editions.min_by_key(|number| number.parse::<u32>().ok()) {
            local_storage::remove(&format!("{BINNED_EDITIONS}{oldest}"));
            return true;
        }
        let backup = |listing: &Listing| format!("{BACKUP}{}", listing.id);
        let spare = oldest_first.find(|listing| {
            local_storage::get(&backup(listing)).is_some()
                && Entry::read(LATEST, listing.id).is_ok()
        });
        spare
            .inspect(|listing| local_storage::remove(&backup(listing)))
            .is_some()
    }
}
