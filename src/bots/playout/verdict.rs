//! How a playout stands: by the scores at its end, or by intuition before that.

use super::Playout;
use crate::{
    ContractId, Step,
    bots::{
        figures::{amount, larger},
        intuition::Intuition,
        playout::auctions::Sale,
        world::{PerSeat, Truck},
    },
};

/// The doubt that each round adds by the luck that playouts leave out, in average pays.
const LUCK: f32 = 0.045;
/// The same for the dice and the cards of a round that was not played.
const UNPLAYED: f32 = 0.04;
/// The work of the intuition for one seat.
const THOUGHT: u32 = 60;

/// Each seat's final score, and by how much it may be off.
pub struct Verdict {
    scores: PerSeat<f32>,
    doubt: f32,
}

impl Playout<'_> {
    /// The scores if the game ended now.
    pub(super) fn scores(&self) -> PerSeat<f32> {
        let score = |truck: &Truck| {
            let deliveries = truck.tour.errands.iter().filter(|it| !it.is_load()).count();
            let unfinished = deliveries as f32 + f32::from(truck.backlog);
            truck.balance - amount(self.world.rules.fine) * unfinished
        };
        self.world.trucks.iter().map(score).collect()
    }

    /// The verdict on a game that is over, with this much more `blur` than its luck accounts for.
    pub fn result(&self, blur: f32) -> Verdict {
        Verdict {
            scores: self.scores(),
            doubt: self.doubt(0.0, blur),
        }
    }

    /// Like [`result`](Self::result), but what is left of the game is judged by `intuition`.
    pub fn judge(&mut self, intuition: &Intuition, blur: f32) -> Verdict {
        if self.is_over {
            return self.result(blur);
        }
        let world = &self.world;
        self.work += THOUGHT * world.trucks.len() as u32;
        let thoughts = intuition.think(&self.features());
        let rounds_left = world.outlook(self.on_turn, world.cards_left()).horizon;
        Verdict {
            scores: thoughts
                .iter()
                .map(|it| it.score * world.scale.pay)
                .collect(),
            doubt: self.doubt(rounds_left, blur + UNPLAYED),
        }
    }

    /// What buying `contract` at `step` would add to the lead of `seat`, once in the card's city.
    pub fn gain_on_arrival(
        &self,
        intuition: &Intuition,
        seat: usize,
        contract: ContractId,
        step: Step,
    ) -> f32 {
        let (world, mut there) = (&self.world, self.clone());
        let truck = &mut there.world.trucks[seat];
        truck.tour.start = world.edition[contract].from;
        truck.replan(world.mileage, &world.outlook(seat, world.cards_left()));
        let without = there.judge(intuition, 0.0).lead(seat);
        there.sell(Sale {
            leader: seat,
            ..self.opening(contract, step)
        });
        there.judge(intuition, 0.0).lead(seat) - without
    }

    fn doubt(&self, rounds_left: f32, blur: f32) -> f32 {
        let rounds = self.turns as f32 / self.world.trucks.len() as f32 + rounds_left;
        self.world.scale.pay * (0.002 + (LUCK + blur) * rounds.sqrt())
    }
}

impl Verdict {
    /// Each seat's chance of winning.
    pub fn chances(&self) -> PerSeat<f32> {
        let mut odds = self.scores.clone();
        let top = odds.iter().copied().fold(f32::MIN, larger);
        for odds in &mut odds {
            // Close to exp(-gap / doubt).
            let root = 1.0 / (1.0 + (top - *odds) / (8.0 * self.doubt));
            *odds = (0..3).fold(root, |power, _| power * power);
        }
        let total: f32 = odds.iter().sum();
        odds.iter().map(|odds| odds / total).collect()
    }

    /// How far `seat` is ahead of its rivals, each counted by the chance of being the best of them.
    fn lead(mut self, seat: usize) -> f32 {
        let own = self.scores.remove(seat);
        let rivals = self.scores.iter().zip(self.chances());
        own - rivals.map(|(score, chance)| score * chance).sum::<f32>()
    }
}
