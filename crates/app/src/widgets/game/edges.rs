//! A flat tablet: each person's own controls, at their edge and facing them.

use std::rc::Rc;

use kamionem::Seat;
use kamionem_session::model::{self, Tray};
use kamionem_session::{Edge, Intent, Sheet};
use yew::prelude::*;

use super::dock::Dock;
use crate::browser::{Timeout, answer_every_finger};
use crate::controls::{badge, icon};
use crate::map::Map;
use crate::services::language::t;
use crate::services::words::{Words, use_words};
use crate::widgets::button::buttons;
use crate::widgets::counter::Counter;
use crate::widgets::itinerary::{Appraisal, Itinerary};
use crate::widgets::{Hand, Market};

/// A press that lasts this long peeks only until it ends.
const HOLD_MILLISECONDS: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct EdgesProps {
    pub stations: Vec<model::Station>,
    pub stage: &'static str,
    pub send: Callback<Intent>,
}

#[component]
pub fn Edges(
    &EdgesProps {
        ref stations,
        stage,
        ref send,
    }: &EdgesProps,
) -> Html {
    use_memo((), |()| answer_every_finger(".station button"));
    let at = |edge| stations.iter().filter(move |station| station.edge == edge);
    html! {
        for edge in Edge::ALL.into_iter().filter(|&edge| at(edge).next().is_some()) {
            <div key={edge.name()} class={format!("edge edge-{}", edge.name())}>
                <div class="edge-strip">
                    for station in at(edge) {
                        <Station key={station.seat.index()} station={station.clone()} {stage} {send} />
                    }
                </div>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct StationProps {
    station: model::Station,
    stage: &'static str,
    send: Callback<Intent>,
}

#[component]
fn Station(
    &StationProps {
        ref station,
        stage,
        ref send,
    }: &StationProps,
) -> Html {
    let words = use_words();
    let (seat, colour) = (station.seat, words.player(station.seat).colour);
    let is_due = !station.dock.buttons.is_empty();
    html! {
        <section class={classes!("station", format!("colour-{}", colour.name()), is_due.then_some("due"))}
            aria-label={words.name(seat).to_owned()}>
            <button class="station-owner" title={t!(words.language, "seating")}
                onclick={send.reform(|_| Intent::Open(Sheet::Seating))}>
                { badge(colour) }
                <bdi>{ words.name(seat) }</bdi>
                <Counter amount={station.balance} />
            </button>
            <Dock dock={station.dock.clone()} {stage} is_at_edge=true {send} />
            <Peek {seat} is_enabled={station.may_peek} is_open={station.tray.is_some()} {send} />
            if let Some(peeked) = &station.tray {
                { tray(&words, peeked, send) }
            }
        </section>
    }
}

fn tray(words: &Words, tray: &Tray, send: &Callback<Intent>) -> Html {
    let language = words.language;
    let trial = tray.itinerary.as_ref().and_then(|tour| tour.trial);
    html! {
        <div class="tray">
            <div class="tray-map">
                <Map edition={words.edition()} scene={Rc::new(tray.scene.clone())} picture=true
                    label={t!(language, "peek-map")} />
            </div>
            <div class="tray-cards" tabindex="0">
                if !tray.limits.is_empty() {
                    { trial.map(|appraisal| html! { <Appraisal {appraisal} /> }) }
                    <h2 class="caption">{ t!(language, "limit") }</h2>
                    <div class="prices">{ buttons(&tray.limits, send) }</div>
                    <p class="price-key muted">{ t!(language, "price-key-own") }</p>
                }
                <Hand hand={tray.hand.clone()} send={send.clone()} />
                { tray.itinerary.clone().map(|itinerary| html! { <Itinerary {itinerary} {send} /> }) }
                { tray.market.clone().map(|market| html! { <Market {market} send={send.clone()} /> }) }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PeekProps {
    seat: Seat,
    is_enabled: bool,
    is_open: bool,
    send: Callback<Intent>,
}

/// A tap opens the hand and another closes it. Holding shows it until the finger lifts.
#[component]
fn Peek(
    &PeekProps {
        seat,
        is_enabled,
        is_open,
        ref send,
    }: &PeekProps,
) -> Html {
    let words = use_words();
    let (timer, is_held) = (use_mut_ref(|| None), use_mut_ref(|| false));
    let onpointerdown = {
        let (timer, is_held, send) = (timer.clone(), is_held.clone(), send.clone());
        move |_| {
            let (held, send) = (is_held.clone(), send.clone());
            let hold = move || {
                held.replace(true);
                send.emit(Intent::Look(seat));
            };
            is_held.replace(false);
            timer.replace((!is_open).then(|| Timeout::new(HOLD_MILLISECONDS, hold)));
        }
    };
    let lift = {
        let (is_held, send) = (is_held.clone(), send.clone());
        Callback::from(move |_: PointerEvent| {
            timer.take();
            if *is_held.borrow() {
                send.emit(Intent::Hide);
            }
        })
    };
    let onclick = {
        let send = send.clone();
        move |click: MouseEvent| {
            // The click that ends a hold has nothing left to do. A key's has a count of 0.
            if !(is_held.take() && click.detail() > 0) {
                send.emit(if is_open {
                    Intent::Hide
                } else {
                    Intent::Look(seat)
                });
            }
        }
    };
    html! {
        <button class="button station-peek" aria-pressed={is_open.to_string()}
            aria-label={t!(words.language, "peek-at-edge", name = words.name(seat))}
            aria-disabled={(!is_enabled).then_some("true")} {onclick} {onpointerdown}
            onpointerup={&lift} onpointercancel={&lift} onpointerleave={&lift}>
            { icon(if is_open { "eye-off" } else { "eye" }) }
        </button>
    }
}
