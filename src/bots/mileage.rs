use super::figures::{rolls, steps};
use crate::{Edition, Space};

/// The turns that it takes on average from each space to a stop in each city.
#[derive(Debug)]
pub struct Mileage {
    turns: Vec<f32>,
    spaces: usize,
}

impl Mileage {
    pub fn new(edition: &Edition) -> Self {
        let spaces = edition.spaces().len();
        let by_steps: Vec<f32> = (0..spaces as u16).map(rolls).collect();
        let mut turns = Vec::with_capacity(edition.cities().len() * spaces);
        for city in edition.spaces().take(edition.cities().len()) {
            turns.extend(
                edition
                    .spaces()
                    .map(|space| by_steps[usize::from(steps(edition, space, city))]),
            );
        }
        Self { turns, spaces }
    }

    /// The turns from `space` to the average city.
    pub fn remoteness(&self, space: Space) -> f32 {
        let cities = self.turns.chunks(self.spaces);
        let count = cities.len() as f32;
        cities.map(|turns| turns[space.index()] / count).sum()
    }

    #[inline]
    pub fn turns(&self, space: Space, city: Space) -> f32 {
        self.turns[city.index() * self.spaces + space.index()]
    }
}
