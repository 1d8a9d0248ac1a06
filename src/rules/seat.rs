use std::fmt;

use serde::{Serialize, Serializer};

use crate::input::Node;

pub(super) const MAX_SEATS: usize = 6;

/// A player's place in the order of turns, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The seat that starts.
    pub const FIRST: Self = Self(0);

    /// The seat with this index, from 0 to 5.
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_SEATS {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    pub(super) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn read(node: Node) -> Option<Self> {
        node.whole(0..=MAX_SEATS as i64 - 1).map(Self)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.0)
    }
}

/// Some of the seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Vec<Seat>"))]
pub struct SeatSet(u8);

impl SeatSet {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) const fn first_few(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub(super) const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub(super) const fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    pub(super) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether `seat` is among them.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest of them.
    pub const fn first(self) -> Option<Seat> {
        Seat::new(self.0.trailing_zeros() as usize)
    }

    /// Each of them, ascending.
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = self.first()?;
            self = self.without(Self::only(seat));
            Some(seat)
        })
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
