//! Teaching the [`Intuition`] from playouts, by temporal differences and the Adam method.

use super::{GRAIN, Intuition, WEIGHTS};
use crate::{
    Deck, Edition, Money, Rules, Variant,
    bots::{
        mileage::Mileage,
        playout::{Rehearsal, rehearse},
        world::PerSeat,
    },
    random::Random,
};

/// The games between two changes of the weights.
const BATCH: u32 = 16;
/// The size of a change at first. It falls to nothing by the last game.
const RATE: f32 = 0.004;
/// The batches over which the changes start gently.
const WARM_UP: f32 = 200.0;
/// The share of a position's target that comes from beyond the next position.
const LAMBDA: f32 = 0.85;
/// The tables that are drawn from.
const PLAYERS: [usize; 7] = [2, 3, 4, 4, 4, 5, 6];

/// Trains the hard level's network over about this many `games`, and returns its weights as they are stored.
///
/// The games are on the `editions`, under the `variants`. The same arguments give the same weights.
///
/// # Panics
/// If there is no edition or no variant.
pub fn train_intuition(editions: &[Edition], variants: &[Variant], games: u32) -> Vec<u8> {
    let mut random = Random::new(0);
    let mileages: Vec<Mileage> = editions.iter().map(Mileage::new).collect();
    let weights = (0..WEIGHTS).map(|_| 0.5 * (random.fraction() - 0.5));
    let mut network = Intuition {
        weights: weights.collect(),
    };
    let mut moments = [Moments::default(); WEIGHTS];
    let batches = games.div_ceil(BATCH);
    for batch in 0..batches {
        let mut gradient = [0.0; WEIGHTS];
        for _ in 0..BATCH {
            let map = random.below(editions.len());
            let players = PLAYERS[random.below(PLAYERS.len())];
            let rules = draw_rules(variants, &mut random);
            if let Some(game) =
                rehearse(&editions[map], &mileages[map], players, rules, &mut random)
            {
                network.study(&game, &mut gradient);
            }
        }
        let rate = RATE * (1.0 - batch as f32 / batches as f32) * (batch as f32 / WARM_UP).min(1.0);
        for ((weight, moments), slope) in network.weights.iter_mut().zip(&mut moments).zip(gradient)
        {
            let decay = 0.01 * *weight;
            *weight -= rate * (moments.direction(slope) + decay);
            *weight = weight.clamp(-127.0 * GRAIN, 127.0 * GRAIN);
        }
    }
    let byte = |weight: &f32| (weight / GRAIN).round() as i8 as u8;
    network.weights.iter().map(byte).collect()
}

fn draw_rules(variants: &[Variant], random: &mut Random) -> Rules {
    let is_fined = random.below(8) == 0;
    let is_long = random.below(8) == 0;
    Rules {
        deck: if is_long { Deck::Full } else { Deck::Short },
        variant: variants[random.below(variants.len())],
        fine: Money::new(i64::from(is_fined) * 100 * random.below(20) as i64),
        ..Rules::default()
    }
}

impl Intuition {
    /// Adds to `gradient` what would bring each position's scores nearer to those that followed.
    fn study(&self, game: &Rehearsal, gradient: &mut [f32]) {
        let mut targets = centred(game.scores.clone());
        for position in game.positions.iter().rev() {
            let thoughts = self.think(&position.seats);
            let guesses = centred(thoughts.iter().map(|it| it.score).collect());
            if position.is_left_by_whim {
                targets = guesses;
                continue;
            }
            let errors: PerSeat<f32> = guesses.iter().zip(&targets).map(|(a, b)| a - b).collect();
            self.add_gradient(&position.seats, &thoughts, &errors, gradient);
            for (target, error) in targets.iter_mut().zip(errors) {
                *target += (1.0 - LAMBDA) * error;
            }
        }
    }
}

fn centred(scores: PerSeat<f32>) -> PerSeat<f32> {
    let mean = scores.iter().sum::<f32>() / scores.len() as f32;
    scores.iter().map(|score| score - mean).collect()
}

/// The running means of one weight's slope, and of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f32,
    square: f32,
}

impl Moments {
    fn direction(&mut self, slope: f32) -> f32 {
        self.mean += 0.1 * (slope - self.mean);
        self.square += 0.01 * (slope * slope - self.square);
        self.mean / (self.square.sqrt() + 1e-3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fails if the inputs change and the weights do not.
    #[test]
    fn the_stored_networks_foretell_scores_better_than_the_rule_of_thumb() {
        let edition = Edition::europe();
        let (mileage, mut random) = (Mileage::new(&edition), Random::new(1));
        for variant in [Variant::Anytime, Variant::Arrival, Variant::Simple] {
            let rules = Rules {
                variant,
                ..Rules::default()
            };
            let (network, mut learnt, mut rough) = (Intuition::of(variant), 0.0, 0.0);
            for _ in 0..400 {
                let game = rehearse(&edition, &mileage, 4, rules, &mut random).unwrap();
                let error = |guesses| -> f32 {
                    let pairs = centred(guesses)
                        .into_iter()
                        .zip(centred(game.scores.clone()));
                    pairs.map(|(guess, score)| (guess - score).powi(2)).sum()
                };
                for position in &game.positions {
                    let thoughts = network.think(&position.seats);
                    learnt += error(thoughts.iter().map(|it| it.score).collect());
                    rough += error(position.seats.iter().map(|it| it.rough_score).collect());
                }
            }
            assert!(learnt < rough, "{variant:?}: {learnt} against {rough}");
        }
    }
}
