//! Searching for better weights, by nudging all of them at once either way and moving towards the side that wins more.

use clap::{Args, value_parser};
use kamionem::{Level, Training, Variant};
use serde::Serialize;

use crate::{
    report::{Report, columns, percent},
    setup::{games_parser, parse_level, parse_variant},
    train,
};

/// A nudge, as a share of the weight, and the least that it is.
const NUDGE: [f32; 2] = [0.25, 0.03];
/// The nudges that a weight moves by at first, for a difference of all the games.
const RATE: f32 = 6.0;
/// The weights that divide, and so stay above nothing.
const DIVISORS: [&str; 2] = ["half_plenty", "reserve"];

#[derive(Args)]
pub struct Options {
    /// Whose weights to start from: normal or hard
    #[arg(long, default_value = "hard", value_parser = parse_level)]
    level: Level,
    /// How contracts are bought: anytime, arrival or simple
    #[arg(long, default_value = "anytime", value_parser = parse_variant)]
    variant: Variant,
    /// How many times to nudge
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=2000))]
    steps: u32,
    /// How many games each side of a nudge plays
    #[arg(long, default_value_t = 200, value_parser = games_parser())]
    games: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// The share of further games won before and after.
    wins: [f32; 2],
    weights: Vec<Weight>,
}

#[derive(Serialize)]
struct Weight {
    name: &'static str,
    before: f32,
    after: f32,
}

pub fn run(options: &Options) -> anyhow::Result<Tuning> {
    let (editions, variants) = (train::editions()?, [options.variant]);
    let training = train::training(&editions, &variants);
    let (names, before): (Vec<_>, Vec<_>) = training.weights(options.level).into_iter().unzip();
    let (mut values, mut random) = (before.clone(), fastrand::Rng::with_seed(0));
    for step in 0..options.steps {
        let size = |value: &f32| (NUDGE[0] * value.abs()).max(NUDGE[1]);
        let nudges: Vec<f32> = before
            .iter()
            .map(|value| size(value) * if random.bool() { 1.0 } else { -1.0 })
            .collect();
        let moved = |by: f32| -> Vec<f32> {
            let weights = names.iter().zip(&values).zip(&nudges);
            let least = |name| {
                if DIVISORS.contains(name) {
                    0.1
                } else {
                    f32::MIN
                }
            };
            weights
                .map(|((name, value), nudge)| (value + by * nudge).max(least(name)))
                .collect()
        };
        let [up, down] = compare(
            &training,
            [&moved(1.0), &moved(-1.0)],
            step * options.games,
            options.games,
        );
        values = moved(RATE * (up - down) * (1.0 - step as f32 / options.steps as f32));
    }
    let wins = compare(
        &training,
        [&before, &values],
        options.steps * options.games,
        40 * options.games,
    );
    let weights = names.into_iter().zip(before).zip(values);
    Ok(Tuning {
        wins,
        weights: weights
            .map(|((name, before), after)| Weight {
                name,
                before,
                after,
            })
            .collect(),
    })
}

/// The wins of both `sides` on the same games.
fn compare(training: &Training, sides: [&[f32]; 2], first: u32, games: u32) -> [f32; 2] {
    let wins = |values| training.try_weights(values, first..first + games);
    rayon::join(|| wins(sides[0]), || wins(sides[1])).into()
}

impl Report for Tuning {
    fn text(&self) -> String {
        let rows = self.weights.iter().map(|it| {
            [
                it.name.to_owned(),
                format!("{:.3}", it.before),
                format!("{:.3}", it.after),
            ]
        });
        let [before, after] = self.wins.map(|share| percent(share.into()));
        columns(
            ["weight", "before", "after"],
            rows.chain([["wins".to_owned(), before, after]]),
        )
    }
}
