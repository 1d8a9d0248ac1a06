//! The panels beside the map: the players, the market and the hand.

use kamionem::{Action, ContractId, Hands, Phase, RuleError, Seat, Step, Variant};
use yew::prelude::*;

use super::button::buttons;
use super::coach::{self, Perch};
use super::intent::{Intent, Sheet, Tab};
use super::session::Stage;
use super::ui::Ui;
use super::{auction, recap::recap};
use crate::controls::{badge, banknotes, icon, rig};
use crate::services::language::ambient::{money, number, refusal, t};
use crate::widgets::{ladder, market_head, roster, standings};

pub fn side(ui: &Ui) -> Html {
    let outcome = ui
        .sight
        .view
        .outcome()
        .filter(|_| ui.stage != Stage::Showing);
    let whole = match (ui.stage, outcome) {
        (Stage::Auction(under_way), _) => auction::panel(ui, under_way),
        (_, Some(outcome)) => standings(ui.sight, &outcome),
        _ => return panels(ui),
    };
    html! {
        <div key={ui.stage.name()} class="table-side whole" tabindex="0" role="group"
            aria-label={t!("side")}>
            { whole }
        </div>
    }
}

fn panels(ui: &Ui) -> Html {
    let on_open = ui.send.reform(|seat| Intent::Open(Sheet::Player(seat)));
    let is_recap = matches!(
        ui.stage,
        Stage::Curtain(_) | Stage::Paused | Stage::Watching
    );
    let third = if is_recap {
        ("log", t!("tab-recap"))
    } else {
        ("hand", t!("tab-hand"))
    };
    let panels = [
        (
            Tab::Players,
            "players",
            ("people", t!("tab-players")),
            roster(ui.sight, Some(&on_open)),
        ),
        (Tab::Market, "market", ("gavel", t!("market")), market(ui)),
        (Tab::Hand, "hand", third, private_panel(ui)),
    ];
    let tabs = panels.iter().map(|(tab, _, (picture, label), _)| {
        ui.button(label.clone(), Intent::Tab(*tab))
            .icon(picture)
            .class("quiet")
            .pressed(ui.desk.tab == *tab)
    });
    html! {
        <div class="table-side">
            <div class="side-tabs">{ buttons(tabs) }</div>
            for (tab, name, (_, label), content) in panels {
                <section class={classes!("side-panel", name, (ui.desk.tab == tab).then_some("open"))}
                    aria-label={label} tabindex="0">
                    { content }
                </section>
            }
        </div>
    }
}

fn market(ui: &Ui) -> Html {
    let view = ui.sight.view;
    html! {
        <>
            { market_head(view) }
            { coach::bubble(ui, Perch::Market) }
            <ul class="market-cards">
                for &contract in view.market() {
                    <li>
                        { ui.note(contract) }
                        if ui.desk.selected == Some(contract) {
                            <div class="opening">{ opening(ui, contract) }</div>
                        }
                    </li>
                }
            </ul>
        </>
    }
}

/// The prices at which an auction can be opened, or why it cannot.
fn opening(ui: &Ui, contract: ContractId) -> Html {
    let verdict = ui.decider().ok_or(RuleError::NotToAct).and_then(|seat| {
        ui.session.choices_of(seat).check(Action::Open {
            contract,
            step: Step::FIRST,
        })?;
        Ok(seat)
    });
    let seat = match verdict {
        Ok(seat) => seat,
        Err(cause) => {
            let is_a_matter_of_time = matches!(cause, RuleError::NotToAct | RuleError::WrongPhase);
            let why = if is_a_matter_of_time {
                t!("market-not-now")
            } else {
                refusal(cause)
            };
            return html! { <>{ ladder(ui.sight, contract, None) }<p class="muted">{ why }</p></> };
        }
    };
    let view = ui.session.choices_of(seat);
    let steps = Step::ALL
        .into_iter()
        .filter(|&step| view.check(Action::Open { contract, step }).is_ok());
    let price =
        |step| auction::price_button(ui, seat, Action::Open { contract, step }, contract, step);
    let key = if view.rules().variant == Variant::Simple {
        "market-buy"
    } else {
        "market-open"
    };
    html! {
        <>
            <p class="muted">{ t!(key) }</p>
            <div class="prices">
                { buttons(steps.map(price)) }
            </div>
            <p class="price-key muted">{ t!("price-key-credit") }</p>
        </>
    }
}

