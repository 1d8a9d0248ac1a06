//! Levels and rivals against each other.

use anyhow::ensure;
use clap::Args;
use kamionem_balance::{Estimate, Overview};
use serde::Serialize;

use crate::{
    entrant::Entrant,
    report::{Printable, columns, interval, percent},
    series::Series,
    setup::{SetupOptions, games_parser},
};

#[derive(Args)]
pub struct Options {
    /// Two to six of easy, normal, hard, the league's rivals, planner, no-top-price, hint and ceiling
    #[arg(required = true, value_name = "LEVEL", value_parser = Entrant::parse)]
    entrants: Vec<Entrant>,
    /// How many games, rounded up so that each deal is played in every rotation
    #[arg(long, default_value_t = 400, value_parser = games_parser())]
    games: u32,
    #[command(flatten)]
    setup: SetupOptions,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tournament {
    #[serde(flatten)]
    overview: Overview,
    even_share: f64,
    levels: Vec<EntrantResult>,
}

/// How one seat of a level or a rival fares.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EntrantResult {
    pub level: Entrant,
    seats: usize,
    pub wins: Estimate,
    pub mean_score: f64,
}

pub fn run(options: &Options) -> anyhow::Result<Tournament> {
    let Options {
        entrants,
        games,
        setup,
    } = options;
    ensure!(
        (2..=6).contains(&entrants.len()),
        "name two to six levels, one for each seat"
    );
    let series = Series::play(
        &*setup.edition.load()?,
        setup,
        entrants,
        *games,
        entrants.len(),
    )?;
    let present = Entrant::all().filter(|entrant| entrants.contains(entrant));
    Ok(Tournament {
        overview: Overview::of(&series.games),
        even_share: 1.0 / entrants.len() as f64,
        levels: present
            .map(|entrant| EntrantResult::of(entrant, &series))
            .collect(),
    })
}

impl EntrantResult {
    pub fn of(entrant: Entrant, series: &Series) -> Self {
        Self {
            level: entrant,
            seats: series.games[0].seats_of(entrant).count(),
            wins: series.wins(entrant),
            mean_score: series.mean_score(entrant),
        }
    }

    fn table(results: &[Self]) -> String {
        let rows = results.iter().map(|result| {
            [
                result.level.name().to_owned(),
                result.seats.to_string(),
                percent(result.wins.share),
                interval(&result.wins),
                format!("{:.0}", result.mean_score),
            ]
        });
        columns(
            [
                "level",
                "seats",
                "wins a seat",
                "95% interval",
                "mean score",
            ],
            rows,
        )
    }
}

impl Printable for Tournament {
    fn text(&self) -> String {
        let (overview, table) = (self.overview.text(), EntrantResult::table(&self.levels));
        format!(
            "{overview} An even share is {}.\n\n{table}",
            percent(self.even_share)
        )
    }
}
