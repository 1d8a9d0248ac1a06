//! Each simple style alone against a level, to find a trick that beats it.

use clap::Args;
use kamionem::Level;
use serde::Serialize;

use crate::{
    entrant::Entrant,
    report::Report,
    series::Series,
    setup::{SetupOptions, games_parser, parse_level},
    styles::Style,
    tournament::Standing,
};

#[derive(Args)]
pub struct Options {
    /// How many sit at the table
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    players: u8,
    /// The level of all other seats: easy, normal or hard
    #[arg(long, default_value = "hard", value_parser = parse_level)]
    level: Level,
    /// How many games for each style, rounded up so that each deal is played in every rotation
    #[arg(long, default_value_t = 100, value_parser = games_parser())]
    games: u32,
    #[command(flatten)]
    setup: SetupOptions,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct League(Vec<Standing>);

pub fn run(options: &Options) -> anyhow::Result<League> {
    let (edition, players) = (options.setup.edition.load()?, usize::from(options.players));
    let standing = |&style: &Style| {
        let mut entrants = vec![Entrant::Level(options.level); players];
        entrants[0] = Entrant::Style(style);
        let series = Series::play(&edition, &options.setup, &entrants, options.games, players)?;
        Ok(Standing::of(entrants[0], &series))
    };
    Style::SIMPLE
        .iter()
        .map(standing)
        .collect::<anyhow::Result<_>>()
        .map(League)
}

impl Report for League {
    fn text(&self) -> String {
        Standing::table(&self.0)
    }
}
