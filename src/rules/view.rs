use std::{fmt, ops::Index};

use super::{Auction, ContractSet, Dice, Haulier, Phase, Pips, Rules, Seat, SeatSet, table::Table};
use crate::edition::{ChanceId, ContractId, Edition};

/// What one seat may know of a game, or what everyone may.
///
/// It borrows what lies face up and at most one hand, so it costs nothing to make and has no
/// other secret to leak. `view[seat]` gives a [`Haulier`], and panics for a seat not in the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View<'a> {
    pub(super) edition: &'a Edition,
    pub(super) table: &'a Table,
    pub(super) seat: Option<Seat>,
    pub(super) hand: &'a ContractSet,
}

impl<'a> View<'a> {
    /// The map and the cards.
    #[inline]
    pub fn edition(self) -> &'a Edition {
        self.edition
    }

    /// The options in force.
    #[inline]
    pub fn rules(self) -> Rules {
        self.table.rules
    }

    /// Who rolls the die.
    pub fn dice(self) -> Dice {
        self.table.dice
    }

    /// Whose view it is, or `None` for everyone's.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        self.seat
    }

    /// That seat's hand. It is empty in everyone's view.
    #[inline]
    pub fn hand(self) -> &'a ContractSet {
        self.hand
    }

    /// The same view without the hand.
    pub fn public(self) -> Self {
        Self {
            seat: None,
            hand: &ContractSet::EMPTY,
            ..self
        }
    }

    /// The decision that the game is waiting for.
    #[inline]
    pub fn phase(self) -> Phase {
        self.table.phase
    }

    /// The auction under way.
    #[inline]
    pub fn auction(self) -> Option<Auction> {
        match self.table.phase {
            Phase::Auction(auction) => Some(auction),
            _ => None,
        }
    }

    /// Whose turn it is. Others may be the ones [to act](Self::to_act).
    #[inline]
    pub fn turn(self) -> Seat {
        self.table.on_turn
    }

    /// How many turns have ended, skipped ones included.
    #[inline]
    pub fn turns_played(self) -> u32 {
        self.table.turn_number
    }

    /// The round, from 1.
    pub fn round(self) -> u32 {
        self.table.round()
    }

    /// The latest roll of the present turn.
    pub fn pips(self) -> Option<Pips> {
        self.table.last_roll
    }

    /// Every seat in the game.
    #[inline]
    pub fn seats(self) -> SeatSet {
        self.table.seats()
    }

    /// What everyone knows about `seat`, if it is in the game.
    #[inline]
    pub fn haulier(self, seat: Seat) -> Option<&'a Haulier> {
        self.table.hauliers.get(seat.index())
    }

    /// Every seat with what everyone knows about it.
    #[inline]
    pub fn hauliers(self) -> impl Iterator<Item = (Seat, &'a Haulier)> + Clone {
        self.table
            .hauliers
            .iter()
            .enumerate()
            .map(|(index, haulier)| (Seat::at(index), haulier))
    }

    /// The contracts for sale. A card that a sale brings takes the place of the one sold, and one
    /// that a delivery brings comes last.
    #[inline]
    pub fn market(self) -> &'a [ContractId] {
        &self.table.market
    }

    /// How many places in the market wait for a card that the deck still holds.
    pub fn empty_places(self) -> usize {
        self.table.market.remaining_capacity().min(self.deck_size())
    }

    /// How many contracts still lie face down in the deck. There is no deck before the deal.
    #[inline]
    pub fn deck_size(self) -> usize {
        self.table.deck_size.into()
    }

    /// The chance cards drawn so far, each once, in the order in which they will come again.
    pub fn chance_seen(self) -> &'a [ChanceId] {
        &self.table.chance_seen
    }

    /// How many times a chance card was drawn.
    pub fn chance_draws(self) -> u32 {
        self.table.chance_draws
    }
}

impl Index<Seat> for View<'_> {
    type Output = Haulier;

    #[inline]
    fn index(&self, seat: Seat) -> &Haulier {
        &self.table[seat]
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("seat", &self.seat)
            .field("hand", self.hand)
            .field("table", self.table)
            .finish_non_exhaustive()
    }
}
