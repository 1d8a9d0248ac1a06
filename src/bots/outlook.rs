//! What time and cash are worth, by the edition, the players and the cards left.

use super::figures::{amount, larger, sigmoid, turns};
use crate::{Step, Variant, View};

/// The constants of a driver's judgement. None is in HP or in steps, so they carry over to any edition.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// What a turn is worth with many cards left, as a share of what hauling earns in one.
    pub turn_worth: f32,
    /// What is added to that, divided by the number of players.
    pub turn_worth_among_few: f32,
    /// The cards left for each player at which a turn is worth half as much.
    pub half_plenty: f32,
    /// The work that a card adds to its buyer's tour, in average hauls.
    pub work_per_card: f32,
    /// How much later than by their present tours the rivals finish, in average hauls.
    pub respite: f32,
    /// The doubt about the end of the game, as a share of the time left.
    pub doubt: f32,
    /// What pay loses by waiting for one average haul, with many cards left.
    pub interest: f32,
    /// What the last of the cash is worth on top of its face value, with many cards left.
    pub thrift: f32,
    /// The cash, in average pays, above which there is enough.
    pub reserve: f32,
    /// What being barred from auctions by a pledge costs, in average pays.
    pub pledge: f32,
    /// The share of a turn's worth that counts for a truck with nothing to do.
    pub idle: f32,
    /// The share of a contract's pay that its crates cost for taking up a whole truck.
    pub bulk: f32,
    /// What unlimited room would save on each card to come, in average pays.
    pub room: f32,
}

impl Temper {
    const ANYTIME: Self = Self {
        turn_worth: 0.34,
        turn_worth_among_few: 0.2,
        half_plenty: 1.45,
        work_per_card: 2.0,
        respite: 0.35,
        doubt: 0.115,
        interest: 0.06,
        thrift: 1.15,
        reserve: 2.7,
        pledge: 0.07,
        idle: 0.7,
        bulk: 0.05,
        room: 0.15,
    };
    const ON_ARRIVAL: Self = Self {
        turn_worth: 0.25,
        turn_worth_among_few: 0.1,
        work_per_card: 3.0,
        ..Self::ANYTIME
    };

    pub fn for_variant(variant: Variant) -> Self {
        match variant {
            Variant::Anytime => Self::ANYTIME,
            Variant::Arrival | Variant::Simple => Self::ON_ARRIVAL,
        }
    }
}

/// An edition's average contract.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub pay: f32,
    /// The turns from its origin to its goal.
    pub haul: f32,
    /// What a turn of hauling it earns, if it was bought at the first step.
    pub earnings: f32,
}

impl Scale {
    pub fn of(view: View) -> Self {
        let edition = view.edition();
        let (mut pay, mut margin, mut haul) = (0.0, 0.0, 0.0);
        for card in edition.contracts().map(|contract| &edition[contract]) {
            pay += amount(card.pays);
            margin += larger(amount(card.pays - card.price(Step::FIRST)), 10.0);
            haul += turns(edition, card.from, card.to);
        }
        let count = edition.contracts().len() as f32;
        Self {
            pay: larger(pay / count, 100.0),
            haul: haul / count,
            earnings: margin / haul,
        }
    }
}

/// How one player weighs pay against the time that it takes.
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// What a turn could earn on contracts yet to be bought.
    pub turn_worth: f32,
    /// The turns until a rival is likely to end the game.
    pub horizon: f32,
    /// The reciprocal of the turns by which that may be off.
    pub certainty: f32,
    /// The share that pay loses for each turn of waiting.
    pub interest: f32,
    /// From 0 with no card left to buy, towards 1 with many.
    pub plenty: f32,
    /// The turns that pass before a tour starts.
    pub delay: f32,
}

impl Outlook {
    /// For finding the shortest tour, before anything is known about the end.
    pub const TIMELESS: Self = Self {
        turn_worth: 1.0,
        horizon: 1e6,
        certainty: 1.0,
        interest: 0.0,
        plenty: 0.0,
        delay: 0.0,
    };

    /// The same outlook, for a tour that starts after a `delay`.
    pub fn after(&self, delay: f32) -> Self {
        Self { delay, ..*self }
    }

    /// The share of its face value that pay due in this many `turns` has now.
    #[inline]
    pub fn weight(&self, turns: f32) -> f32 {
        let turns = turns + self.delay;
        sigmoid((self.horizon - turns) * self.certainty) / (1.0 + self.interest * turns)
    }
}
