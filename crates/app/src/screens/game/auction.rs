//! An auction: one public screen with a line for every seat.

use kamionem::{Action, Auction, ContractId, Seat, SeatSet, Step};
use yew::prelude::*;

use super::button::{Button, buttons};
use super::coach::{self, Perch};
use super::intent::Intent;
use super::session::Session;
use super::side::hand;
use super::ui::Ui;
use crate::controls::icon;
use crate::services::language::ambient::{list, money, number, signed_money, t};
use crate::widgets::{ladder, status_chips};

pub fn sentence(ui: &Ui, auction: Auction) -> String {
    let price = money(
        ui.sight.view.edition()[auction.contract]
            .price(auction.step)
            .hp(),
    );
    let leader = ui.sight.name(auction.leader);
    match ui.sight.view.may_match() {
        Some(opener) => t!(
            "auction-may-match",
            leader = leader,
            price = price,
            opener = ui.sight.name(opener)
        ),
        None => t!("auction-leads", leader = leader, price = price),
    }
}

/// The people for whom "Nobody bids more" passes. An opener who may match always answers alone.
pub fn silent_bidders(session: &Session) -> SeatSet {
    let view = session.game().view(None);
    let awaited = view.to_act().iter().filter(|_| view.auction().is_some());
    awaited
        .filter(|&seat| session.people().contains(seat) && view.may_match() != Some(seat))
        .collect()
}

/// The buttons that belong to the whole table, or to the only person at it.
pub fn shared_buttons(ui: &Ui) -> Vec<Button> {
    let (people, silent) = (ui.session.people(), silent_bidders(ui.session));
    let awaited = ui
        .sight
        .view
        .to_act()
        .iter()
        .find(|&seat| people.contains(seat));
    let (Some(auction), Some(awaited), None) = (ui.sight.view.auction(), awaited, ui.script) else {
        return Vec::new();
    };
    if people.len() == 1 {
        return bids(ui, auction, awaited)
            .into_iter()
            .chain(sit_out(ui, awaited))
            .collect();
    }
    let hide = ui
        .button(t!("hide-hand"), Intent::Look(None))
        .icon("eye-off")
        .class("primary");
    let hide = ui.session.looking().map(|_| hide);
    let Some(first) = silent.first() else {
        return hide.into_iter().collect();
    };
    let computers_have_answered = ui
        .sight
        .view
        .to_act()
        .iter()
        .all(|seat| people.contains(seat));
    let names: Vec<_> = silent.iter().map(|seat| ui.sight.name(seat)).collect();
    let detail = match (computers_have_answered, ui.session.looking()) {
        (false, _) => t!("auction-awaits-computers"),
        (_, Some(_)) => t!("auction-awaits-peeker"),
        _ => t!("auction-passing", count = names.len(), names = list(&names)),
    };
    let nobody = ui
        .button(t!("auction-nobody"), Intent::NobodyBids)
        .plays(first, ui.json(Action::Pass));
    let is_due = computers_have_answered && hide.is_none();
    let nobody = nobody
        .icon("gavel")
        .detail(detail)
        .class("primary")
        .enabled(is_due);
    hide.into_iter().chain([nobody]).collect()
}

fn sit_out(ui: &Ui, seat: Seat) -> Option<Button> {
    let button = || {
        ui.button(t!("auction-sit-out"), Intent::SitOut(seat, true))
            .icon("pause")
    };
    (seat != ui.sight.view.turn()).then(button)
}

pub fn panel(ui: &Ui, auction: Auction) -> Html {
    let view = ui.sight.view;
    let peeker = ui.session.looking();
    html! {
        <section class="auction" aria-label={t!("auction")}>
            <div class="auction-lot">
                <h2 class="caption">{ icon("gavel") }{ t!("auction") }</h2>
                { ui.note(auction.contract) }
                { ladder(ui.sight, auction.contract, Some(auction.step)) }
            </div>
            { coach::bubble(ui, Perch::Auction) }
            <ul class="bidders">
                for seat in view.seats().iter().filter(|&seat| peeker.is_none_or(|peeker| peeker == seat)) {
                    { bidder(ui, auction, seat) }
                }
            </ul>
            <p class="price-key muted">{ t!("price-key") }</p>
            if let Some(seat) = view.seat().filter(|_| peeker.is_some() || ui.session.people().len() == 1) {
                <div class="auction-hand">{ hand(ui, seat) }</div>
            }
        </section>
    }
}

