//! The map during a game.

use std::rc::Rc;

use kamionem::Seat;
use kamionem_session::Intent;
use kamionem_session::model::{Payday, Remark, Scene};
use yew::prelude::*;

use crate::controls::{Banknotes, face, icon, player_name};
use crate::map::Map;
use crate::services::language::t;
use crate::services::words::{Words, use_words};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    pub payday: Option<Payday>,
    pub remark: Option<Remark>,
    /// For whom a tap on the map plays.
    pub turn: Seat,
    pub send: Callback<Intent>,
}

#[component]
pub fn Board(
    BoardProps {
        scene,
        payday,
        remark,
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
            <div>{ payday.map(|payday| notes_paid(&words, payday)) }</div>
            <div>{ remark.map(|remark| said(&words, remark)) }</div>
            <p class="visually-hidden">{ position_in_words(&words, scene) }</p>
        </div>
    }
}

/// The notes that change hands. The live region says the same in words.
fn notes_paid(words: &Words, payday: Payday) -> Html {
    let (language, amount) = (words.language, payday.amount.hp());
    html! {
        <div key={payday.contract.index()} class={classes!("payday", payday.buyer.map(|_| "paying"))} aria-hidden="true">
            <span>{ words.route(payday.contract) }</span>
            if let Some(buyer) = payday.buyer {
                <b>{ icon("gavel") }{ t!(language, "auction-sold") }</b>
                <span>{ player_name(words.name(buyer), words.player(buyer).colour) }{ language.money(amount) }</span>
            } else {
                <b class="figure">{ language.signed_money(amount) }</b>
            }
            <Banknotes {amount} />
        </div>
    }
}

fn said(words: &Words, Remark { seat, occasion }: Remark) -> Html {
    let colour = words.player(seat).colour;
    let key = format!("remark-{}-{occasion}", colour.name());
    html! {
        <p key={key.clone()} class={classes!("remark", occasion)}>
            { face(colour) }
            <span><bdi>{ words.name(seat) }</bdi>{ t!(words.language, &key) }</span>
        </p>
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
