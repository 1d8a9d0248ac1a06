//! Who can take a seat.

use kamionem::{Bot, Computer, Level};
use serde::{Serialize, Serializer};

use crate::styles::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Level(Level),
    Style(Style),
}

impl Entrant {
    /// The strongest level first, and the styles last.
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = Level::ALL.iter().rev().copied().map(Self::Level);
        levels.chain(Style::ALL.map(Self::Style))
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        Self::all()
            .find(|entrant| entrant.name() == text)
            .ok_or_else(|| {
                format!(
                    "use easy, normal or hard, or a style: {}",
                    Style::ALL.map(Style::name).join(", ")
                )
            })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Style(style) => style.name(),
        }
    }

    /// A driver for one game.
    pub fn bot(self, seed: u32) -> Box<dyn Bot> {
        match self {
            Self::Level(level) => Box::new(Computer::new(level, seed)),
            Self::Style(style) => style.bot(),
        }
    }
}

impl From<Level> for Entrant {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl Serialize for Entrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
