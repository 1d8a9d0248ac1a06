//! What has just happened, and the slider and buttons that move through the game.

use kamionem::Event as Happening;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::frame::Frame;
use super::{Message, Projector, SPEEDS};
use crate::controls::effect_picture;
use crate::controls::{die, icon};
use crate::services::language::ambient::t;
use crate::services::route::Route;

pub(super) fn controls(frame: &Frame, send: &Callback<Message>) -> Html {
    let projector = frame.projector;
    let round = t!(
        "replay-round",
        round = frame.sight().view.round(),
        rounds = projector.game.view(None).round()
    );
    let seek = send.reform(|input: InputEvent| {
        let slider: HtmlInputElement = input.target_unchecked_into();
        Message::Seek(slider.value_as_number() as usize)
    });
    // Never `disabled`, which would drop the focus at either end of the game.
    let button =
        |class: &'static str, face: Html, label: String, message: Message, is_off: bool| {
            html! {
                <button {class} aria-label={label} aria-disabled={is_off.then_some("true")}
                    onclick={send.reform(move |_| message)}>
                    { face }
                </button>
            }
        };
    let (play_icon, play_label) = if projector.playing {
        ("pause", t!("replay-pause"))
    } else {
        ("play", t!("replay-play"))
    };
    let speed = format!("{}×", SPEEDS[projector.speed]);
    html! {
        <div class="replay-controls">
            <div class="replay-story" tabindex="0" role="status"
                aria-live={if projector.playing { "off" } else { "polite" }}>
                { picture(frame) }
                <p>{ frame.story() }</p>
            </div>
            <input type="range" class="replay-slider" max={projector.timeline.last().to_string()} value={projector.stop.to_string()}
                aria-label={t!("replay-slider")} aria-valuetext={round.clone()} oninput={seek} />
            <span class="replay-round figure">{ round }</span>
            <div class="replay-buttons">
                { button(
                    "button square",
                    icon("step-back"),
                    t!("replay-back"),
                    Message::Back,
                    projector.stop == 0,
                ) }
                { button(
                    "button primary replay-play",
                    icon(play_icon),
                    play_label,
                    Message::PlayOrPause,
                    false,
                ) }
                { button(
                    "button square",
                    icon("step"),
                    t!("replay-forward"),
                    Message::Forward,
                    projector.is_at_end(),
                ) }
                { button(
                    "button quiet square",
                    speed.clone().into(),
                    t!("replay-speed", speed = speed),
                    Message::ChangeSpeed,
                    false,
                ) }
            </div>
            { way_on(projector, send) }
        </div>
    }
}

/// The latest card or roll.
fn picture(frame: &Frame) -> Option<Html> {
    frame.news.iter().rev().find_map(|event| match *event {
        Happening::ChanceDrawn { card, .. } => {
            Some(effect_picture(frame.projector.game.edition()[card].effect))
        }
        Happening::Rolled { pips, .. } => Some(die(pips.count())),
        _ => None,
    })
}

/// A copy of an unfinished game would give its secrets away, so only a finished one offers it.
fn way_on(projector: &Projector, send: &Callback<Message>) -> Html {
    let (picture, label, onclick) = match (projector.is_finished(), projector.is_at_end()) {
        (false, _) => (
            "truck",
            t!("replay-to-game"),
            Route::Game(projector.id).callback(),
        ),
        (true, true) => (
            "chart",
            t!("saved-review"),
            Route::Review(projector.id).callback(),
        ),
        (true, false) => (
            "truck",
            t!("replay-play-on"),
            send.reform(|_| Message::PlayOn),
        ),
    };
    html! { <button class="button replay-way-on" {onclick}>{ icon(picture) }{ label }</button> }
}
