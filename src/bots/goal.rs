use super::{
    Why,
    figures::{rolls, steps},
};
use crate::{Edition, Space};

/// The rounds for which a goal fades while it is beyond the rolls that are looked at.
const FADING_ROUNDS: f32 = 3.0;

/// A city worth reaching.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub city: Space,
    pub purpose: Purpose,
    /// What the future is worth once the truck has stopped there.
    pub worth: f32,
    /// What that loses in each round, as a rival may come first.
    pub fading: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Deliver,
    Load,
    /// It takes an exact stop.
    Buy,
}

impl Goal {
    /// The reason for driving to it, seen from `space`.
    pub fn why(&self, edition: &Edition, space: Space) -> Why {
        let (city, steps) = (self.city, steps(edition, space, self.city));
        match self.purpose {
            Purpose::Deliver => Why::ToDeliver { city, steps },
            Purpose::Load => Why::ToLoad { city, steps },
            Purpose::Buy => Why::ToBuy { city, steps },
        }
    }

    /// Its worth from `space`, by the average die.
    pub fn worth_from(&self, edition: &Edition, space: Space, turn_cost: f32) -> f32 {
        let steps = steps(edition, space, self.city);
        let turns = match self.purpose {
            // Within reach, one roll in six is exact.
            Purpose::Buy => rolls(steps.saturating_sub(6)) + 6.0 + 0.02 * f32::from(steps),
            Purpose::Deliver | Purpose::Load => rolls(steps),
        };
        self.worth - turn_cost * turns - FADING_ROUNDS * self.fading
    }
}
