use super::figures::{rolls, steps};
use crate::{Edition, Space};

/// The turns that it takes on average from each space to a stop in each city.
#[derive(Debug)]
pub struct Mileage {
    turns: Vec<f32>,
    spaces: usize,
    remoteness: Vec<f32>,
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
        let mut remoteness = vec![0.0; spaces];
        for city in turns.chunks(spaces) {
            for (mean, turns) in remoteness.iter_mut().zip(city) {
                *mean += turns / edition.cities().len() as f32;
            }
        }
        Self {
            turns,
            spaces,
            remoteness,
        }
    }

    /// The turns from `space` to the average city.
    pub fn remoteness(&self, space: Space) -> f32 {
        self.remoteness[space.index()]
    }

    #[inline]
    pub fn turns(&self, space: Space, city: Space) -> f32 {
        self.turns[city.index() * self.spaces + space.index()]
    }
}
