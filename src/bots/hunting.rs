//! Which cards of the market are worth driving to.

use super::{
    driver::Driver,
    goal::{Goal, Purpose},
    network::Network,
    numbers::{larger, smaller},
};
use crate::{ContractId, Level, Variant};

/// The share of a card's gain by the tour's figures that is worth a detour, since a rival may get there first.
const LURE: f32 = 0.5;
/// The share of a card's gain that is lost in each round, by the chance that it is sold.
const FADING: f32 = 0.06;
/// What a rival on the card's city adds to that, when busy and when idle.
const THREAT: [f32; 2] = [0.056, 0.16];

impl Driver<'_> {
    /// The cities to stop in for a card, each with the best of the `errands` to go on to.
    pub fn bargains(&self, errands: &[Goal], turn_cost: f32) -> Vec<Goal> {
        let (edition, variant) = (self.view.edition(), self.view.rules().variant);
        let is_judged = self.level == Level::Hard && variant != Variant::Anytime;
        let network = is_judged.then(|| Network::of(self.view.rules()));
        // The same guess at the hands as the rest of the plan has.
        let present = network.as_ref().map(|network| self.playout(network, 0));
        let bargain = |&contract: &ContractId| {
            let (city, step) = (
                edition[contract].from,
                self.prospects().likely_step(self.seat, contract),
            );
            let (gain, fading) = match &present {
                Some(playout) => (
                    playout.gain_on_arrival(self.seat, contract, step),
                    self.fading(contract),
                ),
                None => (LURE * self.appraise(contract, city).gain(step), 0.0),
            };
            let gain = larger(gain, 0.0);
            let onward = errands
                .iter()
                .map(|it| it.worth_from(edition, &self.survey.travel, city, turn_cost));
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

    fn fading(&self, contract: ContractId) -> f32 {
        let (city, mut share) = (self.view.edition()[contract].from, FADING);
        for rival in self.prospects().rivals(self.seat) {
            let away = self
                .survey
                .travel
                .turns(self.plans[rival.index()].tour.start, city);
            share += THREAT[usize::from(self.view[rival].is_idle())] / (1.0 + 0.25 * away * away);
        }
        // Past this, a near card would be worth less than none.
        smaller(share, 0.3)
    }
}
