//! Saving one game after each of its actions.

use std::rc::Rc;

use kamionem::Game;

use super::entry::{BACKUP, EDITIONS, EditionText, Entry, LATEST, Serials};
use super::pack::Packer;
use super::unsaved::Unsaved;
use super::{GameId, GameStore, Unreadable};
use crate::browser::local_storage::{self, Fault};

/// Why a game was not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game stays in memory for as long as the page is open.
    Storage(Fault),
    /// Another tab has played on, and its save is left alone.
    Overtaken,
}

pub struct Autosave {
    store: Rc<GameStore>,
    id: GameId,
    number: u32,
    packer: Packer,
    edition: Option<EditionText>,
    edition_stored: bool,
    /// The save that this tab last read or wrote. It becomes the backup.
    last_good: Option<Entry>,
    /// What the latest entry held then, if it was sound.
    expected: Option<Entry>,
}

impl Autosave {
    pub(super) fn new(
        store: Rc<GameStore>,
        id: GameId,
        number: u32,
        last_good: Option<Entry>,
    ) -> Self {
        Self {
            store,
            id,
            number,
            packer: Packer::default(),
            edition: None,
            edition_stored: false,
            last_good,
            expected: Entry::read(LATEST, id).ok(),
        }
    }

    /// Whether another tab has saved this game since this one last did.
    pub fn is_overtaken(&self) -> bool {
        self.conflicts_with(&Entry::read(LATEST, self.id))
    }

    fn conflicts_with(&self, stored: &Result<Entry, Unreadable>) -> bool {
        match (stored, &self.expected) {
            (Ok(stored), Some(expected)) => !stored.same_record(expected),
            (Ok(_) | Err(Unreadable::Newer), _) => true,
            (Err(_), _) => false,
        }
    }

    pub fn save(&mut self, game: &Rc<Game>) -> Result<(), Refusal> {
        let stored = Entry::read(LATEST, self.id);
        if self.conflicts_with(&stored) {
            return Err(Refusal::Overtaken);
        }
        // Whatever removed the entry may have removed its edition too.
        self.edition_stored &= stored.is_ok();

        let edition = self
            .edition
            .get_or_insert_with(|| EditionText::of(game.edition()));
        let serials = Serials {
            number: self.number,
            order: self.store.next_order(),
        };
        let entry = Entry::of(game, serials, edition, &mut self.packer);
        let mut written = self.write(&entry);
        while written == Err(Fault::Full) && self.store.make_room(self.id) {
            self.edition_stored = false;
            written = self.write(&entry);
        }
        if let Err(fault) = written {
            self.store.unsaved.hold(Unsaved {
                id: self.id,
                game: Rc::clone(game),
                save: game.save().into(),
                summary: entry.summary,
                fault,
            });
            return Err(Refusal::Storage(fault));
        }
        self.store.unsaved.release(self.id);
        self.back_up(entry);
        Ok(())
    }

    fn write(&mut self, entry: &Entry) -> Result<(), Fault> {
        if let Some(edition) = self.edition.as_ref().filter(|_| !self.edition_stored) {
            local_storage::set(&format!("{EDITIONS}{}", edition.hash), &edition.json)?;
            self.edition_stored = true;
        }
        entry.write(LATEST, self.id)
    }

    /// Keeps the save before `latest`. A finished game needs none: nothing writes over it again.
    fn back_up(&mut self, latest: Entry) {
        let before = self.last_good.as_ref().unwrap_or(&latest);
        if latest.summary.finished || before.write(BACKUP, self.id).is_err() {
            local_storage::remove(&format!("{BACKUP}{}", self.id));
        }
        self.expected = Some(latest.clone());
        self.last_good = Some(latest);
    }
}
