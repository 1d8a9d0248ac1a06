//! The strip under the map: one sentence on who must do what, and the buttons to do it.

use kamionem::{Event, Seat};
use kamionem_session::Intent;
use kamionem_session::lesson::Coach;
use kamionem_session::model::{self, Label, Note, Picture, Prompt, Task};
use yew::prelude::*;

use crate::controls::badge;
use crate::services::language::t;
use crate::services::words::{Words, coach_sentence, use_words};
use crate::widgets::button::buttons;
use crate::widgets::picture::picture;

/// About two lines of the dock on a phone.
const NEWS_LENGTH: usize = 90;

#[derive(PartialEq, Properties)]
pub struct DockProps {
    pub dock: model::Dock,
    pub stage: &'static str,
    #[prop_or_default]
    pub coach: Option<Coach>,
    /// There it is one of several, and far from the auction's ladder.
    #[prop_or_default]
    pub is_at_edge: bool,
    pub send: Callback<Intent>,
}

#[component]
pub fn Dock(
    &DockProps {
        ref dock,
        stage,
        coach,
        is_at_edge,
        ref send,
    }: &DockProps,
) -> Html {
    let words = use_words();
    let colour = words.player(dock.seat).colour;
    let is_anyones = dock.picture != Picture::None;
    // Styling by the screen's own `data-stage` would restyle every button and badge on it.
    let class = classes!(
        "dock",
        format!("dock-{stage}"),
        is_anyones.then(|| format!("colour-{}", colour.name()))
    );
    let is_coached = dock.prompt == Prompt::Coach;
    let sentence = match coach.filter(|_| is_coached) {
        Some(coach) => coach_sentence(words.language, coach).unwrap_or_default(),
        None => sentence(&words, dock.seat, dock.prompt, is_at_edge),
    };
    html! {
        <div {class} role={(!is_at_edge).then_some("region")}
            aria-label={(!is_at_edge).then(|| t!(words.language, "dock"))}>
            <div class="dock-picture">
                { picture(&words, &dock.picture).or_else(|| is_anyones.then(|| badge(colour))) }
            </div>
            <div class={classes!("dock-words", is_coached.then_some("coach"))} tabindex="0">
                <h2 class="dock-prompt" tabindex="-1">{ sentence }</h2>
                if !is_coached && (!is_at_edge || matches!(dock.note, Note::Hint(..))) {
                    <p class={classes!("dock-note", matches!(dock.note, Note::Hint(..)).then_some("advice"))}>
                        { note(&words, &dock.note) }
                    </p>
                }
            </div>
            // A button must not keep the focus while it turns into one of another stage.
            <div key={stage} class={classes!("dock-buttons", arrangement(&dock.buttons))}>
                { buttons(&dock.buttons, send) }
            </div>
        </div>
    }
}

/// The class for a row of buttons that needs a layout of its own.
fn arrangement(buttons: &[model::Button]) -> Option<&'static str> {
    match buttons.last()?.label {
        Label::Face(_) => Some("faces"),
        _ => (buttons.len() >= 4).then_some("crowded"),
    }
}

fn sentence(words: &Words, seat: Seat, prompt: Prompt, is_at_edge: bool) -> String {
    let (language, name) = (words.language, words.name(seat));
    let key = match prompt {
        Prompt::OnTurn | Prompt::Coach => "prompt-on-turn",
        Prompt::Paused => "prompt-paused",
        Prompt::Curtain => "prompt-curtain",
        Prompt::FirstLook => "prompt-first-look",
        Prompt::Dealt => "prompt-dealt",
        Prompt::Computers => "prompt-computers",
        Prompt::Rolling => "prompt-rolling",
        Prompt::Driving => "prompt-driving",
        Prompt::Delivering => "prompt-delivering",
        Prompt::Task(Task::Place) => "task-place",
        Prompt::Task(Task::Detour) => "task-detour",
        Prompt::Task(Task::Load) => "task-load",
        Prompt::Task(Task::FindWork) => "task-find-work",
        Prompt::Task(Task::Point) => "task-point",
        Prompt::Task(Task::Roll) => "task-roll",
        Prompt::Task(Task::EnterDie { of_two: false }) => "task-die",
        Prompt::Task(Task::EnterDie { of_two: true }) => "task-two-dice",
        Prompt::Task(Task::KeepDie) => "task-keep",
        Prompt::Task(Task::BuyOrEnd) => "task-buy-or-end",
        Prompt::Task(Task::End) => "task-end",
        Prompt::Task(Task::Move(count)) => {
            return t!(language, "task-move", name = name, count = count);
        }
        Prompt::Draws(card) => {
            return t!(
                language,
                "news-chance",
                name = name,
                effect = words.effect(card)
            );
        }
        Prompt::Offer(offer) => {
            return t!(
                language,
                "prompt-offer",
                name = name,
                terms = words.terms(offer)
            );
        }
        Prompt::Won(winners) if is_at_edge => return words.about("standings-winner", winners),
        Prompt::Won(_) => "prompt-over",
        Prompt::Leads {
            contract, price, ..
        } if is_at_edge => {
            let (price, route) = (language.money(price.hp()), words.route(contract));
            return t!(
                language,
                "auction-bids",
                leader = name,
                price = price,
                route = route
            );
        }
        Prompt::Leads {
            may_match: Some(opener),
            ..
        } => {
            return t!(
                language,
                "auction-may-match",
                leader = name,
                opener = words.name(opener)
            );
        }
        Prompt::Leads { contract, .. } => {
            let route = words.route(contract);
            return t!(language, "auction-leads", leader = name, route = route);
        }
    };
    t!(language, key, name = name)
}

fn note(words: &Words, note: &Note) -> String {
    match *note {
        Note::Hint(hint, at_auction) => words.hint(hint, at_auction),
        Note::CardText(card) => words.card(card).to_owned(),
        Note::Undone(seat) => t!(words.language, "undone", name = words.name(seat)),
        Note::CannotLoad(contract, cause) => format!(
            "{} · {}",
            words.route(contract),
            words.language.refusal(cause)
        ),
        Note::News(ref events) => latest_news(words, events),
    }
}

/// As many of the latest `events` as fit.
fn latest_news(words: &Words, events: &[Event]) -> String {
    let mut line = String::new();
    for sentence in events.iter().rev().filter_map(|event| words.brief(event)) {
        if !line.is_empty() && line.chars().count() + sentence.chars().count() > NEWS_LENGTH {
            break;
        }
        line = format!("{sentence} {line}");
    }
    line
}
