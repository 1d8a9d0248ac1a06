//! Playing one game, and many side by side.

use anyhow::Context;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use kamionem::{Edition, Event, Outcome, Rules, Seat, State, View};
use rayon::prelude::*;

use crate::{entrant::Entrant, setup::Ask};

/// All that decides a game between computers.
pub struct Match<'a> {
    pub edition: &'a Edition,
    pub rules: Rules,
    /// By seat.
    pub entrants: &'a [Entrant],
    pub ask: Ask,
    pub seed: u32,
}

pub struct Played {
    pub outcome: Outcome,
    pub turns: u32,
}

impl Played {
    /// The part of the win that goes to `seat`.
    pub fn win(&self, seat: usize) -> f64 {
        let winners = self.outcome.winners;
        let has_won = winners.iter().any(|winner| winner.index() == seat);
        f64::from(u8::from(has_won)) / winners.len() as f64
    }
}

impl<'a> Match<'a> {
    pub fn play(&self) -> anyhow::Result<Played> {
        self.watch(|_, _| {})
    }

    /// Like [`play`](Self::play), and shows the events of each action with the state that it leaves.
    pub fn watch(&self, mut on_action: impl FnMut(&[Event], &State<'a>)) -> anyhow::Result<Played> {
        let mut state = State::new(self.edition, self.entrants.len(), self.rules, self.seed)?;
        let mut random = fastrand::Rng::with_seed(self.seed.into());
        let mut drivers: Vec<_> = (self.entrants.iter())
            .map(|entrant| entrant.bot(random.u32(..)))
            .collect();
        let mut events = Vec::new();
        while let Some(seat) = self.next_to_ask(state.view(None), &mut random) {
            let action = drivers[seat.index()].choose(state.view(Some(seat)));
            state.apply(seat, action.context("a driver did not act")?, |event| {
                events.push(event);
            })?;
            on_action(&events, &state);
            events.clear();
        }
        let view = state.view(None);
        Ok(Played {
            outcome: view
                .outcome()
                .context("nobody is to act, yet the game is not over")?,
            turns: view.turns_played() + 1,
        })
    }

    fn next_to_ask(&self, view: View, random: &mut fastrand::Rng) -> Option<Seat> {
        let seats = view.to_act();
        let chosen = view.auction().and_then(|auction| match self.ask {
            Ask::Clockwise => seats.iter().find(|&seat| seat > auction.leader),
            Ask::Lowest => None,
            Ask::Random => seats.iter().nth(random.u8(..seats.len() as u8).into()),
        });
        chosen.or(seats.first())
    }
}

/// Runs `game` for each number below `count` on all cores, with a progress bar on a terminal.
pub fn many<T: Send>(
    count: u32,
    game: impl Fn(u32) -> anyhow::Result<T> + Sync + Send,
) -> anyhow::Result<Vec<T>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(count.into()).with_style(style);
    let results = (0..count)
        .into_par_iter()
        .progress_with(bar.clone())
        .map(game)
        .collect();
    bar.finish_and_clear();
    results
}
