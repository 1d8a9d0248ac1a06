//! Each player's chance of winning over a game, and the turns that moved it most.
//!
//! A first pass estimates the chances after every round. A second looks at each turn of the rounds
//! in which they changed most.

use kamionem::{Game, Replay};
use serde::{Deserialize, Serialize};

use super::accounts::{Accounts, When};

/// Certainty, in the unit of [`Odds::chances`].
pub const CERTAIN: i64 = 1000;
/// A longer game is looked at every few rounds.
const MOST_ROUNDS: u32 = 60;
const ROUNDS_LOOKED_INTO: usize = 6;
const TURNING_POINTS: usize = 3;
/// Less than this could be the estimate's own noise.
const SMALLEST_SWING: i64 = 50;

/// The chances at one point of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub when: When,
    /// By seat, in thousandths.
    pub chances: Vec<i64>,
}

/// A step of the work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub odds: Odds,
    /// How many estimates are still to come, at most. The last says 0.
    pub left: usize,
}

/// Makes the estimates for a finished game, one at a time and always the same.
pub struct Estimator {
    replay: Replay,
    accounts: Accounts,
    /// Last first.
    due: Vec<When>,
    /// The results of the first pass, until the second begins.
    rounds: Option<Vec<Odds>>,
}

impl Estimator {
    pub fn new(game: Game) -> Option<Self> {
        let accounts = Accounts::of(&game)?;
        let mut due = vec![When::default(), accounts.after(0)];
        due.extend(
            accounts
                .round_ends(MOST_ROUNDS)
                .map(|turns| accounts.after(turns)),
        );
        due.dedup();
        due.reverse();
        Some(Self {
            replay: Replay::new(game),
            accounts,
            due,
            rounds: Some(Vec::new()),
        })
    }

    fn estimate(&self, when: When) -> Odds {
        let chances = self
            .replay
            .state(when.entries)
            .win_chances(when.entries as u64);
        let thousandths = |chance: f32| (chance * CERTAIN as f32).round() as i64;
        Odds {
            when,
            chances: chances.into_iter().map(thousandths).collect(),
        }
    }

    /// Plans the second pass: up to a round's worth of turns within each of the widest swings.
    fn look_closer(&mut self, rounds: &[Odds]) {
        let parts = self.accounts.turns_in_round();
        for swing in widest(swings(rounds).collect(), ROUNDS_LOOKED_INTO) {
            let (from, to) = (swing.before.when, swing.after.when);
            for part in 1..parts {
                let when = self
                    .accounts
                    .after(from.turn + (to.turn - from.turn) * part / parts);
                if from.turn < when.turn && when.turn < to.turn && !self.due.contains(&when) {
                    self.due.push(when);
                }
            }
        }
    }
}

impl Iterator for Estimator {
    type Item = Progress;

    fn next(&mut self) -> Option<Progress> {
        let when = self.due.pop()?;
        let odds = self.estimate(when);
        let mut unplanned = 0;
        if let Some(mut rounds) = self.rounds.take() {
            rounds.push(odds.clone());
            if self.due.is_empty() {
                self.look_closer(&rounds);
            } else {
                unplanned = ROUNDS_LOOKED_INTO * (odds.chances.len() - 1);
                self.rounds = Some(rounds);
            }
        }
        Some(Progress {
            odds,
            left: self.due.len() + unplanned,
        })
    }
}

/// Puts an estimate among the others, in the order of the game.
pub fn insert(all: &mut Vec<Odds>, odds: Odds) {
    let place = all.partition_point(|known| known.when.entries <= odds.when.entries);
    all.insert(place, odds);
}

/// The change from one estimate to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swing<'a> {
    pub before: &'a Odds,
    pub after: &'a Odds,
}

impl Swing<'_> {
    pub fn change(self, seat: usize) -> i64 {
        self.after.chances[seat] - self.before.chances[seat]
    }

    /// How much chance changed hands.
    pub fn size(self) -> i64 {
        self.seats().map(|seat| self.change(seat).max(0)).sum()
    }

    /// The seats that gained most and lost most.
    pub fn gainer_and_loser(self) -> [usize; 2] {
        [1, -1].map(|sign| {
            self.seats()
                .max_by_key(|&seat| sign * self.change(seat))
                .unwrap_or(0)
        })
    }

    fn seats(self) -> std::ops::Range<usize> {
        0..self.after.chances.len()
    }
}

/// The swings that mattered most, in the order of the game. Each is as short as any that was measured.
pub fn turning_points<'a>(all: &'a [Odds], accounts: &Accounts) -> Vec<Swing<'a>> {
    let longest = accounts.round(accounts.end).div_ceil(MOST_ROUNDS);
    let is_telling = |swing: &Swing| {
        let soon_after = accounts.after(swing.before.when.turn + longest);
        swing.after.when.entries <= soon_after.entries && swing.size() >= SMALLEST_SWING
    };
    widest(swings(all).filter(is_telling).collect(), TURNING_POINTS)
}

fn swings(all: &[Odds]) -> impl Iterator<Item = Swing<'_>> {
    all.windows(2).map(|pair| Swing {
        before: &pair[0],
        after: &pair[1],
    })
}

/// Keeps the `count` widest, in their order.
fn widest(mut swings: Vec<Swing>, count: usize) -> Vec<Swing> {
    while swings.len() > count {
        let narrowest = (0..swings.len()).min_by_key(|&index| swings[index].size());
        swings.remove(narrowest.unwrap_or(0));
    }
    swings
}
