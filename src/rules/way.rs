use std::{fmt, ops::Deref};

use serde::{Serialize, Serializer};

use crate::edition::Space;

/// The spaces that a truck enters in one move, in order. It derefs to a slice.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Vec<Space>"))]
pub struct Way {
    spaces: [Space; 6],
    length: u8,
}

impl Way {
    #[inline]
    pub(super) fn new(entered: &[Space]) -> Self {
        Self {
            spaces: std::array::from_fn(|step| entered.get(step).copied().unwrap_or(Space::at(0))),
            length: entered.len() as u8,
        }
    }
}

impl Deref for Way {
    type Target = [Space];

    fn deref(&self) -> &[Space] {
        &self.spaces[..self.length.into()]
    }
}

impl fmt::Debug for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}

impl Serialize for Way {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.deref().serialize(serializer)
    }
}
