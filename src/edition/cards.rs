use serde::Serialize;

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
    /// What it does.
    pub effect: Effect,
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
}
