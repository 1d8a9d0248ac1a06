//! The map during a game.

use std::rc::Rc;

use kamionem::{ContractId, Seat};
use kamionem_session::Intent;
use kamionem_session::model::Scene;
use yew::prelude::*;

use crate::controls::Banknotes;
use crate::map::Map;
use crate::services::language::t;
use crate::services::words::{Words, use_words};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// The contract that the bank is paying for.
    pub payday: Option<ContractId>,
    /// For whom a tap on the map plays.
    pub turn: Seat,
    pub send: Callback<Intent>,
}

#[component]
pub fn Board(
    BoardProps {
        scene,
        payday,
        turn,
        send,
    }: &BoardProps,
) -> Html {
    let words = use_words();
    let on_action = use_callback((*turn, send.clone()), |action, (turn, send)| {
        send.emit(Intent::Play(*turn, action));
    });
    html! {
        <div class="game-map">
            <Map edition={words.edition()} scene={Rc::new(scene.clone())} {on_action} />
            { payday.map(|contract| notes_paid(&words, contract)) }
            <p class="visually-hidden">{ position_in_words(&words, scene) }</p>
        </div>
    }
}

/// The notes that the bank hands over. The live region says the same in words.
fn notes_paid(words: &Words, contract: ContractId) -> Html {
    let amount = words.edition()[contract].pays.hp();
    html! {
        <div key={contract.index()} class="payday" aria-hidden="true">
            <span>{ words.route(contract) }</span>
            <b class="figure">{ words.language.signed_money(amount) }</b>
            <Banknotes {amount} />
        </div>
    }
}

fn position_in_words(words: &Words, scene: &Scene) -> String {
    let language = words.language;
    let trucks = words.seats().zip(&scene.trucks).map(|(seat, truck)| {
        t!(
            language,
            "position-truck",
            name = words.name(seat),
            place = words.whereabouts(truck.space)
        )
    });
    let no_entry = (scene.no_entry)
        .map(|space| t!(language, "news-no-entry", place = words.whereabouts(space)));
    let detour = scene.detour.map(|detour| {
        t!(
            language,
            "position-detour",
            place = words.whereabouts(detour.space),
            count = detour.turns_left
        )
    });
    trucks
        .chain(no_entry)
        .chain(detour)
        .collect::<Vec<_>>()
        .join(" ")
}
