//! Building an order of errands, a tap at a time.

use kamionem_pastimes::puzzle::{Errand, Puzzle, Trip};
use kamionem_session::model::{Mark, Scene};
use yew::prelude::*;

use super::scene::{RIGHT, TRIED, WRONG, add_trip, cities, position};
use super::{Attempt, outcome};
use crate::controls::{icon, tool};
use crate::services::language::t;
use crate::services::words::Words;

pub(super) fn of(
    puzzle: &Puzzle,
    words: &Words,
    attempt: &Attempt,
    change: &Callback<Attempt>,
) -> (Scene, Html) {
    let (language, mut scene, best) = (words.language, position(puzzle), puzzle.trip().shortest());
    let trip = (attempt.errands.iter()).fold(puzzle.trip(), |trip, &errand| trip.after(errand));
    if let Some(is_right) = attempt.verdict {
        let mut told = vec![(is_right, "puzzle-yours", &trip)];
        told.extend((!is_right).then_some((true, "puzzle-shortest", &best)));
        let line = |(is_right, key, trip): (bool, &str, &Trip)| {
            add_trip(
                &mut scene,
                puzzle,
                trip,
                if is_right { RIGHT } else { WRONG },
            );
            outcome(
                Some(is_right),
                t!(language, key, count = trip.steps),
                stops(words, trip),
            )
        };
        let lines: Vec<_> = told.into_iter().map(line).collect();
        return (
            scene,
            html! { <ul class="puzzle-answers">{ for lines }</ul> },
        );
    }

    add_trip(&mut scene, puzzle, &trip, TRIED);
    let mark = |errand: &Errand| match (errand.is_load, errand.fits) {
        (true, true) => (errand.city, Mark::Load),
        (true, false) => (errand.city, Mark::NoRoom),
        (false, _) => (errand.city, Mark::Deliver),
    };
    scene.marks = trip.errands().iter().map(mark).collect();
    let button = |errand: Errand| {
        let mut next = attempt.clone();
        next.errands.push(errand);
        let after = errand.fits.then(|| trip.after(errand));
        next.verdict = after
            .filter(|after| after.errands().is_empty())
            .map(|after| after.steps == best.steps);
        let (picture, key) = if errand.is_load {
            ("load", "puzzle-load")
        } else {
            ("flag", "puzzle-deliver")
        };
        let crates = t!(
            language,
            "crates",
            count = words.edition()[errand.contract].cargo
        );
        let distance = if errand.fits {
            t!(language, "puzzle-away", count = errand.steps)
        } else {
            t!(language, "puzzle-no-room")
        };
        html! {
            <button key={errand.contract.index()} class="button" disabled={!errand.fits} onclick={change.reform(move |_| next.clone())}>
                { icon(picture) }
                <span class="wording">
                    <b>{ t!(language, key, city = words.city(errand.city)) }</b>
                    <small>{ words.route(errand.contract) }{ " · " }{ crates }</small>
                </span>
                <small>{ distance }</small>
            </button>
        }
    };
    let mut errands = trip.errands();
    errands.sort_by_key(|errand| errand.contract);
    let mut earlier = attempt.clone();
    let back = earlier
        .errands
        .pop()
        .map(|_| change.reform(move |_| earlier.clone()));
    let body = html! {
        <>
            <p role="status"><b>{ t!(language, "puzzle-so-far", count = trip.steps, room = trip.room) }</b></p>
            <div class="puzzle-answers">{ for errands.into_iter().map(button) }</div>
            { tool("quiet", "undo", t!(language, "undo"), back) }
        </>
    };
    (scene, body)
}

/// "1. Praha, 2. Brno".
pub fn stops(words: &Words, trip: &Trip) -> String {
    let stop = |(number, city): (usize, _)| {
        t!(
            words.language,
            "puzzle-stop",
            number = number,
            city = words.city(city)
        )
    };
    (1..)
        .zip(cities(trip))
        .map(stop)
        .collect::<Vec<_>>()
        .join(", ")
}
