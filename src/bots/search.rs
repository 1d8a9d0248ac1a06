//! The hard level's search: a race of a few choices over the same guessed futures.

use super::{
    figures::{best, larger},
    intuition::Intuition,
    playout::{Choice, Playout},
    world::{World, guess_hands},
};
use crate::{Seat, View, random::Random};

/// The most work for one decision, as [`Playout::work`] counts it.
const BUDGET: u32 = 1_500_000;
/// The guesses at the hands in one lap, between two looks at who is out of the race.
const GUESSES: usize = 4;
/// The futures dealt for each guess, since planning its tours costs more than a short playout.
const DEALS: usize = 3;
const MOST_LAPS: usize = 10;
/// The turns after which a playout is left to the intuition.
const REACH: u32 = 10;
/// With this few cards left, playouts go to the end, whose timing the intuition judges poorly.
pub const ENDGAME: usize = 6;
/// By how many standard errors a choice must trail to drop out.
const HOPELESS: f32 = 1.4;
/// Blurs who wins, so that a wider margin counts for something and fewer futures tell choices apart.
const BLUR: f32 = 0.11;
/// The chance of winning that a gain of one average pay by the tour's figures is expected to add.
const CREDENCE: f32 = 0.12;
/// By how much that expectation is typically off.
const PRIOR_ERROR: f32 = 0.025;
/// Added to the squared differences, since a few equal results do not show that there are no others.
const UNSEEN: f32 = 0.16;

/// A choice, and its gain by the tour's figures.
pub struct Candidate {
    pub choice: Choice,
    pub gain: f32,
}

struct Runner {
    index: usize,
    prior: f32,
    /// The chance of winning in each future so far.
    results: Vec<f32>,
}

impl Runner {
    /// By how much it seems better than `other`, and the standard error of that.
    ///
    /// The results and the priors each count by their precision. So the tour's figures decide
    /// where the playouts are few or disagree.
    fn lead_over(&self, other: &Self) -> (f32, f32) {
        let (mut sum, mut squares) = (0.0, 0.0);
        for (own, others) in self.results.iter().zip(&other.results) {
            sum += own - others;
            squares += (own - others) * (own - others);
        }
        let count = self.results.len() as f32;
        let mean = sum / count;
        let variance = (larger(squares / count - mean * mean, 0.0) + UNSEEN / count) / count;
        let prior_variance = PRIOR_ERROR * PRIOR_ERROR;
        let weight = prior_variance / (prior_variance + variance);
        let lead = weight * mean + (1.0 - weight) * (self.prior - other.prior);
        (lead, (weight * variance).sqrt())
    }
}

/// The index of the candidate with which `seat` wins most often.
pub fn race(
    view: View,
    seat: Seat,
    world: &World,
    candidates: &[Candidate],
    random: &mut Random,
) -> usize {
    let runner = |(index, candidate): (usize, &Candidate)| Runner {
        index,
        prior: CREDENCE * candidate.gain / world.scale.pay,
        results: Vec::new(),
    };
    let mut runners: Vec<Runner> = candidates.iter().enumerate().map(runner).collect();
    let intuition = Intuition::of(world.rules.variant);
    let reach = if world.cards_left() <= ENDGAME {
        u32::MAX
    } else {
        REACH
    };
    let mut work = 0;
    for _ in 0..MOST_LAPS {
        if runners.len() <= 1 || work > BUDGET {
            break;
        }
        for _ in 0..GUESSES {
            let hands = guess_hands(view, random.next_u32().into());
            let present = Playout::new(view, world.mileage, world.scale, &hands);
            work += present.work;
            for _ in 0..DEALS {
                let mut future = present.dealt(random);
                future.seat_driver(seat, &world.trucks[seat.index()]);
                for runner in &mut runners {
                    let mut playout = future.clone();
                    playout.start(view, &candidates[runner.index].choice);
                    playout.play_on(reach);
                    let verdict = playout.judge(&intuition, BLUR);
                    runner.results.push(verdict.chances()[seat.index()]);
                    work += playout.work;
                }
            }
        }
        let standing =
            |runner: &Runner| runners.iter().map(|other| runner.lead_over(other).0).sum();
        let leader = best(0..runners.len(), |&index| standing(&runners[index]));
        let leader = runners.swap_remove(leader.unwrap_or(0));
        runners.retain(|runner| {
            let (lead, error) = leader.lead_over(runner);
            lead < HOPELESS * error
        });
        runners.insert(0, leader);
    }
    runners.first().map_or(0, |leader| leader.index)
}
