//! Distances, times and amounts as the drivers reckon them.

use crate::{Edition, Money, Space};

/// The fewest steps from `space` to `city`, signs aside.
#[inline]
pub fn steps(edition: &Edition, space: Space, city: Space) -> u16 {
    edition.steps_to_city(space, city).unwrap_or(0)
}

/// The rolls that it takes on average to cover at least this many `steps`.
#[inline]
pub fn rolls(steps: u16) -> f32 {
    /// What the pips lost at the stop add. It settles at 10/21.
    const OVERHEAD: [f32; 8] = [0.0, 0.714, 0.595, 0.504, 0.445, 0.424, 0.447, 0.476];
    f32::from(steps) * (1.0 / 3.5) + OVERHEAD[usize::from(steps.min(7))]
}

/// The turns that it takes on average from `space` to a stop in `city`.
#[inline]
pub fn turns(edition: &Edition, space: Space, city: Space) -> f32 {
    rolls(steps(edition, space, city))
}

#[inline]
pub fn amount(money: Money) -> f32 {
    money.hp() as f32
}

/// An estimate as a player would say it: in whole hundreds, and not below nothing.
pub fn in_hundreds(amount: f32) -> Money {
    Money::new(i64::from((amount / 100.0 + 0.5) as u32) * 100)
}

/// Unlike `f32::max`, which minds NaN, this is no function call in wasm.
#[inline]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
pub fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The first of the items with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let (mut best, mut highest) = (None, f32::NEG_INFINITY);
    for item in items {
        let score = score(&item);
        if score > highest {
            (best, highest) = (Some(item), score);
        }
    }
    best
}
