//! The family's book. A scoresheet is named by the hash of its game's save and a join by its own, so
//! two books are merged by name.
//!
//! A finished game is in the book whether or not its scoresheet is stored: one that is missing is
//! worked out again. It has to be stored only before the game is erased or taken back.

use kamionem::Game;
use kamionem_pastimes::book::{Join, Scoresheet};
use kamionem_pastimes::deal::fingerprint;

use crate::device::{Device, Failure};
use crate::games::{ERASED, GameId, Summary};
use crate::kind::KeyKind;
use crate::store::Store;
use crate::text::{hash, json};
use crate::transaction::Transaction;

/// Stands in the place of a join that was undone, so that no backup makes it again.
const PARTED: &str = "null";

/// What the family has played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// One for each finished game, the oldest first. Those that were removed say so.
    pub sheets: Vec<Scoresheet>,
    /// The spellings that are one name.
    pub joins: Vec<Join>,
}

/// The scoresheets by name, and the writes that would make the device hold just these.
#[derive(Default)]
pub(crate) struct Sheets {
    pub all: Vec<(String, Scoresheet)>,
    pub unwritten: Transaction,
}

impl Sheets {
    /// Adds one, in place of any from before its game was taken back. Returns whether it counts.
    pub fn enter(&mut self, name: String, mut sheet: Scoresheet) -> bool {
        let game = sheet.game.clone();
        let is_of_game = |other: &Scoresheet| other.game == game;
        let is_later = |other: &Scoresheet| is_of_game(other) && other.taken_back;
        let is_entered = self.entry_for(&name, &game, sheet.replayed).is_some();
        if is_entered || !sheet.taken_back && self.any(is_later) {
            return false;
        }
        sheet.removed |= self.any(|it| is_of_game(it) && it.removed && it.ended > sheet.ended);
        self.all.retain(|(name, other)| {
            let is_superseded = sheet.taken_back && is_of_game(other);
            if is_superseded {
                self.unwritten.remove(KeyKind::Scoresheet.key(name));
            }
            !is_superseded
        });
        self.put(name, sheet);
        true
    }

    pub fn get(&self, name: &str) -> Option<&Scoresheet> {
        self.all
            .iter()
            .find_map(|(own, sheet)| (own == name).then_some(sheet))
    }

    /// The entry that stands for a game with this save. A replay that has ended just as its game
    /// did shares that game's entry, but must never keep the game itself out of the book.
    fn entry_for(&self, name: &str, game: &str, is_replayed: bool) -> Option<&Scoresheet> {
        (self.get(name)).filter(|entry| is_replayed || !entry.replayed || entry.game == game)
    }

    pub fn any(&self, test: impl Fn(&Scoresheet) -> bool) -> bool {
        self.all.iter().any(|(_, sheet)| test(sheet))
    }

    /// Does nothing if there is none of that name.
    pub fn change(&mut self, name: &str, change: impl FnOnce(&mut Scoresheet)) {
        if let Some(mut sheet) = self.get(name).cloned() {
            change(&mut sheet);
            if self.get(name) != Some(&sheet) {
                self.put(name.into(), sheet);
            }
        }
    }

    fn put(&mut self, name: String, sheet: Scoresheet) {
        (self.unwritten).put(KeyKind::Scoresheet.key(&name), json(&sheet));
        self.all.retain(|(other, _)| *other != name);
        self.all.push((name, sheet));
    }

    fn name_of(&self, game: &str, ended: u64) -> Option<String> {
        let mut all = self.all.iter();
        let (name, _) = all.find(|(_, sheet)| sheet.ended == ended && sheet.game == game)?;
        Some(name.clone())
    }
}

impl<D: Device> Store<D> {
    /// All of it.
    pub fn book(&self) -> Result<Book, Failure> {
        let sheets = self.all_sheets()?;
        let _spare = self.write_sheets(&sheets);
        let mut sheets: Vec<_> = sheets.all.into_iter().map(|(_, sheet)| sheet).collect();
        sheets.sort_by(|one, other| (one.ended, &one.game).cmp(&(other.ended, &other.game)));
        let joins = self.texts(KeyKind::Join)?.into_values();
        let joins = (joins.filter_map(|text| serde_json::from_str(&text).ok())).collect();
        Ok(Book { sheets, joins })
    }

