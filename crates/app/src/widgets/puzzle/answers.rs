//! Choosing one of a few answers.

use kamionem::Action;
use kamionem_pastimes::puzzle::{Answer, Pick, Puzzle, TRAILER};
use kamionem_session::model::Scene;
use yew::prelude::*;

use super::order::stops;
use super::scene::{RIGHT, TRIED, WRONG, add_pick, add_trip, contract_of, position};
use super::{Attempt, outcome};
use crate::controls::{Choice, Look, choice_group};
use crate::services::language::t;
use crate::services::words::Words;

pub(super) fn of(
    puzzle: &Puzzle,
    words: &Words,
    attempt: &Attempt,
    change: &Callback<Attempt>,
) -> (Scene, Html) {
    let (language, mut scene, answers) = (words.language, position(puzzle), puzzle.answers());
    let best = (0..answers.len())
        .max_by_key(|&index| answers[index].merit)
        .unwrap_or_default();
    if let Some(chosen) = attempt.chosen.filter(|_| attempt.verdict.is_some()) {
        let style = |index| (index == best || index == chosen).then_some(index == best);
        for (index, line) in [(chosen, WRONG), (best, RIGHT)]
            .into_iter()
            .skip(usize::from(chosen == best))
        {
            match &answers[index].trip {
                Some(trip) => add_trip(&mut scene, puzzle, trip, line),
                None => _ = add_pick(&mut scene, puzzle, words, answers[index].pick, line),
            }
        }
        let line = |(index, answer): (usize, &Answer)| {
            outcome(
                style(index),
                title(puzzle, words, answer.pick),
                merit(puzzle, words, answer),
            )
        };
        return (
            scene,
            html! { <ul class="puzzle-answers">{ for answers.iter().enumerate().map(line) }</ul> },
        );
    }

    // The tour as it stands is given, and what the answer would make of it is the puzzle.
    let present = match answers.first().map(|answer| answer.pick) {
        Some(Pick::Card(_)) => Some(puzzle.trip().shortest()),
        _ => answers
            .iter()
            .find(|answer| answer.pick == Pick::Trailer(false))
            .and_then(|it| it.trip.clone()),
    };
    present
        .iter()
        .for_each(|trip| add_trip(&mut scene, puzzle, trip, TRIED));
    if let Some(chosen) = attempt.chosen {
        add_pick(&mut scene, puzzle, words, answers[chosen].pick, TRIED);
    }
    let choice = |answer: &Answer| {
        Choice::new(title(puzzle, words, answer.pick)).hint(detail(puzzle, words, answer))
    };
    let on_choose = change.reform(|index| Attempt {
        chosen: Some(index),
        ..Attempt::default()
    });
    let answered = Attempt {
        verdict: attempt.chosen.map(|chosen| chosen == best),
        ..attempt.clone()
    };
    let body = html! {
        <>
            if let Some(trip) = present {
                <p>{ t!(language, "puzzle-present", count = trip.steps, stops = stops(words, &trip)) }</p>
            }
            { choice_group("puzzle", t!(language, "puzzle-answer"), Look::Rows, answers.iter().map(choice).collect(), attempt.chosen, on_choose) }
            <button class="button primary" disabled={attempt.chosen.is_none()} onclick={change.reform(move |_| answered.clone())}>
                { t!(language, "puzzle-check") }
            </button>
        </>
    };
    (scene, body)
}

fn title(puzzle: &Puzzle, words: &Words, pick: Pick) -> String {
    let language = words.language;
    match pick {
        Pick::Card(contract) => words.route(contract),
        Pick::Trailer(true) => t!(
            language,
            "puzzle-buy",
            size = TRAILER.capacity(),
            price = language.money(TRAILER.price().hp())
        ),
        Pick::Trailer(false) => t!(language, "puzzle-do-without"),
        Pick::Play(action) => words.choice(puzzle.view(), action),
    }
}

/// What may be known of an answer beforehand.
fn detail(puzzle: &Puzzle, words: &Words, answer: &Answer) -> String {
    let language = words.language;
    match answer.pick {
        Pick::Card(contract) => t!(language, "crates", count = words.edition()[contract].cargo),
        Pick::Trailer(false) => t!(
            language,
            "puzzle-earns",
            amount = language.money(answer.merit)
        ),
        Pick::Play(action) if puzzle.ending_by(action).is_some() => {
            t!(language, "puzzle-ends-game")
        }
        Pick::Play(action) => match (action, puzzle.view().auction()) {
            (Action::Pass, Some(auction)) => {
                let price = words.edition()[auction.contract].price(auction.step);
                t!(
                    language,
                    "puzzle-leading-bid",
                    name = words.name(auction.leader),
                    price = language.money(price.hp())
                )
            }
            _ => contract_of(puzzle, action).map_or_else(String::new, |contract| {
                let card = &words.edition()[contract];
                let crates = t!(language, "crates", count = card.cargo);
                t!(
                    language,
                    "puzzle-contract",
                    pay = language.money(card.pays.hp()),
                    crates = crates
                )
            }),
        },
        Pick::Trailer(true) => String::new(),
    }
}

fn merit(puzzle: &Puzzle, words: &Words, answer: &Answer) -> String {
    let language = words.language;
    let figure = match answer.pick {
        Pick::Card(_) => t!(language, "puzzle-adds", count = -answer.merit),
        Pick::Trailer(_) => t!(
            language,
            "puzzle-leaves",
            amount = language.money(answer.merit)
        ),
        Pick::Play(action) => match puzzle.ending_by(action) {
            Some(scores) => {
                let [own, rival] = scores.map(|score| language.money(score.hp()));
                t!(language, "puzzle-final", own = own, rival = rival)
            }
            None => t!(language, "puzzle-chance", percent = answer.merit),
        },
    };
    answer.trip.iter().fold(figure, |figure, trip| {
        format!("{figure}\n{}", stops(words, trip))
    })
}
