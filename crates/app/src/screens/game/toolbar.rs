//! The bar over the map: the round, what is coming, and the tools.

use kamionem::{Ending, Phase, Seat, Variant};
use yew::prelude::*;

use super::button::{Button, buttons};
use super::intent::{Intent, Sheet};
use super::session::Stage;
use super::ui::Ui;
use crate::browser::update;
use crate::controls::icon;
use crate::services::language::ambient::t;
use crate::services::route::Route;

/// An ending is announced this many rounds ahead.
const WARNING_ROUNDS: u32 = 3;

pub fn toolbar(ui: &Ui, update_is_ready: bool) -> Html {
    let view = ui.sight.view;
    let tool = |label, picture, intent| ui.button(label, intent).icon_only(picture).class("quiet");
    let mut tools = Vec::new();
    if view.rules().variant != Variant::Simple {
        tools.push(tool(
            t!("trailers"),
            "trailer",
            Intent::Open(Sheet::Trailers),
        ));
    }
    if ui.script.is_none() {
        // The tools are ranged right. Coming after Undo, Redo would appear under the finger that undid.
        if ui.session.game().can_redo().is_some() {
            tools.push(tool(t!("redo"), "redo", Intent::Redo));
        }
        tools.push(tool(t!("undo"), "undo", Intent::Undo).enabled(ui.session.can_undo()));
        let advisee = advisee(ui);
        tools.push(
            tool(
                t!("hint"),
                "hint",
                Intent::Hint(advisee.unwrap_or(Seat::FIRST)),
            )
            .enabled(advisee.is_some()),
        );
    }
    tools.push(tool(t!("ledger"), "ledger", Intent::Open(Sheet::Ledger)));
    tools.push(tool(t!("log"), "log", Intent::Open(Sheet::Log)));
    tools.push(help(ui).icon_only("help").class("quiet").class("roomy"));
    let is_between_turns = matches!(
        view.phase(),
        Phase::BeforeRoll | Phase::Place | Phase::Over(_)
    );
    html! {
        <header class="toolbar">
            { tool(t!("menu"), "menu", Intent::Open(Sheet::Menu)).html() }
            <h1>{ t!("round", number = view.round()) }</h1>
            <div class="notices">
                if let Some(ending) = coming_end(ui) {
                    <p class="chip bad">{ icon("clock") }{ ending }</p>
                }
                if update_is_ready && is_between_turns {
                    <button class="button" data-update="" onclick={|_| update::apply()}>
                        { t!("home-update") }
                    </button>
                }
            </div>
            { buttons(tools) }
            { ui.coach.map(|coach| coach.tools.clone()) }
        </header>
    }
}

/// The way to the section of the rules that the present decision belongs to.
pub fn help(ui: &Ui) -> Button {
    let section = match ui.sight.view.phase() {
        Phase::Place => "setup",
        Phase::Move(_) => "moving",
        Phase::Auction(_) => "auctions",
        Phase::Offer(_) => "cargo",
        Phase::Detour => "signs",
        Phase::Over(_) => "end",
        _ => "turn",
    };
    Button::new(
        t!("home-rules"),
        Some(Route::Rules(Some(section.into())).callback()),
    )
}

/// Who may ask for a hint. It draws on the hand, so that must be showing.
fn advisee(ui: &Ui) -> Option<Seat> {
    let view = ui.sight.view;
    match ui.stage {
        Stage::Deciding(seat) if view.phase() == Phase::Place => Some(seat),
        _ if matches!(view.phase(), Phase::Die { .. }) => None,
        Stage::Deciding(_) | Stage::Auction(_) | Stage::Offer(..) => {
            view.seat().filter(|&seat| view.to_act().contains(seat))
        }
        _ => None,
    }
}

fn coming_end(ui: &Ui) -> Option<String> {
    let view = ui.sight.view;
    let horizon = WARNING_ROUNDS * view.seats().len() as u32;
    match view.countdown() {
        Some(clock) if clock.ending == Ending::LastCardUnsold => {
            Some(t!("clock-last-card", count = clock.turns_left))
        }
        Some(clock) if clock.turns_left <= horizon => {
            Some(t!("clock-standstill", count = clock.turns_left))
        }
        Some(_) if view.market().is_empty() => Some(t!("clock-market-empty")),
        _ => None,
    }
}
