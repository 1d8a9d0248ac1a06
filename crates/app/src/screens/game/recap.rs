//! What has just happened, for those who were not looking.

use kamionem::{Action, Entry, Event, Seat};
use yew::prelude::*;

use super::ui::Ui;
use crate::services::language::ambient::t;
use crate::widgets::Detail;

const MOST_IN_A_RECAP: usize = 30;
const IN_A_SHORT_RECAP: usize = 8;
/// About two lines of the dock on a phone.
const HEADLINE_LENGTH: usize = 110;

fn fresh_events<'a>(ui: &'a Ui) -> &'a [Event] {
    ui.session
        .shown()
        .events()
        .get(ui.desk.news_from..)
        .unwrap_or_default()
}

/// The latest news that fits on a line or two.
pub fn headline(ui: &Ui) -> String {
    let mut line = String::new();
    for sentence in fresh_events(ui)
        .iter()
        .rev()
        .filter_map(|event| ui.sight.sentence(event, Detail::Headlines))
    {
        if !line.is_empty() && line.chars().count() + sentence.chars().count() > HEADLINE_LENGTH {
            break;
        }
        line = format!("{sentence} {line}");
    }
    line
}

/// Every fresh event, for screen readers. Each is read out once, when it is added.
pub fn announcements(ui: &Ui) -> Html {
    let numbered = fresh_events(ui)
        .iter()
        .enumerate()
        .rev()
        .take(MOST_IN_A_RECAP * 2)
        .rev();
    let spoken = numbered.filter_map(|(index, event)| {
        let sentence = match *event {
            Event::TurnBegan { seat, .. } => t!("prompt-on-turn", name = ui.sight.name(seat)),
            _ => ui.sight.sentence(event, Detail::Everything)?,
        };
        Some(html! { <p key={ui.desk.news_from + index}>{ sentence }</p> })
    });
    html! {
        <div class="visually-hidden" role="log" aria-live="polite" aria-label={t!("log")}>
            { spoken.collect::<Html>() }
        </div>
    }
}

/// What happened since `seat` last ended a turn, or else the last few things.
pub fn recap(ui: &Ui, seat: Option<Seat>) -> Html {
    let ends_own_turn = |entry| match entry {
        Entry::Action {
            seat: actor,
            action,
            ..
        } => action == Action::EndTurn && Some(actor) == seat,
        _ => false,
    };
    let moments = ui
        .session
        .shown()
        .history()
        .rev()
        .take_while(|moment| !ends_own_turn(moment.entry));
    let events = moments.flat_map(|moment| moment.events.iter().rev());
    let (title, detail, most) = match seat {
        Some(_) => (t!("recap-since"), Detail::Recap, MOST_IN_A_RECAP),
        None => (t!("recap-latest"), Detail::Everything, IN_A_SHORT_RECAP),
    };
    let sentences: Vec<_> = events
        .filter_map(|event| ui.sight.sentence(event, detail))
        .take(most)
        .collect();
    html! {
        <>
            <h2 class="caption">{ title }</h2>
            if sentences.is_empty() {
                <p class="muted">{ t!("recap-nothing") }</p>
            }
            <ul class="recap">
                for sentence in sentences.into_iter().rev() {
                    <li>{ sentence }</li>
                }
            </ul>
        </>
    }
}
