//! A game with its events, and the gist of many.

use kamionem::{Ending, Event};
use serde::Serialize;

use crate::{Breakdown, Contestant, Match, Played, mean, share};

/// A game with those of its events that reports count.
pub struct Logged<C> {
    /// By seat.
    pub entrants: Vec<C>,
    pub played: Played,
    /// Each with its turn, counted from 0.
    pub log: Vec<(u32, Event)>,
    /// The turns that began with no contract in hand or aboard.
    pub idle_turns: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub games: usize,
    pub mean_turns: f64,
    pub standstills: f64,
}

impl<C: Contestant> Logged<C> {
    pub fn play(game: &Match<C>) -> Result<Self, Breakdown> {
        let (mut log, mut idle_turns) = (Vec::new(), 0);
        let played = game.watch(|events, state| {
            let view = state.view(None);
            for &event in events {
                match event {
                    Event::TurnBegan { seat, .. } => idle_turns += u32::from(view[seat].is_idle()),
                    Event::CardShown { .. }
                    | Event::Bid { .. }
                    | Event::Sold { .. }
                    | Event::Loaded { .. }
                    | Event::Delivered { .. }
                    | Event::TrailerBought { .. }
                    | Event::Pledged { .. } => log.push((view.turns_played(), event)),
                    _ => {}
                }
            }
        })?;
        Ok(Self {
            entrants: game.entrants.to_vec(),
            played,
            log,
            idle_turns,
        })
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.log.iter().map(|(_, event)| event)
    }

    pub fn seats_of(&self, entrant: C) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |&seat| self.entrants[seat] == entrant)
    }
}

impl Summary {
    pub fn of<C>(games: &[Logged<C>]) -> Self {
        Self {
            games: games.len(),
            mean_turns: mean(games.iter().map(|game| game.played.turns.into())),
            standstills: share(games, |game| {
                game.played.outcome.ending == Ending::Standstill
            }),
        }
    }
}
