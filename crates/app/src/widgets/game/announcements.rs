//! What screen readers are told as it happens.

use kamionem::{Event, SeatSet};
use kamionem_session::lesson::Coach;
use kamionem_session::model;
use yew::prelude::*;

use crate::services::language::t;
use crate::services::words::{coach_sentence, use_words};

#[derive(PartialEq, Properties)]
pub struct AnnouncementsProps {
    pub announcements: model::Announcements,
    pub winners: Option<SeatSet>,
    pub coach: Option<Coach>,
}

/// Each event is read out once, when it is added.
#[component]
pub fn Announcements(
    AnnouncementsProps {
        announcements,
        winners,
        coach,
    }: &AnnouncementsProps,
) -> Html {
    let words = use_words();
    let language = words.language;
    html! {
        <>
            <div class="visually-hidden" role="log" aria-live="polite" aria-label={t!(language, "log")}>
                for &(number, event) in &announcements.0 {
                    <Announcement key={number} {event} />
                }
                if let Some(winners) = *winners {
                    <p>{ words.about("standings-winner", winners) }</p>
                }
            </div>
            if let Some(coach) = coach {
                <p class="visually-hidden" aria-live="polite">{ coach_sentence(language, *coach) }</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AnnouncementProps {
    event: Event,
}

#[component]
fn Announcement(AnnouncementProps { event }: &AnnouncementProps) -> Html {
    let words = use_words();
    let sentence = match *event {
        Event::TurnBegan { seat, .. } => Some(t!(
            words.language,
            "prompt-on-turn",
            name = words.name(seat)
        )),
        _ => words.sentence(event),
    };
    html! { <p>{ sentence }</p> }
}
