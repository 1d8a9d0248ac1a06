//! A chance card, turned up for a person to read.

use kamionem::{ChanceId, Effect, Event, Seat};
use yew::prelude::*;

use crate::controls::Dialog;
use crate::controls::effect_picture;
use crate::screens::game::{intent::Intent, ui::Ui};
use crate::services::language::ambient::{signed_money, t};
use crate::widgets::words;

pub fn card(ui: &Ui, seat: Seat, id: ChanceId) -> Html {
    let card = &ui.sight.view.edition()[id];
    let events = ui
        .session
        .game()
        .history()
        .next_back()
        .map_or(&[][..], |moment| moment.events);
    let total = events.iter().find_map(|event| match *event {
        Event::Paid {
            seat: payee,
            amount,
            ..
        } if payee == seat => Some(amount.hp()),
        _ => None,
    });
    let outcome = match card.effect {
        Effect::CashPerCargo { .. } | Effect::CashFromEach { .. } => Some(t!(
            "chance-total",
            amount = signed_money(total.unwrap_or(0))
        )),
        _ => events
            .iter()
            .any(|event| matches!(event, Event::ChanceVoid { .. }))
            .then(|| t!("news-chance-void")),
    };
    let is_setback = card.effect == Effect::MissTurn || total.is_some_and(|total| total < 0);
    let class = classes!("chance-card", is_setback.then_some("setback"));
    let actions = html! {
        <button class="button primary large wide" data-next="" autofocus=true
            onclick={ui.on(Intent::CardRead)}>
            { t!("chance-read") }
        </button>
    };
    html! {
        <Dialog key="chance" title={t!("chance")} {class}
            on_close={ui.on(Intent::CardRead)} {actions}>
            { ui.sight.name_tag(seat) }
            { effect_picture(card.effect) }
            <p class="chance-text">{ words(&card.text) }</p>
            <p class="chance-effect">{ ui.sight.effect(id) }</p>
            if let Some(outcome) = outcome {
                <p>{ outcome }</p>
            }
        </Dialog>
    }
}
