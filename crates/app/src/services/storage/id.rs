//! The name under which a game is kept.

use std::fmt;

/// Names a stored game in keys and addresses, as eight hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u32);

impl GameId {
    pub(super) fn random() -> Self {
        Self(getrandom::u32().expect("every browser has a source of randomness"))
    }

    pub fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}
