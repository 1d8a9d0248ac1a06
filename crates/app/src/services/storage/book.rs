//! The family's book in the storage. Each record and each join has a key of its own, made from its
//! contents, so two books are merged by taking the keys of both.

use kamionem_pastimes::book::{Join, Record};
use kamionem_pastimes::checksum;

use super::{GameStore, Listing};
use crate::browser::local_storage;

/// The checksum of the game's save follows.
pub const RECORDS: &str = "record.";
pub const JOINS: &str = "join.";

impl GameStore {
    /// Every record, the oldest first. Finished games that the book lacks are entered now.
    pub fn records(&self) -> Vec<Record> {
        let mut entries = stored_records();
        let listings = self.list();
        for listing in &listings {
            let is_entered = |(_, record): &(String, Record)| {
                record.game == listing.id.to_string()
                    && Some(record.ended) == listing.summary().map(|it| it.updated)
            };
            if entries.iter().any(is_entered) {
                continue;
            }
            let Some(new) = self.record(listing) else {
                continue;
            };
            match entries.iter_mut().find(|(key, _)| *key == new.0) {
                // A restored game has another id here than where it was entered.
                Some((key, old)) if listings.iter().all(|it| it.id.to_string() != old.game) => {
                    old.game = new.1.game;
                    write(key, old);
                }
                Some(_) => {}
                None => {
                    enter(&new);
                    entries.retain(|old| !is_superseded(old, &new));
                    entries.push(new);
                }
            }
        }
        entries.sort_by_key(|(_, record)| record.ended);
        entries.into_iter().map(|(_, record)| record).collect()
    }

    /// That of a finished game, with its key.
    pub(super) fn record(&self, listing: &Listing) -> Option<(String, Record)> {
        let summary = listing.summary().filter(|summary| summary.finished)?;
        let (game, note) = (self.read(listing.id).ok()?, self.note(listing.id));
        let mut record = Record::of(&game, listing.id.to_string(), summary.updated)?;
        (record.deal, record.hinted) = (note.deal, note.hinted);
        record.taken_back |= note.replayed;
        Some((format!("{RECORDS}{:016x}", checksum(&game.save())), record))
    }
}

/// A game that was taken back after its end, and ended again, counts once.
fn is_superseded(old: &(String, Record), new: &(String, Record)) -> bool {
    new.1.taken_back && old.1.game == new.1.game && old.0 != new.0
}

/// Returns whether the storage took it.
fn write(key: &str, record: &Record) -> bool {
    local_storage::set(key, &serde_json::to_string(record).unwrap_or_default()).is_ok()
}

pub(super) fn enter(new: &(String, Record)) {
    if local_storage::get(&new.0).is_none() && write(&new.0, &new.1) && new.1.taken_back {
        for (key, _) in stored_records()
            .iter()
            .filter(|old| is_superseded(old, new))
        {
            local_storage::remove(key);
        }
    }
}

fn stored_records() -> Vec<(String, Record)> {
    let read = |(key, text): (String, String)| Some((key, serde_json::from_str(&text).ok()?));
    local_storage::entries_under(RECORDS)
        .into_iter()
        .filter_map(read)
        .collect()
}

pub fn joins() -> Vec<Join> {
    let stored = local_storage::entries_under(JOINS).into_iter();
    stored
        .filter_map(|(_, text)| serde_json::from_str(&text).ok())
        .collect()
}

/// Joins two spellings, or parts them again.
pub fn set_joined(join: &Join, is_joined: bool) {
    let text = serde_json::to_string(join).unwrap_or_default();
    let key = format!("{JOINS}{:016x}", checksum(&text));
    if is_joined {
        let _ = local_storage::set(&key, &text);
    } else {
        local_storage::remove(&key);
    }
}
