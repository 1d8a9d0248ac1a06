//! How an edition plays when every seat is equally good.

use clap::Args;
use kamionem::{ContractId, Edition, Ending, Event, Level, Space};
use serde::Serialize;

use crate::{
    report::{Report, columns, percent},
    series::{Logged, Series, Summary},
    setup::{SetupOptions, games_parser, parse_level},
    shape::Shape,
    stats::{Estimate, mean, share},
};

#[derive(Args)]
pub struct Options {
    /// How many sit at the table
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=6))]
    players: u8,
    /// The level of every seat: easy, normal or hard
    #[arg(long, default_value = "normal", value_parser = parse_level)]
    level: Level,
    /// How many games, each on its own deal
    #[arg(long, default_value_t = 2000, value_parser = games_parser())]
    games: u32,
    #[command(flatten)]
    setup: SetupOptions,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Balance {
    #[serde(flatten)]
    summary: Summary,
    /// The turns below which a tenth of the games end, and nine tenths.
    usual_turns: [u32; 2],
    mean_score: f64,
    last_card_unsold: f64,
    shape: Shape,
    seats: Vec<Estimate>,
    trailers: Habit,
    credit: Habit,
    cities: Vec<CityUse>,
    contracts: Vec<ContractUse>,
}

/// The share of players who do something in a game, and how often those win.
#[derive(Serialize)]
struct Habit {
    players: f64,
    wins: f64,
}

#[derive(Serialize)]
struct CityUse {
    id: String,
    /// The share of games with a load or a delivery there.
    used: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ContractUse {
    id: String,
    /// Of the games in which it came to the market.
    sold: f64,
    mean_step: f64,
    /// Of the games in which it was sold.
    delivered: f64,
}

pub fn run(options: &Options) -> anyhow::Result<Balance> {
    let (edition, players) = (options.setup.edition.load()?, usize::from(options.players));
    let entrants = vec![options.level.into(); players];
    let games = Series::play(&edition, &options.setup, &entrants, options.games, 1)?.games;

    let results = || games.iter().map(|game| &game.played);
    let mut turns: Vec<u32> = results().map(|played| played.turns).collect();
    turns.sort_unstable();
    let wins = |seat| results().map(|played| played.win(seat)).collect::<Vec<_>>();
    let scores = results().flat_map(|played| &played.outcome.scores);
    let cities = edition.spaces().take(edition.cities().len());
    Ok(Balance {
        summary: Summary::of(&games),
        usual_turns: [1, 9].map(|tenths| turns[turns.len() * tenths / 10]),
        mean_score: mean(scores.map(|score| score.hp() as f64)),
        last_card_unsold: share(results(), |played| {
            played.outcome.ending == Ending::LastCardUnsold
        }),
        shape: Shape::of(&games),
        seats: (0..players)
            .map(|seat| Estimate::of(&wins(seat), 1))
            .collect(),
        trailers: habit(
            &games,
            |event, by| matches!(event, Event::TrailerBought { seat, .. } if seat.index() == by),
        ),
        credit: habit(
            &games,
            |event, by| matches!(event, Event::Pledged { seat, .. } if seat.index() == by),
        ),
        cities: cities
            .map(|city| city_use(&edition, city, &games))
            .collect(),
        contracts: edition
            .contracts()
            .map(|card| contract_use(&edition, card, &games))
            .collect(),
    })
}

fn habit(games: &[Logged], is_done_by: impl Fn(&Event, usize) -> bool) -> Habit {
    let players = || {
        games
            .iter()
            .flat_map(|game| (0..game.played.outcome.scores.len()).map(move |seat| (game, seat)))
    };
    let did = |(game, seat): (&Logged, usize)| game.events().any(|event| is_done_by(event, seat));
    Habit {
        players: share(players(), did),
        wins: mean(
            players()
                .filter(|&player| did(player))
                .map(|(game, seat)| game.played.win(seat)),
        ),
    }
}

fn city_use(edition: &Edition, city: Space, games: &[Logged]) -> CityUse {
    let happens_there = |event: &Event| match *event {
        Event::Loaded { contract, .. } => edition[contract].from == city,
        Event::Delivered { contract, .. } => edition[contract].to == city,
        _ => false,
    };
    CityUse {
        id: edition.cities()[city.index()].id.clone(),
        used: share(games, |game| game.events().any(happens_there)),
    }
}

fn contract_use(edition: &Edition, card: ContractId, games: &[Logged]) -> ContractUse {
    let (mut shown, mut steps, mut delivered) = (0, Vec::new(), 0);
    for game in games {
        let mut is_sold = false;
        for event in game.events() {
            match *event {
                Event::CardShown { contract, .. } if contract == card => shown += 1,
                Event::Sold { contract, step, .. } if contract == card => {
                    is_sold = true;
                    steps.push(f64::from(step.number()));
                }
                Event::Delivered { contract, .. } if contract == card && is_sold => delivered += 1,
                _ => {}
            }
        }
    }
    ContractUse {
        id: edition[card].id.clone(),
        sold: steps.len() as f64 / f64::from(shown.max(1)),
        delivered: f64::from(delivered) / steps.len().max(1) as f64,
        mean_step: mean(steps),
    }
}

impl Report for Balance {
    fn text(&self) -> String {
        let [short, long] = self.usual_turns;
        let summary = format!(
            "{}\nFour games in five take {short} to {long} turns, and {} end with the last card unsold. The mean score is {:.0}.",
            self.summary.text(),
            percent(self.last_card_unsold),
            self.mean_score,
        );
        let seats = self
            .seats
            .iter()
            .enumerate()
            .map(|(seat, wins)| [seat.to_string(), percent(wins.share), wins.interval()]);
        let habits = [("a trailer", &self.trailers), ("credit", &self.credit)]
            .map(|(name, habit)| [name.to_owned(), percent(habit.players), percent(habit.wins)]);
        let cities = self
            .cities
            .iter()
            .map(|city| [city.id.clone(), percent(city.used)]);
        let contracts = self.contracts.iter().map(|card| {
            [
                card.id.clone(),
                percent(card.sold),
                format!("{:.1}", card.mean_step),
                percent(card.delivered),
            ]
        });
        [
            summary,
            self.shape.text(),
            columns(["seat", "wins", "95% interval"], seats),
            columns(["taking", "players", "their wins"], habits),
            columns(["city", "games used"], cities),
            columns(
                [
                    "contract",
                    "sold if shown",
                    "mean step",
                    "delivered if sold",
                ],
                contracts,
            ),
        ]
        .join("\n\n")
    }
}
