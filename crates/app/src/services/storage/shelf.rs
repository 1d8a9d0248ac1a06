//! All kept games: listing, opening, deleting and making room.

use std::rc::Rc;

use kamionem::Game;

use super::entry::{BACKUP, EDITIONS, EditionText, Entry, LATEST};
use super::local::{self, Fault};
use super::pack::Packer;
use super::{Autosave, GameId, Summary, Unreadable, tabs, unsaved};

/// Where a game was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Latest,
    /// The latest save is damaged, and this is the one before.
    Backup,
    /// The storage refused it.
    Memory(Fault),
}

/// A game as the home screen lists it.
#[derive(Clone, PartialEq)]
pub struct Listing {
    pub id: GameId,
    pub found: Result<(Summary, Source), Unreadable>,
}

impl Listing {
    pub fn summary(&self) -> Option<&Summary> {
        self.found.as_ref().ok().map(|(summary, _)| summary)
    }

    pub fn is_deleted(&self) -> bool {
        self.summary().is_some_and(|summary| summary.deleted)
    }
}

/// A game that has been replayed and checked.
pub struct Opened {
    pub game: Rc<Game>,
    pub source: Source,
    pub autosave: Autosave,
}

/// Every game, the last played first.
pub fn list() -> Vec<Listing> {
    let stored = [LATEST, BACKUP].into_iter().flat_map(local::keys_under);
    let ids = stored
        .filter_map(|key| GameId::parse(&key))
        .chain(unsaved::all().into_iter().map(|held| held.id));

    let mut listings: Vec<Listing> = Vec::new();
    for id in ids {
        if listings.iter().all(|listing| listing.id != id) {
            let found = match unsaved::get(id) {
                Some(held) => Ok((held.summary, Source::Memory(held.fault))),
                None => first_sound(id, |entry| Ok(entry.summary)),
            };
            let listing = Listing { id, found };
            let updated = |listing: &Listing| listing.summary().map(|summary| summary.updated);
            let place = listings.partition_point(|other| updated(other) >= updated(&listing));
            listings.insert(place, listing);
        }
    }
    listings
}

pub fn open(id: GameId) -> Result<Opened, Unreadable> {
    let (game, source, last_good) = match unsaved::get(id) {
        Some(held) => (held.game, Source::Memory(held.fault), None),
        None => {
            let ((game, entry), source) = first_sound(id, |entry| Ok((entry.replay()?, entry)))?;
            (Rc::new(game), source, Some(entry))
        }
    };
    Ok(Opened {
        game,
        source,
        autosave: Autosave::resuming(id, last_good),
    })
}

/// The game alone, for screens that change nothing.
pub fn load(id: GameId) -> Result<Rc<Game>, Unreadable> {
    open(id).map(|opened| opened.game)
}

/// Tries the latest save, and the backup if that one is damaged.
fn first_sound<T>(
    id: GameId,
    accept: impl Fn(Entry) -> Result<T, Unreadable>,
) -> Result<(T, Source), Unreadable> {
    match Entry::read(LATEST, id).and_then(&accept) {
        Ok(found) => Ok((found, Source::Latest)),
        Err(Unreadable::Newer) => Err(Unreadable::Newer),
        Err(fault) => match Entry::read(BACKUP, id).and_then(&accept) {
            Ok(found) => Ok((found, Source::Backup)),
            Err(Unreadable::Missing) => Err(fault),
            Err(other) => Err(other),
        },
    }
}

/// Puts a game into the bin, or takes it out.
pub fn set_deleted(id: GameId, deleted: bool) {
    unsaved::edit(id, &|held| held.summary.deleted = deleted);
    if let Ok((mut entry, source)) = first_sound(id, Ok) {
        entry.summary.deleted = deleted;
        let stem = if source == Source::Backup {
            BACKUP
        } else {
            LATEST
        };
        // "true" is shorter than "false", so deleting works however full the storage is.
        if entry.write(stem, id).is_err() && make_room(id) {
            let _ = entry.write(stem, id);
        }
    }
}

/// Removes a game for good, and any edition that no other game uses.
pub fn erase(id: GameId) {
    unsaved::release(id);
    tabs::forget(id);
    for stem in [LATEST, BACKUP] {
        local::remove(&format!("{stem}{id}"));
    }
    // An entry that cannot be read may still be rescued, and may need any edition.
    let listings = list();
    for hash in local::keys_under(EDITIONS) {
        let needs = |listing: &Listing| match &listing.found {
            Ok((summary, Source::Latest | Source::Backup)) => summary.edition == hash,
            _ => true,
        };
        if !listings.iter().any(needs) {
            local::remove(&format!("{EDITIONS}{hash}"));
        }
    }
}

/// Erases the oldest game in the bin, or else a spare backup. False if there was neither.
pub(super) fn make_room(for_game: GameId) -> bool {
    let listings = list();
    let mut oldest_first = listings.iter().rev();
    let in_bin = |listing: &&Listing| listing.is_deleted() && listing.id != for_game;
    if let Some(listing) = oldest_first.clone().find(in_bin) {
        erase(listing.id);
        return true;
    }
    let backup = |listing: &Listing| format!("{BACKUP}{}", listing.id);
    let spare = oldest_first.find(|listing| {
        local::get(&backup(listing)).is_some() && Entry::read(LATEST, listing.id).is_ok()
    });
    spare
        .inspect(|listing| local::remove(&backup(listing)))
        .is_some()
}

/// Lists a game that is only in memory as a game of its own, before another tab plays on its save.
pub fn set_aside_unsaved(id: GameId) {
    let aside = unused_id();
    unsaved::edit(id, &|held| held.id = aside);
}

pub(super) fn find_copy(game: &Game) -> Option<GameId> {
    let wanted = Entry::of(
        game,
        &EditionText::of(game.edition()),
        &mut Packer::default(),
    );
    let is_copy = |id| {
        Entry::read(LATEST, id).is_ok_and(|entry| {
            !entry.summary.deleted && entry.same_game(&wanted) && entry.replay().is_ok()
        })
    };
    list()
        .into_iter()
        .map(|listing| listing.id)
        .find(|&id| is_copy(id))
}

pub(super) fn unused_id() -> GameId {
    loop {
        let id = GameId::random();
        if unsaved::get(id).is_none() && first_sound(id, Ok).err() == Some(Unreadable::Missing) {
            return id;
        }
    }
}

/// Whether a storage event with this key is a new save of the game.
pub fn is_save_of(id: GameId, key: &str) -> bool {
    key == format!("{}{LATEST}{id}", local::PREFIX)
}
