//! Backpropagation through the [`Network`].

use std::array;

use super::{FEATURES, Features, Network, TRAITS, Thought, VERDICTS, means_of_others};
use crate::bots::numbers::PerSeat;

impl Network {
    /// Adds to `gradient` that of a loss whose slopes by the strengths of these `thoughts` are the `errors`.
    pub fn add_gradient(
        &self,
        seats: &[Features],
        thoughts: &[Thought],
        errors: &[f32],
        gradient: &mut [f32],
    ) {
        let [_, from_own, from_rivals, to_strength] = self.layers();
        let (of_traits, rest) = gradient.split_at_mut(FEATURES * TRAITS);
        let (of_own, rest) = rest.split_at_mut(TRAITS * VERDICTS);
        let (of_rivals, of_strength) = rest.split_at_mut(TRAITS * VERDICTS);

        let mut blames = PerSeat::new();
        for (thought, &error) in thoughts.iter().zip(errors) {
            let blame = where_active(&thought.verdicts, |verdict| error * to_strength[verdict]);
            add_products(of_strength, &thought.verdicts, &[error]);
            add_products(of_own, &thought.traits, &blame);
            add_products(of_rivals, &thought.rivals, &blame);
            blames.push(blame);
        }
        for (seat, rivals_blame) in means_of_others(&blames).enumerate() {
            let blame = where_active(&thoughts[seat].traits, |row| {
                let through = |parameters: &[f32], blame: &[f32; VERDICTS]| -> f32 {
                    let row = &parameters.as_chunks::<VERDICTS>().0[row];
                    row.iter().zip(blame).map(|(a, b)| a * b).sum()
                };
                through(from_own, &blames[seat]) + through(from_rivals, &rivals_blame)
            });
            add_products(of_traits, &seats[seat].inputs, &blame);
        }
    }
}

/// A unit that was cut off at zero takes no blame.
fn where_active<const N: usize>(units: &[f32; N], blame: impl Fn(usize) -> f32) -> [f32; N] {
    array::from_fn(|unit| if units[unit] > 0.0 { blame(unit) } else { 0.0 })
}

fn add_products<const N: usize>(gradient: &mut [f32], inputs: &[f32], blame: &[f32; N]) {
    let blame = *blame;
    for (&input, row) in inputs.iter().zip(gradient.as_chunks_mut::<N>().0) {
        if input != 0.0 {
            for (slope, blame) in row.iter_mut().zip(blame) {
                *slope += input * blame;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, bots::network::PARAMETERS, random::Random};

    #[test]
    fn the_gradient_agrees_with_nudging_each_parameter() {
        const NUDGE: f32 = 1e-3;
        let mut random = Random::new(1);
        let seats = [(); 3].map(|()| Features {
            rough_strength: 0.0,
            inputs: array::from_fn(|_| random.fraction()),
        });
        let errors = [1.0, -0.5, 0.25];
        let blamed = |network: &Network| -> f32 {
            let thoughts = network.think(&seats);
            thoughts
                .iter()
                .zip(errors)
                .map(|(it, error)| it.strength * error)
                .sum()
        };
        let mut network = Network::of(Rules::default());
        let mut gradient = [0.0; PARAMETERS];
        network.add_gradient(&seats, &network.think(&seats), &errors, &mut gradient);

        let (mut size, mut difference) = (0.0, 0.0);
        for (index, slope) in gradient.into_iter().enumerate() {
            let before = blamed(&network);
            network.parameters[index] += NUDGE;
            difference += ((blamed(&network) - before) / NUDGE - slope).abs();
            network.parameters[index] -= NUDGE;
            size += slope.abs();
        }
        assert!(difference < 0.02 * size, "off by {difference} in {size}");
    }
}
