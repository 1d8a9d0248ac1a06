//! Mining puzzles. Each is the first position, in games between normal computers, that meets its order.

use anyhow::Context;
use kamionem::{Action, Bot, Computer, Game, Level, Phase, Seat, Step, View};
use kamionem_pastimes::hindsight::Comparison;
use kamionem_pastimes::puzzle::{Puzzle, Question, Recipe, TRAILER, Trip, standard_game};

use crate::parallel::many;

const GRADES: u32 = 10;
const KINDS: [Kind; 4] = [Kind::Order, Kind::Card, Kind::Ending, Kind::Trailer];
/// Each puzzle is looked for in games of its own.
const GAMES_EACH: u32 = 10_000;
/// An ending's answer leads by this much, and by so many standard errors of this many guesses.
const CLEAR_LEAD: f32 = 0.2;
const ERRORS: f32 = 8.0;
const GUESSES: u64 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Order,
    Card,
    Trailer,
    Ending,
}

/// How hard a puzzle is to be.
#[derive(Clone, Copy)]
struct Grade(u32);

impl Grade {
    fn edition(self) -> &'static str {
        if self.0 < 6 {
            "czechoslovakia"
        } else {
            "europe"
        }
    }

    fn players(self) -> usize {
        2 + self.0 as usize / 4
    }

    /// The contracts that the player has.
    fn contracts(self) -> usize {
        [2, 2, 3, 3, 3, 4, 3, 3, 4, 4][self.0 as usize]
    }

    /// The steps by which the right answer leads at least, and at most.
    fn margin(self) -> std::ops::RangeInclusive<i64> {
        match self.0 {
            0..=1 => 5..=99,
            2..=5 => 3..=6,
            _ => 3..=8,
        }
    }

    /// Whether the answer is to be yes, in no pattern that a player could learn.
    fn is_yes(self) -> bool {
        [0, 3, 4, 6, 9].contains(&self.0)
    }
}

pub fn run() -> anyhow::Result<String> {
    let kinds = KINDS.len() as u32;
    let recipes = many(GRADES * kinds, |number| {
        let (kind, grade) = (KINDS[(number % kinds) as usize], Grade(number / kinds));
        let mut seeds = number * GAMES_EACH..(number + 1) * GAMES_EACH;
        let found = seeds.find_map(|seed| search(kind, grade, seed));
        Ok(serde_json::to_string(&found.with_context(|| {
            format!("no game has puzzle {}", number + 1)
        })?)?)
    })?;
    Ok(format!("[\n{}\n]", recipes.join(",\n")))
}

fn search(kind: Kind, grade: Grade, seed: u32) -> Option<Recipe> {
    let mut game = standard_game(grade.edition(), grade.players(), seed)?;
    let (mut driver, mut record) = (Computer::new(Level::Normal, seed), Vec::new());
    loop {
        let seat = game.to_act().first()?;
        let view = game.view(Some(seat));
        // The market is full only at the start, when everyone has three contracts.
        let contracts = grade
            .contracts()
            .max(if kind == Kind::Card { 3 } else { 0 });
        let is_planning = view.phase() == Phase::BeforeRoll && view[seat].unfinished() == contracts;
        let found = match kind {
            Kind::Order if is_planning => order(view, grade),
            Kind::Card if is_planning => card(&game, seat, grade),
            Kind::Trailer if is_planning => trailer(&game, seat, grade),
            Kind::Ending => ending(&game, seat, grade),
            _ => None,
        };
        if let Some((question, best)) = found {
            let (edition, players) = (grade.edition().into(), grade.players());
            return Some(Recipe {
                question,
                best,
                edition,
                players,
                seed,
                record,
            });
        }
        let action = driver.choose(view)?;
        record.push(
            view.legal_actions()
                .iter()
                .position(|&legal| legal == action)?,
        );
        game.apply(seat, action).ok()?;
    }
}

/// Driving to the nearest errand must be the wrong way.
fn order(view: View, grade: Grade) -> Option<(Question, i64)> {
    let trip = Trip::new(view)?;
    let best = i64::from(trip.shortest().steps);
    let is_trap = grade
        .margin()
        .contains(&(i64::from(trip.nearest_first().steps) - best));
    (is_trap && view.hand().len() >= 2).then_some((Question::Order, best))
}

