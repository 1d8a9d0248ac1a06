//! A small neural network that tells each seat's chance of winning, so that a playout can stop early.
//!
//! Each seat's features give its traits. Its own traits and its average rival's then give its
//! verdicts, and those its strength. So one network serves any number of players.

mod features;
#[cfg(feature = "training")]
mod gradient;

use std::array;

pub use self::features::Features;
use super::numbers::{PerSeat, larger, softmax};
use crate::{Refill, Rules, Variant};

const FEATURES: usize = 57;
const TRAITS: usize = 48;
const VERDICTS: usize = 16;
pub const PARAMETERS: usize = FEATURES * TRAITS + 2 * TRAITS * VERDICTS + VERDICTS;
/// A parameter is stored as a little-endian `i16`, in this unit.
pub const GRAIN: f32 = 1.0 / 2048.0;

/// The network's layers for one seat.
#[cfg_attr(
    not(feature = "training"),
    expect(dead_code, reason = "only training looks inside")
)]
pub struct Thought {
    traits: [f32; TRAITS],
    rivals: [f32; TRAITS],
    verdicts: [f32; VERDICTS],
    /// The logarithm of its odds. Only the differences between seats mean anything.
    pub strength: f32,
}

/// Each seat's chance of winning.
pub fn chances(thoughts: &[Thought]) -> PerSeat<f32> {
    softmax(thoughts.iter().map(|it| it.strength).collect())
}

pub struct Network {
    pub parameters: Vec<f32>,
}

impl Network {
    /// The network that `arena train` made for these `rules`.
    pub fn of(rules: Rules) -> Self {
        let bytes: &[u8; 2 * PARAMETERS] = match (rules.variant, rules.refill) {
            (Variant::Anytime, Refill::AtOnce) => include_bytes!("anytime.bin"),
            (Variant::Anytime, Refill::OnDelivery) => include_bytes!("on_delivery.bin"),
            (Variant::Arrival | Variant::Simple, _) => include_bytes!("arrival.bin"),
        };
        let parameter = |&bytes| f32::from(i16::from_le_bytes(bytes)) * GRAIN;
        Self {
            parameters: bytes.as_chunks().0.iter().map(parameter).collect(),
        }
    }

    pub fn think(&self, seats: &[Features]) -> PerSeat<Thought> {
        let [to_traits, from_own, from_rivals, to_strength] = self.layers();
        let traits: PerSeat<[f32; TRAITS]> = seats
            .iter()
            .map(|seat| rectify(weigh([0.0; TRAITS], &seat.inputs, to_traits)))
            .collect();
        let thought = |(seat, rivals): (usize, [f32; TRAITS])| {
            let own = weigh([0.0; VERDICTS], &traits[seat], from_own);
            let verdicts = rectify(weigh(own, &rivals, from_rivals));
            let [strength] = weigh([seats[seat].rough_strength], &verdicts, to_strength);
            Thought {
                traits: traits[seat],
                rivals,
                verdicts,
                strength,
            }
        };
        means_of_others(&traits).enumerate().map(thought).collect()
    }

    /// Each layer's parameters, with one row for each input.
    fn layers(&self) -> [&[f32]; 4] {
        let (to_traits, rest) = self.parameters.split_at(FEATURES * TRAITS);
        let (from_own, rest) = rest.split_at(TRAITS * VERDICTS);
        let (from_rivals, to_strength) = rest.split_at(TRAITS * VERDICTS);
        [to_traits, from_own, from_rivals, to_strength]
    }
}

#[inline]
fn weigh<const N: usize>(mut sums: [f32; N], inputs: &[f32], parameters: &[f32]) -> [f32; N] {
    for (&input, row) in inputs.iter().zip(parameters.as_chunks::<N>().0) {
        for (sum, parameter) in sums.iter_mut().zip(row) {
            *sum += input * parameter;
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
