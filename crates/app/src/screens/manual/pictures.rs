//! The manual's pictures: moments of the guided game, drawn by the game's own components.

use std::rc::Rc;

use kamionem::{Action, Colour, Seat, Trailer, Variant};
use yew::prelude::*;

use crate::controls::{art, badge, crates, icon, rig};
use crate::map::{self, Choice, Map, Mark, Scene, Target};
use crate::screens::lesson::Lesson;
use crate::services::language::{t, use_language};
use crate::widgets::{Errands, Sight, freight_note, ladder, roster};

const LEARNER: Seat = Seat::FIRST;

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub section: &'static str,
}

/// The picture of a section with its caption, if it has one.
#[component]
pub fn Figure(&FigureProps { section }: &FigureProps) -> Html {
    let language = use_language();
    let picture = match section {
        "aim" => moment("contract", |sight| note(sight, "beer")),
        "setup" => Colour::ALL.into_iter().map(lorry).collect(),
        "turn" => moment("roll", |sight| close_up(sight, headings(sight))),
        "moving" => moment("stop-early", |sight| close_up(sight, stops(sight))),
        "cargo" => html! { <>{ rig(Colour::Red, &[Trailer::Small]) }{ crates(7, 3) }</> },
        "auctions" => moment("raise", lot),
        "chance" => [
            "cash",
            "miss-turn",
            "roll-again",
            "drive",
            "go-to",
            "detour",
        ]
        .map(|effect| art(&format!("effect-{effect}"), "effect-picture"))
        .into_iter()
        .collect(),
        "signs" => moment("no-entry", |sight| close_up(sight, Choice::None)),
        "screen" => moment("room", |sight| roster(sight, None)),
        _ => return Html::default(),
    };
    // The caption says it all, and the arrows are not there to be tapped.
    html! {
        <figure>
            <div class="manual-picture" inert=true>{ picture }</div>
            <figcaption>{ t!(language, &format!("manual-{section}-picture")) }</figcaption>
        </figure>
    }
}

/// The small picture before an entry of a key: a mark of the map, a road sign or an icon.
pub fn emblem(name: &str) -> Html {
    if name.starts_with("sign-") {
        return art(name, "manual-sign");
    }
    let mark = match name {
        "load" => Mark::Load,
        "deliver" => Mark::Deliver,
        "buy" => Mark::Buy,
        "chance" => Mark::Chance,
        "short" => Mark::Short,
        _ => return html! { <span class="manual-icon">{ icon(name) }</span> },
    };
    html! {
        <span class={format!("map-mark map-{name}")} aria-hidden="true">{ map::emblem(mark) }</span>
    }
}

fn moment(topic: &str, draw: fn(Sight) -> Html) -> Html {
    let lesson = Lesson::about(Variant::Anytime, topic);
    let sight = Sight {
        view: lesson.game().view(Some(LEARNER)),
        players: lesson.game().players(),
    };
    draw(sight)
}

fn lorry(colour: Colour) -> Html {
    html! { <span class="manual-lorry">{ rig(colour, &[]) }{ badge(colour) }</span> }
}

fn note(sight: Sight, id: &str) -> Html {
    let contract = sight.view.edition().find_contract(id);
    contract.map_or_else(Html::default, |contract| {
        freight_note(sight, contract, false, None)
    })
}

fn lot(sight: Sight) -> Html {
    let auction = sight.view.auction();
    auction.map_or_else(Html::default, |auction| {
        html! {
            <div class="auction-lot">
                { freight_note(sight, auction.contract, false, None) }
                { ladder(sight, auction.contract, Some(auction.step)) }
            </div>
        }
    })
}

fn headings(sight: Sight) -> Choice {
    let edition = sight.view.edition();
    sight.view[LEARNER].space.map_or(Choice::None, |from| {
        let arrow = |&space| {
            Target::new(
                space,
                Action::Roll {
                    heading: Some(space),
                },
                "",
            )
        };
        let arrows = edition.neighbours(from).iter().map(arrow).collect();
        Choice::Headings { from, arrows }
    })
}

fn stops(sight: Sight) -> Choice {
    let stops = sight.view.stops();
    let lit = stops.iter().map(|stop| Target {
        mark: stop.loads.then_some(Mark::Load),
        ..Target::new(stop.space, Action::Move { to: stop.space }, "")
    });
    Choice::Stops(lit.collect())
}

fn close_up(sight: Sight, choice: Choice) -> Html {
    let view = sight.view;
    let mut scene = Scene {
        choice,
        marks: Errands::of(view, LEARNER).0,
        ..sight.scene()
    };
    scene
        .focus
        .extend(view[LEARNER].space.into_iter().chain(view.no_entry()));
    let destinations = scene.marks.iter().filter(|mark| mark.1 == Mark::Deliver);
    scene.focus.extend(destinations.map(|mark| mark.0));
    html! {
        <div class="manual-map">
            <Map edition={Lesson::edition()} scene={Rc::new(scene)} picture=true />
        </div>
    }
}
