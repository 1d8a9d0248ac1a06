//! How an edition plays when every seat is equally good.

use kamionem::{ContractId, Edition, Ending, Event, Space};
use serde::Serialize;

use crate::logged::{LoggedGame, Overview};
use crate::play::Contestant;
use crate::shape::GameShape;
use crate::stats::{Estimate, mean, share};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Balance {
    #[serde(flatten)]
    pub overview: Overview,
    /// The turns below which a tenth of the games end, and nine tenths.
    pub usual_turns: [u32; 2],
    pub mean_score: f64,
    pub last_card_unsold: f64,
    pub shape: GameShape,
    pub seats: Vec<Estimate>,
    pub trailers: Habit,
    pub credit: Habit,
    pub cities: Vec<CityUse>,
    pub contracts: Vec<ContractUse>,
}

/// The share of players who do something in a game, and how often those win.
#[derive(Serialize)]
pub struct Habit {
    pub players: f64,
    pub wins: f64,
}

#[derive(Serialize)]
pub struct CityUse {
    pub id: String,
    /// The share of games with a load or a delivery there.
    pub used: f64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ContractUse {
    pub id: String,
    /// Of the games in which it came to the market.
    pub sold: f64,
    pub mean_step: f64,
    /// Of the games in which it was sold.
    pub delivered: f64,
}

impl Balance {
    /// Sums up at least one game on `edition`.
    pub fn of(edition: &Edition, games: &[LoggedGame<impl Contestant>]) -> Self {
        let players = games[0].entrants.len();
        let results = || games.iter().map(|game| &game.played);
        let mut turns: Vec<u32> = results().map(|played| played.turns).collect();
        turns.sort_unstable();
        let wins = |seat| results().map(|played| played.win(seat)).collect::<Vec<_>>();
        let scores = results().flat_map(|played| &played.outcome.scores);
        let cities = edition.city_spaces();
        Self {
            overview: Overview::of(games),
            usual_turns: [1, 9].map(|tenths| turns[turns.len() * tenths / 10]),
            mean_score: mean(scores.map(|score| score.hp() as f64)),
            last_card_unsold: share(results(), |played| {
                played.outcome.ending == Ending::LastCardUnsold
            }),
            shape: GameShape::of(games),
            seats: (0..players)
                .map(|seat| Estimate::of(&wins(seat), 1))
                .collect(),
            trailers: habit(
                games,
                |event, by| matches!(event, Event::TrailerBought { seat, .. } if seat.index() == by),
            ),
            credit: habit(
                games,
                |event, by| matches!(event, Event::Pledged { seat, .. } if seat.index() == by),
            ),
            cities: cities.map(|city| city_use(edition, city, games)).collect(),
            contracts: edition
                .contracts()
                .map(|card| contract_use(edition, card, games))
                .collect(),
        }
    }
}

fn habit<C: Contestant>(
    games: &[LoggedGame<C>],
    is_done_by: impl Fn(&Event, usize) -> bool,
) -> Habit {
    let players = || {
        games
            .iter()
            .flat_map(|game| (0..game.played.outcome.scores.len()).map(move |seat| (game, seat)))
    };
    let did =
        |(game, seat): (&LoggedGame<C>, usize)| game.events().any(|event| is_done_by(event, seat));
    Habit {
        players: share(players(), did),
        wins: mean(
            players()
                .filter(|&player| did(player))
                .map(|(game, seat)| game.played.win(seat)),
        ),
    }
}

fn city_use(edition: &Edition, city: Space, games: &[LoggedGame<impl Contestant>]) -> CityUse {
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

fn contract_use(
    edition: &Edition,
    card: ContractId,
    games: &[LoggedGame<impl Contestant>],
) -> ContractUse {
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
