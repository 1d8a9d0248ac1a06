//! The players side by side, during a game and at its end.

use kamionem::{Ending, Event, Money, Seat, SeatSet, Space, Trailer, View};

use super::Distinction;
use super::distinctions::distinctions;
use super::race::pay_aboard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players(pub Vec<PlayerRow>);

impl Players {
    pub fn of(view: View) -> Self {
        Self(
            view.seats()
                .iter()
                .map(|seat| PlayerRow::of(view, seat))
                .collect(),
        )
    }
}

/// What everyone knows about one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRow {
    pub seat: Seat,
    pub is_on_turn: bool,
    pub balance: Money,
    /// What the contracts aboard will pay.
    pub pay_aboard: Money,
    pub crates: u8,
    pub capacity: u8,
    pub trailers: Vec<Trailer>,
    pub hand_size: u8,
    /// Where the contracts aboard go, each city once.
    pub destinations: Vec<Space>,
    pub is_pledged: bool,
    pub turns_to_miss: u8,
}

impl PlayerRow {
    pub(super) fn of(view: View, seat: Seat) -> Self {
        let haulier = &view[seat];
        let mut destinations = Vec::new();
        for city in haulier.carrying.iter().map(|card| view.edition()[card].to) {
            if !destinations.contains(&city) {
                destinations.push(city);
            }
        }
        Self {
            seat,
            is_on_turn: view.turn() == seat && !view.to_act().is_empty(),
            balance: haulier.balance,
            pay_aboard: pay_aboard(view, seat),
            crates: haulier.crates,
            capacity: haulier.capacity(),
            trailers: haulier.trailers().collect(),
            hand_size: haulier.hand_size,
            destinations,
            is_pledged: haulier.pledged.is_some(),
            turns_to_miss: haulier.turns_to_miss,
        }
    }
}

/// Who won, and by how much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings {
    pub ending: Ending,
    /// Those who have no contract left.
    pub finishers: SeatSet,
    pub winners: SeatSet,
    /// The best first.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub seat: Seat,
    /// From 1. Tied seats share one.
    pub number: usize,
    pub score: Money,
    pub fine: Money,
    pub deliveries: usize,
    pub distinction: Distinction,
}

impl Standings {
    pub(super) fn of(view: View, events: &[Event]) -> Option<Self> {
        let outcome = view.outcome()?;
        let distinctions = distinctions(view, events);
        let place = |(seat, haulier): (Seat, &kamionem::Haulier)| Place {
            seat,
            number: outcome.places[seat.index()],
            score: outcome.scores[seat.index()],
            fine: outcome.fines[seat.index()],
            deliveries: haulier.delivered.len(),
            distinction: distinctions[seat.index()],
        };
        let mut places: Vec<_> = view.hauliers().map(place).collect();
        places.sort_by_key(|place| place.number);
        Some(Self {
            ending: outcome.ending,
            finishers: view
                .seats()
                .iter()
                .filter(|&seat| view[seat].is_idle())
                .collect(),
            winners: outcome.winners,
            places,
        })
    }
}
