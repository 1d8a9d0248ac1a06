//! The dialogs over the game screen.

mod chance;
mod log;
mod menu;
mod player;
mod trailers;

use kamionem::Hands;
use yew::prelude::*;

use super::button::buttons;
use super::driving::{course_buttons, courses, pickable_spaces};
use super::intent::{Intent, Sheet};
use super::session::Beat;
use super::ui::Ui;
use super::warnings::{question, warnings};
use crate::controls::{Confirm, Dialog};
use crate::services::language::ambient::t;
use crate::services::storage::GameId;
use crate::widgets::Ledger;
use crate::widgets::{ExportGame, HandsChoice};

/// The open dialog, or else a chance card that waits to be read.
pub fn sheet(ui: &Ui, id: Option<GameId>) -> Html {
    let game = ui.session.game();
    let Some(sheet) = ui.desk.sheet else {
        return match ui.session.beat() {
            Some(beat @ &Beat::Card(seat, card)) if beat.waits(game) => {
                chance::card(ui, seat, card)
            }
            _ => Html::default(),
        };
    };
    let by_consent = |title, detail, intent| {
        confirm(
            ui,
            (title, t!("consent-yes")),
            vec![detail, t!("consent")],
            intent,
        )
    };
    match sheet {
        Sheet::Menu => dialog(ui, t!("menu"), "", menu::menu(ui, id)),
        Sheet::Ledger => {
            let seat = ui.sight.view.seat().unwrap_or(ui.sight.view.turn());
            dialog(
                ui,
                t!("ledger"),
                "wide",
                html! { <Ledger game={ui.session.shown()} {seat} /> },
            )
        }
        Sheet::Log => dialog(ui, t!("log"), "wide", log::log(ui)),
        Sheet::Player(seat) => dialog(
            ui,
            ui.sight.name(seat).to_owned(),
            "",
            player::details(ui, seat),
        ),
        Sheet::Trailers => dialog(ui, t!("trailers"), "", trailers::yard(ui)),
        Sheet::Spaces => dialog(ui, t!("pick-from-list"), "wide", spaces(ui)),
        Sheet::Export => {
            html! { <ExportGame save={game.save()} on_close={ui.on(Intent::Close)} /> }
        }
        Sheet::Hands => {
            let on_choose = ui
                .send
                .reform(|hands| Intent::Open(Sheet::ConfirmHands(hands)));
            dialog(
                ui,
                t!("menu-hands"),
                "",
                html! { <HandsChoice hands={game.hands()} {on_choose} /> },
            )
        }
        Sheet::ConfirmAction(seat, action) => confirm(
            ui,
            question(action),
            warnings(ui.session, seat, action),
            Intent::Confirm(seat, action),
        ),
        Sheet::ConfirmHands(hands) => by_consent(
            t!("confirm-hands"),
            t!("confirm-hands-text", hands = hands_in_words(hands)),
            Intent::SetHands(hands),
        ),
        Sheet::ConfirmTakeBack(entries) => {
            let count = game.history().len().saturating_sub(entries);
            by_consent(
                t!("confirm-take-back"),
                t!("confirm-take-back-text", count = count),
                Intent::TakeBack(entries),
            )
        }
        Sheet::ConfirmFinish => by_consent(
            t!("confirm-finish"),
            t!("confirm-finish-text"),
            Intent::Finish,
        ),
    }
}

/// The key mounts each dialog anew, so that the focus starts over in it.
fn dialog(ui: &Ui, title: String, class: &'static str, content: Html) -> Html {
    html! {
        <Dialog key={title.clone()} title={title.clone()} {class} on_close={ui.on(Intent::Close)}>
            { content }
        </Dialog>
    }
}

fn confirm(
    ui: &Ui,
    (title, confirm): (String, String),
    reasons: Vec<String>,
    intent: Intent,
) -> Html {
    html! {
        <Confirm {title} {confirm} on_confirm={ui.on(intent)} on_cancel={ui.on(Intent::Close)}>
            for reason in reasons {
                <p>{ reason }</p>
            }
        </Confirm>
    }
}

fn spaces(ui: &Ui) -> Html {
    let Some(seat) = ui.decider() else {
        return Html::default();
    };
    let button = |(space, action)| {
        let is_yellow = ui.sight.view.edition().is_yellow(space);
        ui.action(ui.sight.place(space), seat, action)
            .detail(if is_yellow {
                t!("stop-draws")
            } else {
                String::new()
            })
    };
    let stops = course_buttons(ui, seat, &courses(ui, seat));
    let spaces = pickable_spaces(ui, seat).into_iter().map(button);
    html! { <div class="space-list">{ buttons(stops.into_iter().chain(spaces)) }</div> }
}

fn hands_in_words(hands: Hands) -> String {
    t!(match hands {
        Hands::Flat => "setup-hands-flat",
        Hands::Open => "setup-hands-open",
        _ => "setup-hands-passed",
    })
}
