//! Which cards of the market are worth driving to.

use super::{
    driver::Driver,
    figures::{larger, smaller, turns},
    goal::{Goal, Purpose},
    intuition::Intuition,
    playout::Playout,
    world::guess_hands,
};
use crate::{ContractId, Level, Step, Variant, random::Random};

/// The share of a card's gain by the tour's figures that is worth a detour, since a rival may get there first.
const LURE: f32 = 0.5;
/// The share of a card's gain that is lost in each round, by the chance that it is sold.
const FADING: f32 = 0.06;
/// What a rival on the card's city adds to that, when busy and when idle.
const THREAT: [f32; 2] = [0.056, 0.16];

impl Driver<'_> {
    /// The cities to stop in for a card, each with the best of the `errands` to go on to.
    pub fn bargains(&self, errands: &[Goal], turn_cost: f32) -> Vec<Goal> {
        let (edition, variant) = (self.world.edition, self.view.rules().variant);
        let is_intuitive = self.level == Level::Hard && variant != Variant::Anytime;
        let present = is_intuitive.then(|| (self.present(), Intuition::of(variant)));
        let bargain = |&contract: &ContractId| {
            let (city, step) = (edition[contract].from, self.likely_step(contract));
            let (gain, fading) = match &present {
                Some((playout, intuition)) => (
                    playout.gain_on_arrival(intuition, self.seat.index(), contract, step),
                    self.fading(contract),
                ),
                None => (LURE * self.appraise(contract, city).gain(step), 0.0),
            };
            let gain = larger(gain, 0.0);
            let onward = errands
                .iter()
                .map(|it| it.worth_from(edition, city, turn_cost));
            let tempts = gain > 0.0 && self.view[self.seat].pledged.is_none();
            (tempts || errands.is_empty()).then(|| Goal {
                city,
                purpose: Purpose::Buy,
                worth: gain + onward.reduce(larger).unwrap_or(0.0),
                fading: fading * gain,
            })
        };
        self.view.market().iter().filter_map(bargain).collect()
    }

    /// The game as it stands, under the same guess at the hands as the rest of the plan.
    fn present(&self) -> Playout<'_> {
        let (world, hands) = (&self.world, guess_hands(self.view, 0));
        // Any deck will do: the intuition counts the cards left, and does not read them.
        let mut playout =
            Playout::new(self.view, world.mileage, world.scale, &hands).dealt(&mut Random::new(0));
        playout.seat_driver(self.seat, &world.trucks[self.seat.index()]);
        playout
    }

    fn likely_step(&self, contract: ContractId) -> Step {
        let rivals = match self.view.rules().variant {
            Variant::Simple => 0,
            _ => self
                .world
                .rivals_limit(self.seat.index(), contract, |_| true),
        };
        Step::new(rivals).unwrap_or(Step::FIRST)
    }

    fn fading(&self, contract: ContractId) -> f32 {
        let (edition, mut share) = (self.world.edition, FADING);
        for (seat, rival) in self.world.trucks.iter().enumerate() {
            if seat != self.seat.index() {
                let away = turns(edition, rival.tour.start, edition[contract].from);
                share += THREAT[usize::from(rival.is_idle())] / (1.0 + 0.25 * away * away);
            }
        }
        // Past this, a near card would be worth less than none.
        smaller(share, 0.3)
    }
}
