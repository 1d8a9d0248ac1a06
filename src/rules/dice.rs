use serde::Serialize;

use crate::{input::Node, random::scramble};

/// Who rolls the die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dice {
    /// The engine does, from the game's seed.
    #[default]
    App,
    /// The players roll a real one and enter its pips.
    Table,
}

/// A face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "1 | 2 | 3 | 4 | 5 | 6"))]
#[serde(transparent)]
pub struct Pips(u8);

impl Pips {
    /// All six, rising.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips, from 1 to 6.
    pub const fn new(count: u8) -> Option<Self> {
        if matches!(count, 1..=6) {
            Some(Self(count))
        } else {
            None
        }
    }

    /// How many, from 1 to 6.
    pub const fn count(self) -> u8 {
        self.0
    }

    /// The `nth` die rolled in a game, counted from 0. Saved games depend on it, so it never changes.
    pub(super) fn rolled(seed: u32, nth: u32) -> Self {
        let bits = scramble(u64::from(seed) << 32 | u64::from(nth));
        Self((bits % 6) as u8 + 1)
    }

    pub(crate) fn read(node: Node) -> Option<Self> {
        node.whole(1..=6).map(Self)
    }
}
