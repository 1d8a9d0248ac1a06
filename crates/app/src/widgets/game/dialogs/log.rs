//! Everything that has happened, turn by turn, and the way back to the start of a turn.

use kamionem_session::Intent;
use kamionem_session::model::{self, Detail, LogLine, LoggedTurn};
use yew::prelude::*;

use crate::controls::{icon_button, player_name};
use crate::services::language::t;
use crate::services::words::{Words, use_words};

#[derive(PartialEq, Properties)]
pub struct LogProps {
    pub log: model::Log,
    pub send: Callback<Intent>,
}

#[component]
pub fn Log(LogProps { log, send }: &LogProps) -> Html {
    let words = use_words();
    html! {
        <>
            if log.can_take_back {
                <p class="muted">{ t!(words.language, "log-note") }</p>
            }
            <ol class="log">
                for turn in &log.turns {
                    <li>
                        { heading(&words, turn, send) }
                        for &logged in &turn.lines {
                            { line(&words, logged) }
                        }
                    </li>
                }
            </ol>
            if log.has_older_turns {
                <p class="muted">{ t!(words.language, "log-older") }</p>
            }
        </>
    }
}

fn heading(words: &Words, turn: &LoggedTurn, send: &Callback<Intent>) -> Option<Html> {
    let (seat, round) = turn.heading?;
    let (language, name) = (words.language, words.name(seat));
    Some(html! {
        <div class="log-head">
            <h3>
                { player_name(name, words.player(seat).colour) }
                <small class="muted">{ t!(language, "round", number = round) }</small>
            </h3>
            if let Some(take_back) = turn.take_back {
                { icon_button(
                    "undo",
                    t!(language, "log-take-back", name = name, round = round),
                    send.reform(move |_| take_back),
                ) }
            }
        </div>
    })
}

fn line(words: &Words, line: LogLine) -> Html {
    let (is_headline, sentence) = match line {
        LogLine::Event(event) => (Detail::Headlines.tells(&event), words.sentence(&event)),
        LogLine::TakenBack(count) => (
            true,
            Some(t!(words.language, "ledger-taken-back", count = count)),
        ),
    };
    html! { <p class={if is_headline { "headline" } else { "muted" }}>{ sentence }</p> }
}
