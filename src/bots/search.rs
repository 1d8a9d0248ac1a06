//! The hard level's search: a race of a few choices over the same guessed futures.

use super::{
    figures::{best, larger},
    outlook::Scale,
    playout::Playout,
    world::guess_hands,
};
use crate::{Action, Seat, View, random::Random};

/// The most work for one decision, as [`Playout::work`] counts it.
const BUDGET: u32 = 1_000_000;
/// The futures between two looks at who is out of the race.
const LAP: usize = 12;
const MOST_LAPS: usize = 40;
/// By how many standard errors a choice must trail to drop out.
const HOPELESS: f32 = 1.8;
/// The head start of the choice that the normal level would make, in standard errors.
const HEAD_START: f32 = 0.5;
/// Blurs who wins, so that a wider margin counts for something and fewer futures tell choices apart.
const BLUR: f32 = 0.08;

struct Runner {
    choice: Action,
    /// The chance of winning in each future so far.
    results: Vec<f32>,
}

impl Runner {
    /// By how much it does better than `other` on average, and the standard error of that.
    fn lead_over(&self, other: &Self) -> (f32, f32) {
        let (mut sum, mut squares) = (0.0, 0.0);
        for (own, others) in self.results.iter().zip(&other.results) {
            sum += own - others;
            squares += (own - others) * (own - others);
        }
        let count = self.results.len() as f32;
        let mean = sum / count;
        (
            mean,
            (larger(squares / count - mean * mean, 0.0) / count).sqrt(),
        )
    }
}

/// The one of the `choices` with which `seat` wins most often. In doubt it is the `usual` one.
pub fn race(
    view: View,
    seat: Seat,
    scale: Scale,
    usual: Action,
    choices: &[Action],
    random: &mut Random,
) -> Action {
    let others = choices.iter().copied().filter(|&choice| choice != usual);
    let runner = |choice| Runner {
        choice,
        results: Vec::new(),
    };
    let mut runners: Vec<Runner> = std::iter::once(usual).chain(others).map(runner).collect();
    let (mut work, mut leader) = (0, usual);
    for _ in 0..MOST_LAPS {
        if runners.len() == 1 || work > BUDGET {
            break;
        }
        for _ in 0..LAP {
            let hands = guess_hands(view, random.next_u32().into());
            let mut future = Playout::deal(view, scale, &hands, random);
            work += std::mem::take(&mut future.work);
            for runner in &mut runners {
                let mut playout = future.clone();
                playout.finish(view, Some(runner.choice));
                runner.results.push(playout.chances(BLUR)[seat.index()]);
                work += playout.work;
            }
        }
        let standing = |runner: &Runner| {
            let (lead, error) = runner.lead_over(&runners[0]);
            if runners[0].choice == usual {
                lead - HEAD_START * error
            } else {
                lead
            }
        };
        let front = best(0..runners.len(), |&index| standing(&runners[index])).unwrap_or(0);
        leader = runners[front].choice;
        let front = Runner {
            choice: leader,
            results: runners[front].results.clone(),
        };
        runners.retain(|runner| {
            let (lead, error) = front.lead_over(runner);
            runner.choice == leader || lead < HOPELESS * error
        });
    }
    leader
}
