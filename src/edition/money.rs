use std::{fmt, iter::Sum, ops};

use serde::Serialize;

use crate::input::{Node, Problem};

/// An amount of HP (*herní peníze*). A balance below zero is debt.
///
/// Arithmetic saturates, far beyond anything that a game can reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
#[serde(transparent)]
pub struct Money(i64);

impl Money {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// The smallest note. Every amount in a game is a multiple of it.
    pub const UNIT: Self = Self(100);
    /// The largest amount on a card or in a fine.
    pub(crate) const LIMIT: i64 = 1_000_000;

    /// That many HP.
    pub const fn new(hp: i64) -> Self {
        Self(hp)
    }

    /// The amount in HP.
    pub const fn hp(self) -> i64 {
        self.0
    }

    pub(crate) const fn is_in_hundreds(self) -> bool {
        self.0 % Self::UNIT.0 == 0
    }

    /// Reads hundreds from `min` up to the limit.
    pub(crate) fn read(node: Node, min: i64) -> Option<Self> {
        let amount = Self(node.whole(min..=Self::LIMIT)?);
        if amount.is_in_hundreds() {
            Some(amount)
        } else {
            node.fail(Problem::NotHundreds)
        }
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} HP", self.0)
    }
}

impl ops::Add for Money {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl ops::AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl ops::Sub for Money {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl ops::Neg for Money {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl ops::Mul<u8> for Money {
    type Output = Self;
    fn mul(self, count: u8) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}