/// The merits of the answers, the best first.
fn merits(game: &Game, seat: Seat, question: Question) -> Vec<i64> {
    let puzzle = Puzzle {
        game: game.clone(),
        seat,
        question,
    };
    let mut merits: Vec<_> = puzzle.answers().iter().map(|answer| answer.merit).collect();
    merits.sort_by_key(|merit| -merit);
    merits
}

/// The shortest haul must not be the answer.
fn card(game: &Game, seat: Seat, grade: Grade) -> Option<(Question, i64)> {
    let (view, edition) = (game.view(Some(seat)), game.edition());
    let merits = (view.market().len() >= 3).then(|| merits(game, seat, Question::Card))?;
    let length = |&&card: &&_| {
        edition
            .contract(card)
            .and_then(|card| edition.steps_to_city(card.from, card.to))
    };
    let (trip, shortest_haul) = (Trip::new(view)?, *view.market().iter().min_by_key(length)?);
    let its_merit = i64::from(trip.shortest().steps)
        - i64::from(trip.with_contract(shortest_haul).shortest().steps);
    (its_merit < merits[0] && grade.margin().contains(&(merits[0] - merits[1])))
        .then_some((Question::Card, merits[0]))
}

/// A trailer must shorten the tour, and the steps that are left must be too few for all of it without one.
fn trailer(game: &Game, seat: Seat, grade: Grade) -> Option<(Question, i64)> {
    let view = game.view(Some(seat));
    let trip = Trip::new(view)
        .filter(|_| view[seat].cash() >= TRAILER.price() && view[seat].trailers().count() == 0)?;
    let [with, without] = [TRAILER.capacity(), 0].map(|room| trip.clone().with_room(room));
    let (short, long) = (with.shortest().steps, without.shortest().steps);
    let steps = (long >= short + 5).then(|| {
        if grade.is_yes() {
            short + 2
        } else {
            short * 4 / 5
        }
    })?;
    let gain =
        |steps| with.richest(steps).earned - without.richest(steps).earned - TRAILER.price().hp();
    // Miscounting by a step or two must not change the answer.
    let is_clear = |steps| gain(steps).abs() >= 300 && (gain(steps) > 0) == grade.is_yes();
    let question = Question::Trailer(steps);
    ((steps - 2..=steps + 2).all(is_clear) && without.richest(steps).earned > 0)
        .then(|| (question, merits(game, seat, question)[0]))
}

/// One action ends the game, and the best of the others plays on.
fn ending(game: &Game, seat: Seat, grade: Grade) -> Option<(Question, i64)> {
    let view = game.view(Some(seat));
    let legal =
        (view.deck_size() == 0 && view.market().len() <= 1).then(|| view.legal_actions())?;
    let ends = |&action: &Action| {
        let mut state = game.state();
        state.apply(seat, action, drop).is_ok() && state.view(None).outcome().is_some()
    };
    let end = legal
        .iter()
        .position(ends)
        .filter(|_| view.auction().is_none())?;
    let plays_on = |action: &Action| {
        !ends(action)
            && !matches!(
                action,
                Action::Open {
                    step: Step::LAST,
                    ..
                } | Action::BuyTrailer { .. }
            )
    };
    let others = (0..legal.len()).filter(|&other| plays_on(&legal[other]));
    let compare = |other: usize, seeds| Comparison::of(view, [legal[end], legal[other]], seeds);
    let is_won = view.guess_win_chance(legal[end], 0)? > 0.5;
    let screened = others
        .filter(|_| is_won == grade.is_yes())
        .filter_map(|other| Some((other, compare(other, 0..10)?.lead())));
    let (other, _) = screened
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .filter(|(_, lead)| lead.abs() > CLEAR_LEAD)?;
    let tested = compare(other, 10..10 + GUESSES)?;
    let [ending, playing_on] = tested.percents();
    let is_clear = tested.lead().abs() > CLEAR_LEAD.max(ERRORS * tested.error);
    is_clear.then_some((
        Question::Ending([(end, ending), (other, playing_on)]),
        ending.max(playing_on),
    ))
}
