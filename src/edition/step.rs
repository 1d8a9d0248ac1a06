use serde::Serialize;

/// One of the five prices printed on a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "1 | 2 | 3 | 4 | 5"))]
#[serde(transparent)]
pub struct Step(u8);

impl Step {
    /// The lowest price.
    pub const FIRST: Self = Self(1);
    /// The highest price.
    pub const LAST: Self = Self(5);
    /// All five, rising.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The step with this number, from 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=5) {
            Some(Self(number))
        } else {
            None
        }
    }

    /// Its number, from 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }
}
