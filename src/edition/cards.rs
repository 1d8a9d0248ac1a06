use serde::{Deserialize, Serialize};

use super::{Money, Space, Step, Text};

/// A contract card: freight to carry from one city to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Contract {
    /// Its name in files.
    pub id: String,
    /// The city where it is loaded.
    pub from: Space,
    /// The city where it is delivered.
    pub to: Space,
    /// The crates that it takes, from 1 to 6.
    pub cargo: u8,
    /// What the bank pays on delivery.
    pub pays: Money,
    /// The five rising prices that can be bid for it.
    pub ladder: [Money; 5],
    /// What is in the crates. No rule depends on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub goods: Option<Text>,
}

impl Contract {
    /// What it costs at `step`.
    pub fn price(&self, step: Step) -> Money {
        self.ladder[usize::from(step.number() - 1)]
    }
}

/// A card drawn on a yellow space.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChanceCard {
    /// Its name in files.
    pub id: String,
    /// What it says.
    pub text: Text,
    /// What it does first.
    pub effect: Effect,
    /// What it does after that, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub also: Vec<Effect>,
}

impl ChanceCard {
    /// The most effects on one card.
    pub const MAX_EFFECTS: usize = 4;

    /// All that it does, in order.
    pub fn effects(&self) -> impl Iterator<Item = Effect> + Clone {
        std::iter::once(self.effect).chain(self.also.iter().copied())
    }
}

/// What a chance card does to the player who drew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// Money from the bank.
    Cash {
        /// Negative when it is owed to the bank.
        amount: Money,
    },
    /// Money from the bank for each crate aboard.
    CashPerCargo {
        /// Negative when it is owed to the bank.
        amount: Money,
    },
    /// Money from every other player.
    CashFromEach {
        /// Negative when it is owed to each of them.
        amount: Money,
    },
    /// The player's next turn is skipped.
    MissTurn,
    /// The turn starts over.
    RollAgain,
    /// A further move in any direction.
    Drive {
        /// Its length, from 1 to 6.
        spaces: u8,
    },
    /// The truck is put in a city, if there is room.
    GoTo {
        /// Which one.
        city: Space,
    },
    /// The Detour sign closes a space for a round.
    Detour {
        /// Which one. Without it, the player picks.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        space: Option<Space>,
    },
    /// Several of the player's turns are skipped.
    MissTurns {
        /// How many, from 1 to 6.
        turns: u8,
    },
    /// A further move, which starts back the way that the truck came.
    GoBack {
        /// Its length, from 1 to 6.
        spaces: u8,
    },
    /// The contract aboard that pays least leaves the game.
    LoseLoad,
}

impl Effect {
    /// Which kind it is.
    pub const fn kind(self) -> EffectKind {
        match self {
            Self::Cash { .. } => EffectKind::Cash,
            Self::CashPerCargo { .. } => EffectKind::CashPerCargo,
            Self::CashFromEach { .. } => EffectKind::CashFromEach,
            Self::MissTurn => EffectKind::MissTurn,
            Self::RollAgain => EffectKind::RollAgain,
            Self::Drive { .. } => EffectKind::Drive,
            Self::GoTo { .. } => EffectKind::GoTo,
            Self::Detour { .. } => EffectKind::Detour,
            Self::MissTurns { .. } => EffectKind::MissTurns,
            Self::GoBack { .. } => EffectKind::GoBack,
            Self::LoseLoad => EffectKind::LoseLoad,
        }
    }
}

/// An [`Effect`] without its number or place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is documented in `Effect`")]
pub enum EffectKind {
    Cash,
    CashPerCargo,
    CashFromEach,
    MissTurn,
    MissTurns,
    LoseLoad,
    RollAgain,
    Drive,
    GoBack,
    GoTo,
    Detour,
}

impl EffectKind {
    pub(super) const NAMED: [(&str, Self); 11] = [
        ("cash", Self::Cash),
        ("cash_per_cargo", Self::CashPerCargo),
        ("cash_from_each", Self::CashFromEach),
        ("miss_turn", Self::MissTurn),
        ("miss_turns", Self::MissTurns),
        ("lose_load", Self::LoseLoad),
        ("roll_again", Self::RollAgain),
        ("drive", Self::Drive),
        ("go_back", Self::GoBack),
        ("go_to", Self::GoTo),
        ("detour", Self::Detour),
    ];

    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().map(|(_, kind)| kind)
    }

    /// Its `type` in JSON, such as `go_to`.
    pub const fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// Whether it hands play on, so that no other effect may follow it on a card.
    pub const fn must_be_last(self) -> bool {
        matches!(
            self,
            Self::RollAgain | Self::Drive | Self::GoBack | Self::GoTo | Self::Detour
        )
    }
}
