//! The map during a game.

use std::rc::Rc;

use kamionem::{ContractId, Event, Phase, Seat, Space};
use yew::prelude::*;

use super::driving::{Course, map_choice};
use super::intent::Intent;
use super::session::{Beat, Stage};
use super::ui::Ui;
use crate::controls::banknotes;
use crate::map::{Map, Scene};
use crate::services::language::ambient::{signed_money, t};
use crate::widgets::Errands;

pub fn board(ui: &Ui, courses: &[Course]) -> Html {
    let seat = ui.sight.view.turn();
    let on_action = ui.send.reform(move |action| Intent::Play(seat, action));
    html! {
        <div class="table-map">
            <Map edition={ui.session.game().edition()} scene={Rc::new(scene(ui, courses))}
                {on_action} />
            if let Some(&Beat::Delivery(contract)) = ui.session.beat() {
                { payday(ui, contract) }
            }
            <p class="visually-hidden">{ position_in_words(ui) }</p>
        </div>
    }
}

/// The notes that the bank hands over. The live region says the same in words.
fn payday(ui: &Ui, contract: ContractId) -> Html {
    let pay = ui.sight.view.edition()[contract].pays.hp();
    html! {
        <div key={contract.index()} class="payday" aria-hidden="true">
            <span>{ ui.sight.route(contract) }</span>
            <b class="figure">{ signed_money(pay) }</b>
            { banknotes(pay) }
        </div>
    }
}

fn scene(ui: &Ui, courses: &[Course]) -> Scene {
    let (sight, view) = (ui.sight, ui.sight.view);
    let mut scene = sight.scene();
    steer_trucks(ui, &mut scene);
    let driver = view.seat().unwrap_or(view.turn());
    if ui.stage != Stage::Over {
        scene.marks = Errands::of(view, driver).0;
    }
    match ui
        .desk
        .selected
        .or(view.auction().map(|auction| auction.contract))
    {
        Some(contract) => sight.show_contract(&mut scene, contract, Some(driver)),
        None => scene.focus.extend(
            scene
                .trucks
                .iter()
                .filter(|truck| truck.on_turn)
                .map(|truck| truck.space),
        ),
    }
    if let Some(seat) = ui.decider() {
        scene.choice = map_choice(ui, seat, courses);
    }
    scene
}

/// Gives each truck the last way that it drove, which it goes on facing along, and its heading.
fn steer_trucks(ui: &Ui, scene: &mut Scene) {
    let view = ui.sight.view;
    let heading = match view.phase() {
        Phase::Die { heading, .. } => heading,
        Phase::Move(drive) => drive.heading,
        _ => None,
    };
    for (seat, truck) in view.seats().iter().zip(&mut scene.trucks) {
        let way = match ui.session.beat() {
            Some(Beat::Drive(driver, way)) if *driver == seat => Some(way.clone()),
            Some(Beat::Card(driver, _)) if *driver == seat => {
                last_way(ui.session.game().events(), seat, false)
            }
            _ => last_way(ui.session.shown().events(), seat, true),
        };
        truck.way = way.unwrap_or_default();
        let is_under_way = truck.way.last().is_some_and(|&end| end != truck.space);
        truck.space = truck.way.last().copied().unwrap_or(truck.space);
        truck.facing = heading.filter(|_| truck.on_turn && !is_under_way);
    }
}

fn last_way(events: &[Event], truck: Seat, counts_cards: bool) -> Option<Vec<Space>> {
    events.iter().rev().find_map(|event| match *event {
        Event::Moved {
            seat, from, way, ..
        } if seat == truck => Some([&[from], &way[..]].concat()),
        Event::Sent { seat, from, to, .. } if seat == truck && counts_cards => Some(vec![from, to]),
        _ => None,
    })
}

fn position_in_words(ui: &Ui) -> String {
    let (sight, view) = (ui.sight, ui.sight.view);
    let trucks = view.hauliers().filter_map(|(seat, haulier)| {
        Some(t!(
            "position-truck",
            name = sight.name(seat),
            place = sight.whereabouts(haulier.space?)
        ))
    });
    let no_entry = view
        .no_entry()
        .map(|space| t!("news-no-entry", place = sight.whereabouts(space)));
    let detour = view.detour().zip(view.detour_turns_left());
    let detour = detour.map(|(space, turns)| {
        t!(
            "position-detour",
            place = sight.whereabouts(space),
            count = turns
        )
    });
    trucks
        .chain(no_entry)
        .chain(detour)
        .collect::<Vec<_>>()
        .join(" ")
}
