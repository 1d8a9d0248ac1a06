//! Each contract: who had it, what it cost and what it earned.

use kamionem::Money;
use yew::prelude::*;

use super::accounts::Haul;
use super::{Report, signed};
use crate::controls::player_name;
use crate::services::language::ambient::{number, t};

pub(super) fn contracts(report: &Report) -> Html {
    html! {
        <div class="review-players">
            for (player, account) in report.game.players().iter().zip(&report.accounts.players) {
                <div class={format!("panel review-card colour-{}", player.colour.name())}>
                    <h3>{ player_name(&player.name, player.colour) }</h3>
                    <ul class="hauls">
                        for haul in dealt_first(&account.hauls) {
                            <li>{ line(report, haul) }</li>
                        }
                    </ul>
                    <p class="hauls-total">
                        { t!("review-hauls-total") }
                        <span class="figure">
                            { signed((account.profit(true) + account.profit(false)).hp()) }
                        </span>
                    </p>
                </div>
            }
        </div>
    }
}

fn dealt_first(hauls: &[Haul]) -> impl Iterator<Item = &Haul> {
    let those = |bought| {
        hauls
            .iter()
            .filter(move |haul| haul.bought.is_some() == bought)
    };
    those(false).chain(those(true))
}

fn line(report: &Report, haul: &Haul) -> Html {
    let edition = report.game.edition();
    let card = &edition[haul.contract];
    let cost = match haul.bought {
        None => t!("review-haul-dealt"),
        Some(_) if haul.credit == Money::ZERO => t!("review-haul-bought", price = haul.price.hp()),
        Some(_) => t!(
            "review-haul-on-credit",
            price = haul.price.hp(),
            credit = haul.credit.hp()
        ),
    };
    let fate = match (haul.delivered, haul.loaded) {
        (Some(_), _) => t!("review-haul-delivered", pay = number(card.pays.hp())),
        (None, Some(_)) => t!("review-haul-aboard"),
        (None, None) => t!("review-haul-in-hand"),
    };
    let moment = haul.bought.or(haul.delivered).or(haul.loaded);
    let tone = ["bad", "muted", "good"][(haul.profit.hp().signum() + 1) as usize];
    html! {
        <a class="haul" href={report.replay_at(moment.unwrap_or(report.accounts.end)).href()}>
            <b>{ report.sight().route(haul.contract) }</b>
            <small>{ format!("{cost} · {fate}") }</small>
            <span class={format!("figure {tone}")}>{ signed(haul.profit.hp()) }</span>
        </a>
    }
}
