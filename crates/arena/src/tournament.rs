//! Levels against each other.

use anyhow::ensure;
use clap::Args;
use kamionem::{Ending, Level};
use serde::Serialize;

use crate::{
    play::{Match, Played, many},
    report::{Report, columns, percent},
    stats::{Estimate, mean, share},
    table::{TableOptions, games_parser, parse_level},
};

#[derive(Args)]
pub struct Options {
    /// Two to six of easy, normal and hard
    #[arg(required = true, value_name = "LEVEL", value_parser = parse_level)]
    levels: Vec<Level>,
    /// How many games, rounded up so that each deal is played in every rotation
    #[arg(long, default_value_t = 400, value_parser = games_parser())]
    games: u32,
    #[command(flatten)]
    table: TableOptions,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    games: usize,
    even_share: f64,
    mean_turns: f64,
    standstills: f64,
    levels: Vec<Standing>,
}

/// How one seat of a level fares.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    level: Level,
    seats: usize,
    wins: Estimate,
    mean_score: f64,
}

pub fn run(options: &Options) -> anyhow::Result<Tournament> {
    let Options {
        levels,
        games,
        table,
    } = options;
    ensure!(
        (2..=6).contains(&levels.len()),
        "name two to six levels, one for each seat"
    );
    let (edition, players) = (table.edition.load()?, levels.len() as u32);
    let games = many(games.next_multiple_of(players), |game| {
        let mut seated = levels.clone();
        seated.rotate_right((game % players) as usize);
        let played = Match {
            edition: &edition,
            rules: table.rules(),
            levels: &seated,
            ask: table.ask,
            seed: table.seed.wrapping_add(game / players),
        }
        .play(|_| {})?;
        Ok((seated, played))
    })?;
    let present = Level::ALL
        .iter()
        .rev()
        .filter(|level| levels.contains(level));
    Ok(Tournament {
        games: games.len(),
        even_share: 1.0 / f64::from(players),
        mean_turns: mean(games.iter().map(|(_, played)| played.turns.into())),
        standstills: share(&games, |(_, played)| {
            played.outcome.ending == Ending::Standstill
        }),
        levels: present
            .map(|&level| standing(level, levels, &games))
            .collect(),
    })
}

fn standing(level: Level, levels: &[Level], games: &[(Vec<Level>, Played)]) -> Standing {
    let average = |games: &[(Vec<Level>, Played)], figure: fn(&Played, usize) -> f64| {
        mean(games.iter().flat_map(|(seated, played)| {
            let seats = (0..seated.len()).filter(|&seat| seated[seat] == level);
            seats.map(move |seat| figure(played, seat))
        }))
    };
    let deals: Vec<f64> = games
        .chunks(levels.len())
        .map(|deal| average(deal, Played::win))
        .collect();
    let seats = levels.iter().filter(|&&other| other == level).count();
    Standing {
        level,
        seats,
        wins: Estimate::of(&deals, levels.len() * seats),
        mean_score: average(games, |played, seat| {
            played.outcome.scores[seat].hp() as f64
        }),
    }
}

impl Report for Tournament {
    fn text(&self) -> String {
        let rows = self.levels.iter().map(|standing| {
            [
                standing.level.name().to_owned(),
                standing.seats.to_string(),
                percent(standing.wins.share),
                standing.wins.interval(),
                format!("{:.0}", standing.mean_score),
            ]
        });
        format!(
            "{} games of {:.0} turns on average, {} in a standstill. An even share is {}.\n\n{}",
            self.games,
            self.mean_turns,
            percent(self.standstills),
            percent(self.even_share),
            columns(
                [
                    "level",
                    "seats",
                    "wins a seat",
                    "95% interval",
                    "mean score"
                ],
                rows
            ),
        )
    }
}
