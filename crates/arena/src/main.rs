//! Tournaments, balance reports and benchmarks for the computer drivers.

mod balance;
mod bench;
mod calibrate;
mod entrant;
mod gauntlet;
mod generate;
mod league;
mod lengths;
mod parallel;
mod practice_maps;
mod puzzles;
mod report;
mod rivals;
mod series;
mod setup;
mod tournament;
mod tune;

use std::{
    io::{ErrorKind, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use self::report::Printable;

/// Plays Kamionem po Evropě between computers.
#[derive(Parser)]
#[command(name = "arena", version)]
struct Arena {
    #[command(subcommand)]
    command: Command,
    /// Print JSON instead of tables
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Set levels and rivals against each other, in every rotation of the seats on each deal
    Tournament(tournament::Options),
    /// Set each rival of the league against a level, and report how the games end
    League(league::Options),
    /// Set a level against a hundred generated rivals, beside the normal level
    Gauntlet(gauntlet::Options),
    /// Report an edition's length, shape, fairness and use of its cities and cards
    Balance(balance::Options),
    /// Tabulate the mean turns of a game by variant, players and deck
    Lengths(lengths::Options),
    /// Check the estimate of winning against the results of games
    Calibrate(calibrate::Options),
    /// Print a random edition
    Generate(generate::Options),
    /// Mine the page's puzzles from games between normal computers, and print their collection
    Puzzles,
    /// Search for better weights for a level's judgement
    Tune(tune::Options),
    /// Time the engine on random play, on one thread
    Bench(bench::Options),
}

impl Arena {
    fn run(&self) -> anyhow::Result<String> {
        match &self.command {
            Command::Tournament(options) => tournament::run(options)?.render(self.json),
            Command::League(options) => league::run(options)?.render(self.json),
            Command::Gauntlet(options) => gauntlet::run(options)?.render(self.json),
            Command::Balance(options) => balance::run(options)?.render(self.json),
            Command::Lengths(options) => lengths::run(options)?.render(self.json),
            Command::Calibrate(options) => calibrate::run(options)?.render(self.json),
            Command::Generate(options) => generate::run(options),
            Command::Puzzles => puzzles::run(),
            Command::Tune(options) => tune::run(options)?.render(self.json),
            Command::Bench(options) => bench::run(options)?.render(self.json),
        }
    }
}

fn main() -> ExitCode {
    let print = |text| match writeln!(std::io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    };
    match Arena::parse().run().and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
