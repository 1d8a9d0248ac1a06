//! The roads that each player drove, loaded and empty.

use std::rc::Rc;

use kamionem::Space;
use yew::prelude::*;

use super::accounts::Account;
use super::chart::player_picker;
use super::{Report, SectionProps};
use crate::controls::player_name;
use crate::map::{Map, Mark, Route, RouteStyle, Scene, Truck};
use crate::services::language::ambient::{number, t};

#[component]
pub(super) fn Routes(SectionProps { report }: &SectionProps) -> Html {
    let chosen = use_state_eq(|| None);
    let players = report.game.players();
    let heading = |class: &'static str, label: String| {
        html! {
            <th scope="col">
                <svg {class} aria-hidden="true"><line x2="100%" y1="2" y2="2" /></svg>
                { label }
            </th>
        }
    };
    html! {
        <div class="panel review-routes">
            { player_picker(players, &chosen) }
            <div class="review-map">
                <Map edition={report.game.edition()} scene={Rc::new(scene(report, *chosen))}
                    picture=true label={t!("review-routes")} />
            </div>
            <table class="review-steps">
                <thead>
                    <tr>
                        <th scope="col">{ t!("review-steps") }</th>
                        { heading("key-loaded", t!("review-steps-loaded")) }
                        { heading("key-empty", t!("review-steps-empty")) }
                    </tr>
                </thead>
                <tbody>
                    for (player, account) in players.iter().zip(&report.accounts.players) {
                        <tr>
                            <th scope="row">{ player_name(&player.name, player.colour) }</th>
                            for loaded in [true, false] {
                                <td class="figure">{ number(account.steps(loaded) as i64) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

/// Everyone's routes, or one player's with the cities where they loaded and delivered.
fn scene(report: &Report, chosen: Option<usize>) -> Scene {
    let view = report.game.view(None);
    let mut scene = Scene::default();
    for (seat, haulier) in view.hauliers() {
        let seat = seat.index();
        if chosen.is_some_and(|chosen| chosen != seat) {
            continue;
        }
        let (colour, account) = (
            report.game.players()[seat].colour,
            &report.accounts.players[seat],
        );
        for (step, loaded) in steps_driven(account) {
            let style = if loaded {
                RouteStyle::Loaded(colour)
            } else {
                RouteStyle::Empty(colour)
            };
            scene.routes.push(Route {
                way: step.to_vec(),
                style,
                tag: None,
            });
        }
        scene
            .trucks
            .extend(haulier.space.map(|space| Truck::new(colour, space)));
        for haul in account.hauls.iter().filter(|_| chosen.is_some()) {
            let card = &view.edition()[haul.contract];
            scene
                .marks
                .extend(haul.loaded.map(|_| (card.from, Mark::Load)));
            scene
                .marks
                .extend(haul.delivered.map(|_| (card.to, Mark::Deliver)));
        }
    }
    scene
}

/// Each step between two spaces once, and whether it was ever driven loaded.
fn steps_driven(account: &Account) -> Vec<([Space; 2], bool)> {
    let mut steps: Vec<([Space; 2], bool)> = Vec::new();
    for leg in &account.legs {
        for pair in leg.way.windows(2) {
            let ends = [pair[0].min(pair[1]), pair[0].max(pair[1])];
            match steps.binary_search_by_key(&ends, |&(ends, _)| ends) {
                Ok(known) => steps[known].1 |= leg.loaded,
                Err(place) => steps.insert(place, (ends, leg.loaded)),
            }
        }
    }
    steps
}
