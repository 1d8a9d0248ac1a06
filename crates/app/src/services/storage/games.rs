//! All kept games: listing them, opening one and adding one.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kamionem::Game;

use super::entry::{BACKUP, Entry, LATEST, Serials};
use super::unsaved::UnsavedGames;
use super::{Autosave, GameId, Note, Summary, Tab, Unreadable};
use crate::browser::local_storage::{self, Fault};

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

/// The games in the storage, and those that it refused.
pub struct GameStore {
    pub tab: Tab,
    pub(super) unsaved: UnsavedGames,
    pub(super) unsaved_notes: RefCell<BTreeMap<GameId, Note>>,
    /// The highest of all games' serials, once they are known. Reading every game is too slow for a tap.
    highest: Cell<Option<Serials>>,
}

impl GameStore {
    pub fn new() -> Self {
        let store = Self {
            tab: Tab::new(),
            unsaved: UnsavedGames::default(),
            unsaved_notes: RefCell::default(),
            highest: Cell::default(),
        };
        store.number_old_games();
        store
    }

    /// Every game, the last played first.
    pub fn list(&self) -> Vec<Listing> {
        let keys = [LATEST, BACKUP]
            .into_iter()
            .flat_map(local_storage::keys_under);
        let stored = keys.filter_map(|key| GameId::parse(&key));
        let ids: BTreeSet<GameId> = stored.chain(self.unsaved.ids()).collect();
        let mut listings: Vec<Listing> = ids.into_iter().map(|id| self.listing(id)).collect();
        listings.sort_by_key(|listing| {
            Reverse(
                listing
                    .summary()
                    .map(|summary| (summary.serials.order, summary.updated)),
            )
        });
        listings
    }

    pub(super) fn listing(&self, id: GameId) -> Listing {
        let found = match self.unsaved.get(id) {
            Some(held) => Ok((held.summary, Source::Memory(held.fault))),
            None => first_sound(id, |entry| Ok(entry.summary)),
        };
        Listing { id, found }
    }

    /// The game alone, with no way to save it.
    pub fn read(&self, id: GameId) -> Result<Rc<Game>, Unreadable> {
        match self.unsaved.get(id) {
            Some(held) => Ok(held.game),
            None => first_sound(id, |entry| entry.replay()).map(|(game, _)| Rc::new(game)),
        }
    }

    pub fn open(self: &Rc<Self>, id: GameId) -> Result<Opened, Unreadable> {
        let (game, source, number, last_good) = match self.unsaved.get(id) {
            Some(held) => (
                held.game,
                Source::Memory(held.fault),
                held.summary.serials.number,
                None,
            ),
            None => {
                let ((game, entry), source) =
                    first_sound(id, |entry| Ok((entry.replay()?, entry)))?;
                (
                    Rc::new(game),
                    source,
                    entry.summary.serials.number,
                    Some(entry),
                )
            }
        };
        let autosave = Autosave::new(Rc::clone(self), id, number, last_good);
        Ok(Opened {
            game,
            source,
            autosave,
        })
    }

    /// Keeps a game beside the others. If the storage refuses it, it stays in memory.
    pub fn add(self: &Rc<Self>, game: Game) -> GameId {
        let id = self.unused_id();
        let _ = Autosave::new(Rc::clone(self), id, self.next_number(), None).save(&Rc::new(game));
        local_storage::ask_to_persist();
        id
    }

    /// Gives a restored game the time at which it was last played.
    pub fn backdate(&self, id: GameId, updated: u64) {
        let _ = edit_summary(id, |summary| summary.updated = updated);
    }

    /// The kept game that is this very one, at the same moment.
    pub fn find_copy(self: &Rc<Self>, game: &Game) -> Option<GameId> {
        let wanted = Summary::of(game, Serials::default());
        let is_alike = |summary: &Summary| {
            !summary.deleted && (summary.round, &summary.players) == (wanted.round, &wanted.players)
        };
        let listings = self.list().into_iter();
        listings
            .filter(|listing| listing.summary().is_some_and(is_alike))
            .map(|listing| listing.id)
            .find(|&id| {
                self.open(id)
                    .is_ok_and(|opened| opened.game.save() == game.save())
            })
    }

    /// Offers the storage once more what it has refused.
    pub fn retry_unsaved(self: &Rc<Self>) {
        for held in self
            .unsaved
            .ids()
            .into_iter()
            .filter_map(|id| self.unsaved.get(id))
        {
            if !held.summary.deleted
                && let Ok(mut opened) = self.open(held.id)
            {
                let _ = opened.autosave.save(&held.game);
            }
        }
    }

    /// Lists a game that is only in memory as a game of its own, before another tab plays on its save.
    pub fn set_aside_unsaved(&self, id: GameId) {
        if self.unsaved.get(id).is_some() {
            let (aside, number) = (self.unused_id(), self.next_number());
            self.unsaved.edit(id, |held| {
                (held.id, held.summary.serials.number) = (aside, number);
            });
        }
    }

    /// To be called when another tab has changed the storage.
    pub fn look_again(&self) {
        self.highest.set(None);
    }

    pub(super) fn next_order(&self) -> u32 {
        self.raise(|highest| &mut highest.order)
    }

    fn next_number(&self) -> u32 {
        // Looks afresh, so that numbers start over once every game is gone.
        self.look_again();
        self.raise(|highest| &mut highest.number)
    }

    fn raise(&self, which: fn(&mut Serials) -> &mut u32) -> u32 {
        let mut highest = self
            .highest
            .get()
            .unwrap_or_else(|| highest_of(&self.list()));
        let serial = which(&mut highest);
        *serial = serial.saturating_add(1);
        let raised = *serial;
        self.highest.set(Some(highest));
        raised
    }

    /// Numbers the games that were stored without a number, the oldest first.
    fn number_old_games(&self) {
        let listings = self.list();
        let mut number = highest_of(&listings).number;
        for listing in listings.iter().rev() {
            if listing
                .summary()
                .is_some_and(|summary| summary.serials.number == 0)
            {
                number = number.saturating_add(1);
                // In a full storage the game goes without.
                let _ = edit_summary(listing.id, |summary| summary.serials.number = number);
            }
        }
    }

    fn unused_id(&self) -> GameId {
        loop {
            let id = GameId::random();
            if self.listing(id).found.err() == Some(Unreadable::Missing) {
                return id;
            }
        }
    }
}

fn highest_of(listings: &[Listing]) -> Serials {
    let all = listings.iter().filter_map(Listing::summary);
    all.fold(Serials::default(), |highest, Summary { serials, .. }| {
        Serials {
            number: highest.number.max(serials.number),
            order: highest.order.max(serials.order),
        }
    })
}

/// Changes what is told of a stored game, and leaves its record as it is.
pub(super) fn edit_summary(id: GameId, edit: impl FnOnce(&mut Summary)) -> Result<(), Fault> {
    let Ok((mut entry, source)) = first_sound(id, Ok) else {
        return Ok(());
    };
    edit(&mut entry.summary);
    entry.write(
        if source == Source::Backup {
            BACKUP
        } else {
            LATEST
        },
        id,
    )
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
