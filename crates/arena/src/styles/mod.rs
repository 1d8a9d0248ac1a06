//! Rivals to try the levels against. They use only the public API.
//!
//! The league and the planner share no code with the levels. They plan their route and drive alike,
//! so that only the way they buy tells them apart.

mod buying;
mod rival;
mod route;

use kamionem::Bot;

use self::rival::Rival;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Delivers the three dealt contracts, and nothing else.
    NeverBids,
    /// Takes any card at the first two steps while its cash lasts.
    BuysCheap,
    /// Tops every bid, and otherwise buys as the planner does.
    AlwaysRaises,
    /// Buys every trailer that it can pay for, and cards as the planner does.
    HoardsTrailers,
    /// Buys only what lies on its way, and the last cards to end the game.
    Rushes,
    /// Buys what fits its route and can be delivered in time, and ends the game when ahead.
    Planner,
}

/// The rivals to train against. The planner counts twice.
pub const SPARRING: &[fn() -> Box<dyn Bot>] = &[
    || Style::NeverBids.bot(),
    || Style::BuysCheap.bot(),
    || Style::AlwaysRaises.bot(),
    || Style::HoardsTrailers.bot(),
    || Style::Rushes.bot(),
    || Style::Planner.bot(),
    || Style::Planner.bot(),
];

impl Style {
    pub const ALL: [Self; 6] = [
        Self::NeverBids,
        Self::BuysCheap,
        Self::AlwaysRaises,
        Self::HoardsTrailers,
        Self::Rushes,
        Self::Planner,
    ];
    /// Those that are a single trick.
    pub const SIMPLE: &[Self] = Self::ALL.split_at(5).0;

    pub fn name(self) -> &'static str {
        match self {
            Self::NeverBids => "never-bids",
            Self::BuysCheap => "buys-cheap",
            Self::AlwaysRaises => "always-raises",
            Self::HoardsTrailers => "hoards-trailers",
            Self::Rushes => "rushes",
            Self::Planner => "planner",
        }
    }

    /// A driver for one game.
    pub fn bot(self) -> Box<dyn Bot> {
        Box::new(Rival::new(self))
    }
}