fn private_panel(ui: &Ui) -> Html {
    match (ui.stage, ui.sight.view.seat()) {
        (Stage::Curtain(seat), _) => recap(ui, Some(seat)),
        (Stage::Paused | Stage::Watching, _) => recap(ui, None),
        _ if ui.sight.view.phase() == Phase::Place => {
            html! { <p class="muted">{ t!("hand-not-dealt") }</p> }
        }
        (Stage::Dealt, Some(seat)) if ui.session.hands() == Hands::Open => {
            html! { <>{ hand(ui, seat) }{ peeking(ui) }</> }
        }
        (_, Some(seat)) => html! { <>{ hand(ui, seat) }{ purse(ui, seat) }</> },
        (_, None) => peeking(ui),
    }
}

/// What `seat` has aboard and in hand. The screen must be showing its view.
pub fn hand(ui: &Ui, seat: Seat) -> Html {
    let view = ui.sight.view;
    let can_hide = ui.session.looking().is_some() && !matches!(ui.stage, Stage::FirstLook(_));
    let hide = ui.button(t!("hide-hand"), Intent::Look(None));
    let aboard = view[seat].carrying;
    html! {
        <>
            <div class="panel-head">
                <h2 class="caption">
                    { badge(ui.sight.player(seat).colour) }
                    { t!("hand-of", name = ui.sight.name(seat)) }
                </h2>
                if can_hide {
                    { hide.icon_only("eye-off").class("quiet").html() }
                }
            </div>
            if view[seat].is_idle() {
                <p class="muted">{ t!("hand-empty") }</p>
            }
            <ul class="hand-cards">
                for contract in aboard.iter().chain(view.hand().iter()) {
                    <li>{ ui.note(contract) }</li>
                }
            </ul>
        </>
    }
}

/// The player's own lorry and notes, as they would lie in front of them.
fn purse(ui: &Ui, seat: Seat) -> Html {
    let haulier = &ui.sight.view[seat];
    let trailers: Vec<_> = haulier.trailers().collect();
    html! {
        <div class="purse">
            { rig(ui.sight.player(seat).colour, &trailers) }
            <span class="purse-figures">
                <b class="figure">{ money(haulier.balance.hp()) }</b>
                { t!("status-load", used = haulier.crates, room = haulier.capacity()) }
            </span>
            { banknotes(haulier.balance.hp()) }
        </div>
    }
}

/// A button for each person to see their own hand.
fn peeking(ui: &Ui) -> Html {
    let peek = |seat| {
        let name = ui.sight.name(seat);
        ui.button(name.to_owned(), Intent::Look(Some(seat)))
            .picture(badge(ui.sight.player(seat).colour))
            .spoken(t!(
                "peek-as",
                name = name,
                count = number(ui.sight.view[seat].hand_size)
            ))
    };
    // While the device changes hands, the next tap is the curtain's.
    let is_changing_hands =
        ui.session.hands() == Hands::Passed && ui.session.people().contains(ui.sight.view.turn());
    if is_changing_hands && !matches!(ui.stage, Stage::Offer(..)) || ui.session.people().is_empty()
    {
        return Html::default();
    }
    html! {
        <>
            <div class="panel-head"><h2 class="caption">{ icon("eye") }{ t!("peek") }</h2></div>
            <div class="peeks">{ buttons(ui.session.people().iter().map(peek)) }</div>
        </>
    }
}
