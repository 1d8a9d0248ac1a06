//! Distances and amounts as the drivers reckon them.

use arrayvec::ArrayVec;

use crate::{Edition, Money, Space};

pub type PerSeat<T> = ArrayVec<T, 6>;

/// The fewest steps from `space` to `city`, signs aside.
#[inline]
pub fn steps(edition: &Edition, space: Space, city: Space) -> u16 {
    edition.steps_to_city(space, city).unwrap_or(0)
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

#[inline]
pub fn within(value: f32, least: f32, most: f32) -> f32 {
    smaller(larger(value, least), most)
}

/// Shares that sum to 1 and grow about exponentially with the `scores`.
pub fn softmax(mut scores: PerSeat<f32>) -> PerSeat<f32> {
    let top = scores.iter().copied().fold(f32::MIN, larger);
    for score in &mut scores {
        // Close to `exp`, which differs between platforms.
        let root = 1.0 / (1.0 + smaller(top - *score, 40.0) / 32.0);
        *score = (0..5).fold(root, |power, _| power * power);
    }
    let total: f32 = scores.iter().sum();
    scores.iter().map(|score| score / total).collect()
}