fn bidder(ui: &Ui, auction: Auction, seat: Seat) -> Html {
    let view = ui.sight.view;
    let (haulier, contract) = (&view[seat], &view.edition()[auction.contract]);
    let way = haulier
        .space
        .and_then(|space| view.open_way(space, contract.from));
    let steps = way.map_or_else(
        || t!("way-closed"),
        |way| t!("auction-steps", count = way.len()),
    );
    let is_out = auction.passed.contains(seat);
    let is_leader = seat == auction.leader;
    let offered = bids(ui, auction, seat);
    let standing = if is_out {
        Some(("chip", t!("auction-out")))
    } else if offered.is_empty() {
        let profit = signed_money(profit(ui, seat, auction.contract, auction.step));
        Some(if is_leader {
            ("chip good", t!("auction-leader", profit = profit))
        } else {
            ("chip", t!("auction-profit", profit = profit))
        })
    } else {
        None
    };
    let class = classes!(
        "bidder",
        format!("colour-{}", ui.sight.player(seat).colour.name()),
        is_leader.then_some("leader"),
        is_out.then_some("out")
    );
    html! {
        <li {class}>
            { ui.sight.name_tag(seat) }
            <span class="bidder-facts">
                <b class={classes!("figure", (haulier.balance.hp() < 0).then_some("bad"))}>
                    { money(haulier.balance.hp()) }
                </b>
                <span class={classes!((haulier.free_room() < contract.cargo).then_some("bad"))}>
                    { t!("auction-room", count = haulier.free_room()) }
                </span>
                <span>{ steps }</span>
            </span>
            { status_chips(ui.sight, seat) }
            if let Some((class, words)) = standing {
                <span {class}>{ words }</span>
            }
            if !offered.is_empty() {
                <div class="prices">{ buttons(offered) }</div>
            }
        </li>
    }
}

fn bids(ui: &Ui, auction: Auction, seat: Seat) -> Vec<Button> {
    let people = ui.session.people();
    let actions = ui.session.choices_of(seat).legal_actions();
    if !people.contains(seat) || actions.is_empty() {
        return Vec::new();
    }
    let name = ui.sight.name(seat);
    let mut buttons = Vec::new();
    if people.len() > 1 && ui.session.looking().is_none() {
        let label = t!(
            "peek-as",
            name = name,
            count = number(ui.sight.view[seat].hand_size)
        );
        buttons.push(
            ui.button(label, Intent::Look(Some(seat)))
                .icon_only("eye")
                .class("quiet"),
        );
    }
    for action in actions {
        if let Action::Bid { step } = action {
            buttons.push(price_button(ui, seat, action, auction.contract, step));
        }
    }
    buttons.push(
        ui.action(t!("auction-pass"), seat, Action::Pass)
            .spoken(t!("auction-pass-as", name = name))
            .class("pass"),
    );
    if people.len() > 1 && ui.session.looking() == Some(seat) {
        buttons.extend(sit_out(ui, seat).map(|button| button.class("wide")));
    }
    buttons
}

/// What delivering would leave of the pay, after the price and any credit.
fn profit(ui: &Ui, seat: Seat, contract: ContractId, step: Step) -> i64 {
    let contract = &ui.sight.view.edition()[contract];
    let price = contract.price(step);
    (contract.pays - price - ui.sight.view[seat].purchase(price).credit).hp()
}

/// A price to bid, with the profit that it would leave.
pub fn price_button(
    ui: &Ui,
    seat: Seat,
    action: Action,
    contract: ContractId,
    step: Step,
) -> Button {
    let price = ui.sight.view.edition()[contract].price(step);
    let profit = profit(ui, seat, contract, step);
    let is_on_credit = ui.sight.view[seat].purchase(price).is_on_credit();
    let key = if is_on_credit {
        "price-spoken-credit"
    } else {
        "price-spoken"
    };
    let sign = if profit > 0 { "+" } else { "" };
    ui.action(number(price.hp()), seat, action)
        .detail(format!("{sign}{}", number(profit)))
        .spoken(t!(
            key,
            name = ui.sight.name(seat),
            price = money(price.hp()),
            profit = signed_money(profit)
        ))
        .class("price")
        .class_if(is_on_credit, "on-credit")
        .class_if(profit <= 0, "at-a-loss")
}
