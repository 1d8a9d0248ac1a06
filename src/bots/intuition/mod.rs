//! A small neural network that tells how a position will end, so that a playout can stop early.
//!
//! Each seat's features give its traits. Its own traits and its average rival's then give its
//! verdicts, and those its score. So one network serves any number of players.

#[cfg(feature = "training")]
mod gradient;
#[cfg(feature = "training")]
pub mod training;

use std::array;

use super::{figures::larger, world::PerSeat};
use crate::Variant;

const FEATURES: usize = 32;
const TRAITS: usize = 32;
const VERDICTS: usize = 16;
const WEIGHTS: usize = FEATURES * TRAITS + 2 * TRAITS * VERDICTS + VERDICTS;
/// A weight is stored as a signed byte, in this unit.
const GRAIN: f32 = 1.0 / 96.0;

/// What is known of one seat.
pub struct Features {
    /// Its score by a rule of thumb, which the network corrects.
    pub rough_score: f32,
    pub inputs: [f32; FEATURES],
}

/// The network's layers for one seat.
#[cfg_attr(
    not(feature = "training"),
    expect(dead_code, reason = "only training looks inside")
)]
pub struct Thought {
    traits: [f32; TRAITS],
    rivals: [f32; TRAITS],
    verdicts: [f32; VERDICTS],
    /// The final score, in average pays. Only the differences between seats mean anything.
    pub score: f32,
}

pub struct Intuition {
    weights: Vec<f32>,
}

impl Intuition {
    /// The network that `arena train` made for `variant`.
    pub fn of(variant: Variant) -> Self {
        let bytes: &[u8; WEIGHTS] = match variant {
            Variant::Anytime => include_bytes!("anytime.bin"),
            Variant::Arrival | Variant::Simple => include_bytes!("arrival.bin"),
        };
        let weights = bytes.iter().map(|&byte| f32::from(byte as i8) * GRAIN);
        Self {
            weights: weights.collect(),
        }
    }

    pub fn think(&self, seats: &[Features]) -> PerSeat<Thought> {
        let [to_traits, from_own, from_rivals, to_score] = self.layers();
        let traits: PerSeat<[f32; TRAITS]> = seats
            .iter()
            .map(|seat| rectify(weigh([0.0; TRAITS], &seat.inputs, to_traits)))
            .collect();
        let thought = |(seat, rivals): (usize, [f32; TRAITS])| {
            let own = weigh([0.0; VERDICTS], &traits[seat], from_own);
            let verdicts = rectify(weigh(own, &rivals, from_rivals));
            let [score] = weigh([seats[seat].rough_score], &verdicts, to_score);
            Thought {
                traits: traits[seat],
                rivals,
                verdicts,
                score,
            }
        };
        means_of_others(&traits).enumerate().map(thought).collect()
    }

    /// Each layer's weights, with one row for each input.
    fn layers(&self) -> [&[f32]; 4] {
        let (to_traits, rest) = self.weights.split_at(FEATURES * TRAITS);
        let (from_own, rest) = rest.split_at(TRAITS * VERDICTS);
        let (from_rivals, to_score) = rest.split_at(TRAITS * VERDICTS);
        [to_traits, from_own, from_rivals, to_score]
    }
}

#[inline]
fn weigh<const N: usize>(mut sums: [f32; N], inputs: &[f32], weights: &[f32]) -> [f32; N] {
    for (&input, row) in inputs.iter().zip(weights.as_chunks::<N>().0) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += input * weight;
        }
    }
    sums
}

fn rectify<const N: usize>(sums: [f32; N]) -> [f32; N] {
    array::from_fn(|unit| larger(sums[unit], 0.0))
}

/// For each row, the mean of all the other `rows`.
fn means_of_others<const N: usize>(rows: &[[f32; N]]) -> impl Iterator<Item = [f32; N]> {
    let total = weigh([0.0; N], &[1.0; 6], rows.as_flattened());
    let share = 1.0 / (rows.len() - 1) as f32;
    rows.iter()
        .map(move |row| array::from_fn(|unit| (total[unit] - row[unit]) * share))
}
