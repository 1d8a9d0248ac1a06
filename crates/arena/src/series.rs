//! Many games of one setup, which every report starts from.

use kamionem::{Edition, Ending, Event};
use serde::Serialize;

use crate::{
    entrant::Entrant,
    play::{Match, Played, many},
    report::percent,
    setup::SetupOptions,
    stats::{Estimate, mean, share},
};

pub struct Series {
    pub games: Vec<Logged>,
    /// The games on each deal.
    rotations: usize,
}

/// A game with those of its events that reports count.
pub struct Logged {
    /// By seat.
    pub entrants: Vec<Entrant>,
    pub played: Played,
    /// Each with its turn, counted from 0.
    pub log: Vec<(u32, Event)>,
    /// The turns that began with no contract in hand or aboard.
    pub idle_turns: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    games: usize,
    mean_turns: f64,
    standstills: f64,
}

impl Series {
    /// Plays at least this many `games`: each deal in this many `rotations` of the seats.
    pub fn play(
        edition: &Edition,
        setup: &SetupOptions,
        entrants: &[Entrant],
        games: u32,
        rotations: usize,
    ) -> anyhow::Result<Self> {
        let (rules, per_deal) = (setup.rules(entrants.len(), edition)?, rotations as u32);
        let games = many(games.next_multiple_of(per_deal), |game| {
            let mut entrants = entrants.to_vec();
            entrants.rotate_right((game % per_deal) as usize);
            let seed = setup.seed.wrapping_add(game / per_deal);
            Logged::play(&Match {
                edition,
                rules,
                entrants: &entrants,
                ask: setup.ask,
                seed,
            })
        })?;
        Ok(Self { games, rotations })
    }

    /// How often one seat of `entrant` wins.
    pub fn wins(&self, entrant: Entrant) -> Estimate {
        let deals = self.games.chunks(self.rotations);
        let deals: Vec<f64> = deals
            .map(|deal| average(deal, entrant, Played::win))
            .collect();
        Estimate::of(
            &deals,
            self.rotations * self.games[0].seats_of(entrant).count(),
        )
    }

    pub fn mean_score(&self, entrant: Entrant) -> f64 {
        average(&self.games, entrant, |played, seat| {
            played.outcome.scores[seat].hp() as f64
        })
    }
}

fn average(games: &[Logged], entrant: Entrant, figure: fn(&Played, usize) -> f64) -> f64 {
    mean(games.iter().flat_map(|game| {
        game.seats_of(entrant)
            .map(move |seat| figure(&game.played, seat))
    }))
}

impl Logged {
    fn play(game: &Match) -> anyhow::Result<Self> {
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

    pub fn seats_of(&self, entrant: Entrant) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |&seat| self.entrants[seat] == entrant)
    }
}

impl Summary {
    pub fn of(games: &[Logged]) -> Self {
        Self {
            games: games.len(),
            mean_turns: mean(games.iter().map(|game| game.played.turns.into())),
            standstills: share(games, |game| {
                game.played.outcome.ending == Ending::Standstill
            }),
        }
    }

    pub fn text(&self) -> String {
        format!(
            "{} games of {:.0} turns on average, {} in a standstill.",
            self.games,
            self.mean_turns,
            percent(self.standstills)
        )
    }
}