    /// Joins two spellings, or parts them again.
    pub fn set_joined(&self, join: &Join, is_joined: bool) -> Result<(), Failure> {
        let text = json(join);
        let key = KeyKind::Join.key(hash(&text));
        let text = if is_joined { text } else { PARTED.into() };
        self.commit(&Transaction::of(key, Some(text)))
    }

    /// Takes an entry out of the book, or puts it back. Its game stays as it is.
    pub fn set_removed(&self, sheet: &Scoresheet, removed: bool) -> Result<(), Failure> {
        self.recover()?;
        let mut sheets = self.all_sheets()?;
        if let Some(name) = sheets.name_of(&sheet.game, sheet.ended) {
            sheets.change(&name, |sheet| sheet.removed = removed);
        }
        self.commit(&sheets.unwritten)
    }

    /// Also those that have to be worked out from their games.
    pub(crate) fn all_sheets(&self) -> Result<Sheets, Failure> {
        let mut sheets = self.stored_sheets()?;
        for listing in self.listings()? {
            if let Some(summary) = listing.summary() {
                self.enter_game(&mut sheets, listing.id, summary)?;
            }
        }
        Ok(sheets)
    }

    /// Those that the device holds, under their own names or in place of erased games.
    pub(crate) fn stored_sheets(&self) -> Result<Sheets, Failure> {
        let mut sheets = Sheets::default();
        for (name, text) in self.texts(KeyKind::Scoresheet)? {
            (sheets.all).extend(serde_json::from_str(&text).map(|sheet| (name, sheet)));
        }
        let ids = self.game_ids()?;
        for key in ids
            .iter()
            .flat_map(|id| KeyKind::SAVES.map(|kind| kind.key(id)))
        {
            let text = self.get(&key)?.unwrap_or_default();
            if let Some(Ok((name, sheet))) = text.strip_prefix(ERASED).map(serde_json::from_str) {
                sheets.enter(name, sheet);
                sheets.unwritten.remove(key);
            }
        }
        Ok(sheets)
    }

    /// This only spares working them out again. So it waits while a game is unsaved, and while
    /// there is a journal, which may be that of a living tab.
    pub(crate) fn write_sheets(&self, sheets: &Sheets) -> Result<(), Failure> {
        if !sheets.unwritten.writes.is_empty()
            && self.refused_games().is_empty()
            && self.get(&KeyKind::Journal.key(1))?.is_none()
        {
            self.commit(&sheets.unwritten)?;
        }
        Ok(())
    }

    /// Enters a finished game, or adds its marks to its entry. Gives the name of a new scoresheet.
    pub(crate) fn enter_game(
        &self,
        sheets: &mut Sheets,
        id: GameId,
        summary: &Summary,
    ) -> Result<Option<String>, Failure> {
        if !summary.finished {
            return Ok(None);
        }
        let marks = self.marks(id)?;
        if let Some(name) = sheets.name_of(&id.to_string(), summary.updated) {
            sheets.change(&name, |sheet| marks.put_on(sheet));
            return Ok(None);
        }
        let Ok(save) = self.save_of(id)? else {
            return Ok(None);
        };
        let name = hash(&save);
        if let Some(sheet) = sheets.entry_for(&name, &id.to_string(), marks.replayed) {
            // The very same game was here before under another id, unless a replay has ended alike.
            let is_gone = self.get(&KeyKind::Game.key(&sheet.game))?.is_none();
            if sheet.replayed == marks.replayed && (is_gone || sheet.game == id.to_string()) {
                sheets.change(&name, |sheet| {
                    sheet.game = id.to_string();
                    marks.put_on(sheet);
                });
            }
            return Ok(None);
        }
        let Ok(game) = Game::load(save) else {
            return Ok(None);
        };
        let Some(mut sheet) = Scoresheet::of(&game, id.to_string(), summary.updated) else {
            return Ok(None);
        };
        sheet.fingerprint = Some(fingerprint(&game));
        marks.put_on(&mut sheet);
        Ok(sheets.enter(name.clone(), sheet).then_some(name))
    }
}
