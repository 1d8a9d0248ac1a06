//! Positions from real games with a question that has one right answer.

mod trip;

use kamionem::{Action, ContractId, Edition, Game, Money, Seat, Setup, Trailer, View, presets};
use serde::{Deserialize, Serialize};

pub use self::trip::{Errand, Trip};

/// `arena puzzles` writes it.
const COLLECTION: &str = include_str!("../../puzzles.json");

/// The trailer that a puzzle offers.
pub const TRAILER: Trailer = Trailer::Small;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// In which order are the errands done in the fewest steps?
    Order,
    /// Which card of the market adds the fewest steps?
    Card,
    /// Does a trailer earn its price, with so many steps left to drive?
    Trailer(u32),
    /// Is it time to end the game? Two of the legal actions by their positions, each with its chance of winning in percent.
    Ending([(usize, i64); 2]),
    /// Which of two actions is better?
    Choice([(usize, i64); 2]),
}

impl Question {
    /// For message keys and ids.
    pub fn name(self) -> &'static str {
        match self {
            Self::Order => "order",
            Self::Card => "card",
            Self::Trailer(_) => "trailer",
            Self::Ending(_) => "ending",
            Self::Choice(_) => "choice",
        }
    }
}

/// A puzzle as the collection holds it: a standard game, as far as the question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub question: Question,
    /// The [merit](Answer::merit) of the right answer, or the steps of the right order.
    pub best: i64,
    pub edition: String,
    pub players: usize,
    pub seed: u32,
    /// Each is the position of an action among the legal ones of the lowest seat that was to act.
    pub record: Vec<usize>,
}

/// All of them, the easiest first.
pub fn collection() -> Vec<Recipe> {
    serde_json::from_str(COLLECTION).expect("a test reads the collection")
}

impl Recipe {
    /// Stays the same wherever the puzzle stands in the collection.
    pub fn id(&self) -> String {
        format!(
            "{}-{}-{}",
            self.question.name(),
            self.seed,
            self.record.len()
        )
    }

    /// There is none if the record does not fit the edition.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut game = standard_game(&self.edition, self.players, self.seed)?;
        for &index in &self.record {
            let seat = game.to_act().first()?;
            game.apply(seat, *game.legal_actions(seat).get(index)?)
                .ok()?;
        }
        Some(Puzzle {
            seat: game.to_act().first()?,
            game,
            question: self.question,
        })
    }
}

/// A standard game on a built-in edition, for players without names.
pub fn standard_game(edition: &str, players: usize, seed: u32) -> Option<Game> {
    let edition = Edition::built_in()
        .into_iter()
        .find(|built_in| built_in.id() == edition)?;
    let mut setup = Setup::new(vec![""; players]);
    (setup.rules, setup.seed) = (presets(players, &edition).ok()?.first()?.rules, Some(seed));
    setup.edition = Some(edition);
    Game::new(setup).ok()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub seat: Seat,
    pub question: Question,
}

/// What can be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Card(ContractId),
    /// Whether to buy it.
    Trailer(bool),
    Play(Action),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer<'a> {
    pub pick: Pick,
    /// More is better: the steps that a card adds, negated; the pay less any trailer; or the chance of winning in percent.
    pub merit: i64,
    /// The best trip that follows from it, where the question is about trips.
    pub trip: Option<Trip<'a>>,
}

impl Puzzle {
    pub fn view(&self) -> View<'_> {
        self.game.view(Some(self.seat))
    }

    /// The seat's errands, before any is run.
    pub fn trip(&self) -> Trip<'_> {
        Trip::new(self.view()).expect("every truck is placed before a question is asked")
    }

    /// The seat's final score and its best rival's, if the game is over once it has played this.
    pub fn ending_by(&self, action: Action) -> Option<[Money; 2]> {
        let mut state = self.game.state();
        state.apply(self.seat, action, drop).ok()?;
        let view = state.view(None);
        view.outcome()?;
        let rivals = view.seats().iter().filter(|&seat| seat != self.seat);
        Some([
            view.score(self.seat)?,
            rivals.filter_map(|seat| view.score(seat)).max()?,
        ])
    }

    /// What there is to choose from. An order is not chosen but built, from the [trip](Self::trip).
    pub fn answers(&self) -> Vec<Answer<'_>> {
        match self.question {
            Question::Order => Vec::new(),
            Question::Card => {
                let present = i64::from(self.trip().shortest().steps);
                let answer = |&card| {
                    let trip = self.trip().with_contract(card).shortest();
                    Answer {
                        pick: Pick::Card(card),
                        merit: present - i64::from(trip.steps),
                        trip: Some(trip),
                    }
                };
                self.view().market().iter().map(answer).collect()
            }
            Question::Trailer(steps) => {
                let answer = |buys: bool| {
                    let trip = self
                        .trip()
                        .with_room(TRAILER.capacity() * u8::from(buys))
                        .richest(steps);
                    let merit = trip.earned - TRAILER.price().hp() * i64::from(buys);
                    Answer {
                        pick: Pick::Trailer(buys),
                        merit,
                        trip: Some(trip),
                    }
                };
                [true, false].map(answer).into()
            }
            Question::Ending(chances) | Question::Choice(chances) => {
                let legal = self.view().legal_actions();
                let answer = |(index, merit): (usize, i64)| {
                    Some(Answer {
                        pick: Pick::Play(*legal.get(index)?),
                        merit,
                        trip: None,
                    })
                };
                chances.into_iter().filter_map(answer).collect()
            }
        }
    }
}
