//! All that is public about one player, and who drives for them.

use kamionem::{ContractSet, Hands, Level, Seat};
use yew::prelude::*;

use crate::controls::{Choice, Look, banknotes, choice_group, crates, rig, switch};
use crate::screens::game::{intent::Intent, session::Stage, ui::Ui};
use crate::services::language::ambient::{money, t};
use crate::widgets::status_chips;

pub fn details(ui: &Ui, seat: Seat) -> Html {
    let (player, haulier) = (ui.sight.player(seat), &ui.sight.view[seat]);
    let trailers: Vec<_> = haulier.trailers().collect();
    let is_open = ui.session.hands() == Hands::Open
        && player.computer.is_none()
        && ui.stage != Stage::Watching;
    let (hand_title, hand) = if is_open {
        (t!("tab-hand"), *ui.session.shown().view(Some(seat)).hand())
    } else {
        (t!("player-known-hand"), haulier.known_hand)
    };
    html! {
        <div class="player-details">
            { rig(player.colour, &trailers) }
            <p class="ledger-purse">
                <b class="figure">{ money(haulier.balance.hp()) }</b>
                { banknotes(haulier.balance.hp()) }
            </p>
            <p>
                { crates(haulier.crates.into(), haulier.free_room().into()) }
                <br />
                { t!("status-load", used = haulier.crates, room = haulier.capacity()) }{ " · " }
                { t!("status-hand", count = haulier.hand_size) }{ " · " }
                { t!("standings-deliveries", count = haulier.delivered.len()) }{ " " }
                { status_chips(ui.sight, seat) }
            </p>
            if let Some(space) = haulier.space {
                <p>
                    { t!(
                        "position-truck",
                        name = ui.sight.name(seat),
                        place = ui.sight.whereabouts(space),
                    ) }
                </p>
            }
            { cards(ui, t!("hand-aboard"), haulier.carrying) }
            { cards(ui, hand_title, hand) }
            if ui.stage != Stage::Watching && ui.script.is_none() && !ui.sight.view.to_act().is_empty() {
                { driver(ui, seat) }
            }
        </div>
    }
}

fn cards(ui: &Ui, title: String, contracts: ContractSet) -> Html {
    html! {
        if !contracts.is_empty() {
            <h3 class="caption">{ title }</h3>
            <ul class="hand-cards">
                for contract in contracts.iter() {
                    <li>{ ui.note(contract) }</li>
                }
            </ul>
        }
    }
}

fn driver(ui: &Ui, seat: Seat) -> Html {
    let present = ui.sight.player(seat).computer;
    let drivers: Vec<_> = [None]
        .into_iter()
        .chain(Level::ALL.iter().copied().map(Some))
        .collect();
    let label = |driver: &Option<Level>| {
        Choice::new(t!(&format!(
            "driver-{}",
            driver.map_or("person", Level::name)
        )))
    };
    let (choices, chosen) = (
        drivers.iter().map(label).collect(),
        drivers.iter().position(|&driver| driver == present),
    );
    let on_choose = ui
        .send
        .reform(move |index: usize| Intent::SetComputer(seat, drivers[index]));
    let on_sit_out = ui
        .send
        .reform(move |sits_out| Intent::SitOut(seat, sits_out));
    html! {
        <>
            { choice_group(
                "driver",
                t!("player-driver"),
                Look::Segments,
                choices,
                chosen,
                on_choose,
            ) }
            if present.is_none() && seat != ui.sight.view.turn() {
                { switch(
                    t!("auction-sit-out"),
                    String::new(),
                    ui.session.is_sitting_out(seat),
                    on_sit_out,
                ) }
            }
        </>
    }
}
