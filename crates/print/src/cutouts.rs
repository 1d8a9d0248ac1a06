//! The things that are cut out, and how many of each the box holds.

use std::iter::repeat_n;

use kamionem::{ChanceId, Colour, ContractId, Edition, Trailer};
use kamionem_map::geometry::Point;

/// A poker card, which common sleeves fit.
pub const CARD: Point = Point::new(63.0, 88.0);
pub(crate) const NOTE: Point = Point::new(47.0, 26.0);
pub(crate) const CRATE: Point = Point::new(15.0, 15.0);
pub(crate) const CRATES: usize = 80;
const TRAILERS_OF_A_SIZE: u8 = 4;
/// Each value with its count. The rulebook gives no counts, so these start six players and leave change.
const NOTES: [(i64, usize); 5] = [(100, 52), (500, 32), (1000, 40), (5000, 20), (10_000, 16)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperCard {
    Contract(ContractId),
    Chance(ChanceId),
    /// With its number among those of its size, from 1.
    Trailer(Trailer, u8),
    /// Holds the crates of a truck, which is too small to carry them.
    Truck(Colour),
}

impl PaperCard {
    pub fn all(edition: &Edition) -> Vec<Self> {
        let mut cards: Vec<_> = edition.contracts().map(Self::Contract).collect();
        cards.extend(edition.chance_cards().map(Self::Chance));
        for size in Trailer::ALL {
            cards.extend((1..=TRAILERS_OF_A_SIZE).map(|number| Self::Trailer(size, number)));
        }
        cards.extend(Colour::ALL.map(Self::Truck));
        cards
    }
}

/// Where cards lie during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardPlace {
    Market,
    Chance,
}

impl CardPlace {
    pub(crate) const ALL: [Self; 5] = {
        use CardPlace::{Chance, Market};
        [Market, Market, Market, Market, Chance]
    };

    /// For message keys.
    pub fn name(self) -> &'static str {
        ["market", "chance"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutout {
    Front(PaperCard),
    Back(PaperCard),
    Note(i64),
    Crate,
    /// Trucks and signs are strips that fold into a tent.
    Truck(Colour),
    NoEntry,
    Detour,
    /// How to make a tent, said beside them.
    Folding,
    /// On a sheet that stays whole.
    Place(CardPlace),
}

pub(crate) fn notes() -> Vec<Cutout> {
    let piles = NOTES.map(|(value, count)| repeat_n(Cutout::Note(value), count));
    piles.into_iter().flatten().collect()
}
