//! One stored save: a line of JSON for the home screen, then the packed record.
//!
//! `web/rescue/stored.js` reads the same layout.

use kamionem::{Colour, Edition, Fault, Game, LoadError, Problem};
use serde::{Deserialize, Serialize};

use super::{GameId, lzw, pack};
use crate::browser::{clock, local_storage};

/// The two formats differ in how the record is packed.
const FORMAT: u32 = 2;
const LZW_FORMAT: u32 = 1;
/// An imported game may have far longer names than a list can show.
const LONGEST_NAME: usize = 40;
/// Stands for the edition, which is stored once for all games. JSON never holds this character.
const EDITION_MARK: &str = "\0";

pub const LATEST: &str = "game.";
pub const BACKUP: &str = "backup.";
pub const EDITIONS: &str = "game-edition.";

/// Why a stored game cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Missing,
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Counts that tell games apart and put them in order, as no clock can. 0 stands for none yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Serials {
    /// Games are numbered as they come to this device.
    #[serde(skip_serializing_if = "is_none")]
    pub number: u32,
    /// The highest belongs to the game that was saved last.
    #[serde(skip_serializing_if = "is_none")]
    pub order: u32,
}

/// Left out, so that an entry which came without serials is written back no longer than it was.
fn is_none(serial: &u32) -> bool {
    *serial == 0
}

/// What can be told of a game without replaying it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    format: u32,
    /// The hash of the edition.
    pub(super) edition: String,
    /// The hash of the packed record.
    pub(super) check: String,
    #[serde(flatten)]
    pub serials: Serials,
    /// Milliseconds since 1970, by a clock that may be wrong.
    pub updated: u64,
    pub round: u32,
    pub finished: bool,
    pub deleted: bool,
    pub players: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    colour: String,
    pub winner: bool,
}

impl Player {
    pub fn colour(&self) -> Colour {
        let mut colours = Colour::ALL.into_iter();
        colours
            .find(|colour| colour.name() == self.colour)
            .unwrap_or(Colour::White)
    }
}

impl Summary {
    pub(super) fn of(game: &Game, serials: Serials) -> Self {
        let view = game.view(None);
        let winners = view.outcome().map(|outcome| outcome.winners);
        let seats = view.seats().iter().zip(game.players());
        let players = seats.map(|(seat, player)| Player {
            name: player.name.chars().take(LONGEST_NAME).collect(),
            colour: player.colour.name().into(),
            winner: winners.is_some_and(|winners| winners.contains(seat)),
        });
        Self {
            format: FORMAT,
            edition: String::new(),
            check: String::new(),
            serials,
            updated: clock::now() as u64,
            round: view.round(),
            finished: winners.is_some(),
            deleted: false,
            players: players.collect(),
        }
    }
}

/// An edition as it stands in a save.
pub struct EditionText {
    pub json: String,
    pub hash: String,
}

impl EditionText {
    pub fn of(edition: &Edition) -> Self {
        Self::new(serde_json::to_string(edition).unwrap_or_default())
    }

    fn new(json: String) -> Self {
        let hash = hash(&json);
        Self { json, hash }
    }

    /// The stored edition with this hash. The built-in one stands in if it is the same.
    fn find(hash: &str) -> Option<Self> {
        let stored = local_storage::get(&format!("{EDITIONS}{hash}")).map(Self::new);
        let matches = |edition: &Self| edition.hash == hash;
        stored
            .filter(matches)
            .or_else(|| Some(Self::of(&Edition::europe())).filter(matches))
    }
}

#[derive(Clone)]
pub struct Entry {
    pub summary: Summary,
    packed: String,
}

impl Entry {
    pub fn of(
        game: &Game,
        serials: Serials,
        edition: &EditionText,
        packer: &mut pack::Packer,
    ) -> Self {
        let packed = packer.pack(without_edition(game.save(), &edition.json));
        let summary = Summary {
            edition: edition.hash.clone(),
            check: hash(&packed),
            ..Summary::of(game, serials)
        };
        Self { summary, packed }
    }

    /// The entry under `stem`, which is [`LATEST`] or [`BACKUP`].
    pub fn read(stem: &str, id: GameId) -> Result<Self, Unreadable> {
        Self::parse(&local_storage::get(&format!("{stem}{id}")).ok_or(Unreadable::Missing)?)
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        let (head, packed) = text.split_once('\n').unwrap_or((text, ""));
        // Every format starts with its number, whatever follows.
        let format = head.strip_prefix(r#"{"format":"#).and_then(|rest| {
            let (number, _) = rest.split_once([',', '}'])?;
            number.parse::<u32>().ok()
        });
        if format > Some(FORMAT) {
            return Err(Unreadable::Newer);
        }
        match serde_json::from_str::<Summary>(head) {
            Ok(summary) if summary.check == hash(packed) => Ok(Self {
                summary,
                packed: packed.to_owned(),
            }),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn write(&self, stem: &str, id: GameId) -> Result<(), local_storage::Fault> {
        let head = serde_json::to_string(&self.summary).unwrap_or_default();
        local_storage::set(&format!("{stem}{id}"), &format!("{head}\n{}", self.packed))
    }

    /// Whether both hold the same record, packed alike.
    pub fn same_record(&self, other: &Self) -> bool {
        self.summary.edition == other.summary.edition && self.packed == other.packed
    }

    pub fn replay(&self) -> Result<Game, Unreadable> {
        let edition = EditionText::find(&self.summary.edition).ok_or(Unreadable::Damaged)?;
        let record = match self.summary.format {
            LZW_FORMAT => lzw::unpack(&self.packed),
            _ => pack::unpack(&self.packed),
        };
        let record = record.ok_or(Unreadable::Damaged)?;
        let newer = |fault: &Fault| matches!(fault.problem, Problem::Newer { .. });
        Game::load(record.replacen(EDITION_MARK, &edition.json, 1)).map_err(|error| match error {
            LoadError::Input(error) if error.faults().iter().any(newer) => Unreadable::Newer,
            _ => Unreadable::Damaged,
        })
    }
}

fn without_edition(mut save: String, edition: &str) -> String {
    const FIELD: &str = r#""edition":"#;
    // Searching for the field is much quicker than searching for the whole edition.
    let start = save.find(FIELD).map(|at| at + FIELD.len());
    if let Some(start) = start.filter(|&start| save[start..].starts_with(edition)) {
        save.replace_range(start..start + edition.len(), EDITION_MARK);
    }
    save
}

fn hash(text: &str) -> String {
    format!("{:016x}", kamionem_pastimes::checksum(text))
}
