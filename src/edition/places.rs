use serde::{Deserialize, Serialize};

use super::{Space, Text};

/// A place where contracts start and end.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct City {
    /// Its name in files.
    pub id: String,
    /// Its name for players.
    pub name: Text,
    /// Longitude and latitude.
    pub at: [f64; 2],
    /// Where its name is best drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub label: Option<Side>,
}

/// A place where roads meet that is no city.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Junction {
    /// Its name in files.
    pub id: String,
    /// Longitude and latitude.
    pub at: [f64; 2],
}

/// A two-way road between two cities or junctions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Road {
    /// The end from which its spaces are counted.
    pub from: Space,
    /// The other end.
    pub to: Space,
    /// How many spaces lie between the ends.
    pub spaces: u16,
    /// Which of them are yellow, counted from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub chance: Vec<u16>,
    /// Whether it is drawn as a ferry. No rule depends on it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub ferry: bool,
    /// Longitudes and latitudes through which it is drawn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub via: Vec<[f64; 2]>,
    #[serde(skip)]
    pub(super) first_space: usize,
}

impl Road {
    /// The spaces between its ends, in order from [`from`](Self::from).
    pub fn between(&self) -> impl Iterator<Item = Space> + use<> {
        (self.first_space..self.first_space + usize::from(self.spaces)).map(Space::at)
    }
}

/// A point of the compass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the compass needs no explaining")]
pub enum Side {
    N,
    Ne,
    E,
    Se,
    S,
    Sw,
    W,
    Nw,
}
