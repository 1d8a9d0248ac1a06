//! Everything that has happened, turn by turn, and the way back to the start of a turn.

use kamionem::{Entry, Event, Seat};
use yew::prelude::*;

use crate::i18n::t;
use crate::pieces::Detail;
use crate::table::intent::{Intent, Sheet};
use crate::table::{session::Stage, ui::Ui};

/// The replay goes further back.
const MOST_TURNS: usize = 120;

/// A turn's heading, with how many entries of the history came before it.
struct Start {
    seat: Seat,
    round: u32,
    entries: usize,
}

pub fn log(ui: &Ui) -> Html {
    let mut turns = Vec::new();
    let mut sentences = Vec::new();
    for (index, moment) in ui.session.shown().history().enumerate().rev() {
        if turns.len() >= MOST_TURNS {
            break;
        }
        if let Entry::TakeBack { actions, .. } = moment.entry {
            sentences.push(t!("ledger-taken-back", count = actions));
        }
        for event in moment.events.iter().rev() {
            if let Event::TurnBegan { seat, round, .. } = *event {
                turns.push(turn(
                    ui,
                    Some(Start {
                        seat,
                        round,
                        entries: index + 1,
                    }),
                    std::mem::take(&mut sentences),
                ));
            }
            sentences.extend(ui.sight.sentence(event, Detail::Everything));
        }
    }
    let is_cut = turns.len() >= MOST_TURNS;
    turns.push(turn(
        ui,
        None,
        if is_cut {
            vec![t!("log-older")]
        } else {
            sentences
        },
    ));
    html! { <ol class="log">{ turns.into_iter().collect::<Html>() }</ol> }
}

/// `sentences` are latest first.
fn turn(ui: &Ui, start: Option<Start>, sentences: Vec<String>) -> Html {
    let may_take_back = ui.script.is_none() && ui.stage != Stage::Watching;
    let heading = start.map(|Start { seat, round, entries }| {
        let name = ui.sight.name(seat);
        let back = ui.button(t!("log-take-back", name = name, round = round), Intent::Open(Sheet::ConfirmTakeBack(entries)));
        html! {
            <div class="log-head">
                <h3>{ ui.sight.name_tag(seat) }<small class="muted">{ t!("round", number = round) }</small></h3>
                if may_take_back && entries < ui.session.game().history().len() {
                    { back.icon_only("undo").class("quiet").html() }
                }
            </div>
        }
    });
    let text: Vec<_> = sentences.into_iter().rev().collect();
    html! { <li>{ heading }<p>{ text.join(" ") }</p></li> }
}
