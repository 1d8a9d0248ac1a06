//! One deal on this device: starting it, going on with it, or how it went.

use std::rc::Rc;

use kamionem::Player;
use kamionem_pastimes::deal::Deal;
use yew::prelude::*;

use super::comparison::Comparison;
use crate::browser::local_storage;
use crate::controls::{icon, player_name, text_field};
use crate::services::language::{t, use_language};
use crate::services::route::{Route, use_router};
use crate::services::saved_games::use_saved_games;
use crate::services::storage::{GameId, Listing};
use crate::widgets::edition;

/// The name under which deals were last played.
const OWN_NAME: &str = "own-name.1";
const LONGEST_NAME: usize = 20;

#[derive(PartialEq, Properties)]
pub struct AttemptProps {
    pub deal: Rc<Deal>,
    /// Its date or its code.
    pub name: String,
    /// Where others can play it.
    pub link: Route,
    /// The day, for a day's deal.
    pub day: Option<String>,
    pub lead: String,
}

#[component]
pub fn Attempt(props: &AttemptProps) -> Html {
    let (language, router, games) = (use_language(), use_router(), use_saved_games());
    let typed = use_state(|| local_storage::get(OWN_NAME).unwrap_or_default());
    let (seat, store) = (props.deal.seat(), games.store());
    let (unfinished, records, latest_game) = &*use_memo(props.name.clone(), |name| {
        let is_under_way = |listing: &&Listing| {
            listing
                .summary()
                .is_some_and(|it| !it.finished && !it.deleted)
                && store.note(listing.id).deal.as_ref() == Some(name)
        };
        let mut records = store.records();
        records.retain(|record| record.deal.as_ref() == Some(name));
        let latest = records
            .last()
            .and_then(|record| GameId::parse(&record.game));
        let game = latest
            .and_then(|id| Some((id, store.read(id).ok()?)))
            .filter(|(_, game)| game.to_act().is_empty());
        (
            store
                .list()
                .iter()
                .find(is_under_way)
                .map(|listing| listing.id),
            records,
            game,
        )
    });

    let own_name: String = typed.trim().chars().take(LONGEST_NAME).collect();
    let stand_in = t!(language, "deal-driver");
    let game = Rc::new(props.deal.start(|player: &Player| match player.computer {
        Some(_) => t!(language, &format!("setup-robot-{}", player.colour.name())),
        None if own_name.is_empty() => stand_in.clone(),
        None => own_name.clone(),
    }));
    let (label, onclick) = match *unfinished {
        Some(id) => ("home-continue", router.callback(Route::Game(id))),
        None => {
            let (games, game, name) = (games.clone(), Rc::clone(&game), props.name.clone());
            let start = Callback::from(move |_| {
                games.begin_noted((*game).clone(), |note| note.deal = Some(name.clone()));
            });
            (
                if records.is_empty() {
                    "deal-start"
                } else {
                    "deal-again"
                },
                start,
            )
        }
    };
    let on_name = Callback::from({
        let typed = typed.setter();
        move |name: String| {
            let _ = local_storage::set(OWN_NAME, &name);
            typed.set(name);
        }
    });
    let is_next = records.is_empty() || unfinished.is_some();
    let table = html! {
        <section class="panel deal-table">
            { edition::thumbnail(game.edition()) }
            <div>
                <b>{ edition::name(language, game.edition()) }</b>
                <ol class="deal-seats">
                    for player in game.players() {
                        <li>{ player_name(&player.name, player.colour) }</li>
                    }
                </ol>
                if unfinished.is_none() {
                    { text_field(t!(language, "deal-name"), &typed, &stand_in, on_name) }
                }
                <button class={classes!("button", is_next.then_some("primary large"))} data-next="" {onclick}>
                    { t!(language, label) }{ icon("arrow") }
                </button>
            </div>
        </section>
    };
    html! {
        <>
            <section>
                if let Some(day) = &props.day {
                    <h2>{ day }</h2>
                }
                <p>{ &props.lead }</p>
            </section>
            if !records.is_empty() {
                <Comparison records={records.clone()} played={latest_game.clone()} deal={&props.deal} {seat}
                    heading={props.day.clone().unwrap_or_else(|| t!(language, "challenge"))} link={props.link.clone()} />
            }
            { table }
        </>
    }
}
