//! Everything that has happened, turn by turn, and the way back to the start of a turn.

use kamionem::{Entry, Event, Seat};
use yew::prelude::*;

use crate::screens::game::intent::{Intent, Sheet};
use crate::screens::game::{session::Stage, ui::Ui};
use crate::services::language::ambient::t;
use crate::widgets::Detail;

/// The replay goes further back.
const MOST_TURNS: usize = 120;

/// A turn's heading, with how many entries of the history came before it.
struct Start {
    seat: Seat,
    round: u32,
    entries: usize,
}

pub fn log(ui: &Ui) -> Html {
    let (mut turns, mut lines) = (Vec::new(), Vec::new());
    for (index, moment) in ui.session.shown().history().enumerate().rev() {
        if turns.len() >= MOST_TURNS {
            lines = vec![line(t!("log-older"), Detail::Everything)];
            break;
        }
        if let Entry::TakeBack { actions, .. } = moment.entry {
            lines.push(line(
                t!("ledger-taken-back", count = actions),
                Detail::Headlines,
            ));
        }
        // Passes would drown the rest, and a sale says that everyone else has passed.
        for event in moment
            .events
            .iter()
            .rev()
            .filter(|event| !matches!(event, Event::Passed { .. }))
        {
            if let Event::TurnBegan { seat, round, .. } = *event {
                let start = Start {
                    seat,
                    round,
                    entries: index + 1,
                };
                turns.push(turn(heading(ui, start), std::mem::take(&mut lines)));
            }
            let sentence = ui.sight.sentence(event, Detail::Everything);
            lines.extend(sentence.map(|sentence| line(sentence, Detail::of(event))));
        }
    }
    turns.push(turn(Html::default(), lines));
    html! {
        <>
            if may_take_back(ui) {
                <p class="muted">{ t!("log-note") }</p>
            }
            <ol class="log">{ turns.into_iter().collect::<Html>() }</ol>
        </>
    }
}

fn may_take_back(ui: &Ui) -> bool {
    ui.script.is_none() && ui.stage != Stage::Watching
}

fn line(sentence: String, detail: Detail) -> Html {
    let class = if detail == Detail::Headlines {
        "headline"
    } else {
        "muted"
    };
    html! { <p {class}>{ sentence }</p> }
}

/// `lines` are latest first.
fn turn(heading: Html, lines: Vec<Html>) -> Html {
    html! { <li>{ heading }{ lines.into_iter().rev().collect::<Html>() }</li> }
}

fn heading(
    ui: &Ui,
    Start {
        seat,
        round,
        entries,
    }: Start,
) -> Html {
    let label = t!("log-take-back", name = ui.sight.name(seat), round = round);
    let back = ui.button(label, Intent::Open(Sheet::ConfirmTakeBack(entries)));
    html! {
        <div class="log-head">
            <h3>
                { ui.sight.name_tag(seat) }
                <small class="muted">{ t!("round", number = round) }</small>
            </h3>
            if may_take_back(ui) && entries < ui.session.game().history().len() {
                { back.icon_only("undo").class("quiet").html() }
            }
        </div>
    }
}
