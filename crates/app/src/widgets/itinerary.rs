//! A person's tour as a list, and what a card for sale would do to it.

use kamionem::TourStop;
use kamionem_session::Intent;
use kamionem_session::model::{self, Time};
use yew::prelude::*;

use crate::controls::{icon, icon_button};
use crate::services::language::{t, use_language};
use crate::services::words::{Words, use_words};

#[derive(PartialEq, Properties)]
pub struct ItineraryProps {
    pub itinerary: model::Itinerary,
    pub send: Callback<Intent>,
}

#[component]
pub fn Itinerary(ItineraryProps { itinerary, send }: &ItineraryProps) -> Html {
    let words = use_words();
    let language = words.language;
    if itinerary.stops.is_empty() {
        return Html::default();
    }
    let title = if itinerary.trial.is_some() {
        "tour-with-card"
    } else {
        "tour"
    };
    html! {
        <>
            <div class="panel-head">
                <h2 class="caption">{ icon("map") }{ t!(language, title) }</h2>
                <span class="muted">
                    { t!(language, "tour-length", steps = itinerary.steps, turns = itinerary.turns) }
                </span>
            </div>
            <ol class="tour">
                for (index, (stop, advance)) in itinerary.stops.iter().enumerate() {
                    <li>
                        <b class="tour-number">{ index + 1 }</b>
                        { stop_in_words(&words, stop, itinerary.capacity) }
                        if let Some(advance) = *advance {
                            { icon_button(
                                "up",
                                t!(language, "tour-earlier", city = words.city(stop.city)),
                                send.reform(move |_| advance),
                            ) }
                        }
                    </li>
                }
            </ol>
            if let Some((size, steps)) = itinerary.trailer {
                <p class="tour-note">
                    { icon("trailer") }{ t!(language, "tour-trailer", size = size.capacity(), steps = steps) }
                </p>
            }
            if itinerary.is_roundabout {
                <button class="button compact wide" onclick={send.reform(|_| Intent::ShortestTour)}>
                    { icon("again") }{ t!(language, "tour-shortest") }
                </button>
            }
        </>
    }
}

fn stop_in_words(words: &Words, stop: &TourStop, capacity: u8) -> Html {
    let (language, edition) = (words.language, words.edition());
    let pay: i64 = stop
        .deliver
        .iter()
        .map(|&contract| edition[contract].pays.hp())
        .sum();
    let bound_for: Vec<_> = stop
        .load
        .iter()
        .map(|&contract| words.city(edition[contract].to))
        .collect();
    html! {
        <span class="tour-stop">
            <span>
                <bdi>{ words.city(stop.city) }</bdi>
                if !stop.deliver.is_empty() {
                    <span class="good">{ icon("flag") }{ language.signed_money(pay) }</span>
                }
                if !bound_for.is_empty() {
                    <span>{ icon("load") }{ t!(language, "tour-load", cities = language.list(&bound_for)) }</span>
                }
            </span>
            <small class="muted">
                { t!(language, "tour-leg", turns = stop.turns, used = stop.crates, room = capacity) }
            </small>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct AppraisalProps {
    pub appraisal: model::Appraisal,
}

#[component]
pub fn Appraisal(AppraisalProps { appraisal }: &AppraisalProps) -> Html {
    let language = use_language();
    let (tone, verdict) = match appraisal.time {
        Time::Enough => ("good", "appraisal-enough"),
        Time::Tight => ("tight", "appraisal-tight"),
        Time::TooLittle => ("bad", "appraisal-too-little"),
    };
    html! {
        <p class="appraisal">
            { icon("clock") }
            <span>
                <b>{ t!(language, "appraisal-extra", count = appraisal.extra_turns) }</b>{ " " }
                <span class={tone}>
                    { t!(language, verdict, turns = appraisal.turns, rounds = appraisal.rounds_left) }
                </span>
            </span>
        </p>
    }
}
