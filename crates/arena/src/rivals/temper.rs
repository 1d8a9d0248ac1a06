//! Rivals by the hundred, so that no level is fitted to a few.

use clap::ValueEnum;

/// How a planner buys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temper {
    /// How dear a detour is to it, where the planner has 1. A patient rival waits for a card on its way.
    pub patience: f32,
    /// With this many contracts in hand or aboard, it buys no more.
    pub hand: usize,
    /// The share of a card's worth that it pays at most.
    pub price: f32,
    pub closing: Closing,
}

/// When a rival buys one of the last cards only to end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    Never,
    WhenAhead,
    Always,
}

impl Temper {
    pub const PLANNER: Self = Self {
        patience: 1.0,
        hand: usize::MAX,
        price: 0.9,
        closing: Closing::WhenAhead,
    };
}

/// The generated rivals are two halves, drawn alike.
#[derive(Clone, Copy, ValueEnum)]
pub enum Half {
    /// The rivals that the levels are tuned against
    Tuning,
    /// The rivals that serve for reports alone
    Unseen,
}

impl Half {
    pub const SIZE: u32 = 100;

    /// The rival with this `number`, which is below [`SIZE`](Self::SIZE).
    pub fn temper(self, number: u32) -> Temper {
        let mut random = fastrand::Rng::with_seed((self as u32 * Self::SIZE + number).into());
        let root = 0.4 + 1.1 * random.f32();
        Temper {
            patience: root * root,
            hand: random.u8(2..=7).into(),
            price: 0.55 + 0.6 * random.f32(),
            closing: match random.u8(..4) {
                0 => Closing::Never,
                1 => Closing::Always,
                _ => Closing::WhenAhead,
            },
        }
    }
}
