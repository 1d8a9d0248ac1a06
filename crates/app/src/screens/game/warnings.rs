//! What costs dearly, and so is asked about first.

use kamionem::{Action, ContractId, Seat, Step, Variant};

use super::session::Session;
use crate::services::language::ambient::{money, t};

/// The reasons to think twice about `action`, as far as the screen may know them.
pub fn warnings(session: &Session, seat: Seat, action: Action) -> Vec<String> {
    let view = session.choices_of(seat);
    match (action, view.auction()) {
        (Action::Open { contract, step }, _) => about_buying(session, seat, contract, step),
        (Action::Bid { step }, Some(auction)) => {
            about_buying(session, seat, auction.contract, step)
        }
        (Action::Move { to }, _) => {
            let ends_game = view
                .stops()
                .iter()
                .any(|stop| stop.space == to && stop.ends_game);
            ends_game
                .then(|| t!("warning-last-delivery"))
                .into_iter()
                .chain(ends_game.then(|| leaders(session)))
                .collect()
        }
        (Action::Roll { .. }, _) => {
            let left_behind = view
                .hand()
                .iter()
                .filter(|&contract| view.check(Action::Load { contract }).is_ok());
            left_behind
                .map(|contract| {
                    t!(
                        "warning-left-behind",
                        route = session.sight().route(contract)
                    )
                })
                .collect()
        }
        _ => Vec::new(),
    }
}

fn about_buying(session: &Session, seat: Seat, contract: ContractId, step: Step) -> Vec<String> {
    let view = session.choices_of(seat);
    let price = view.edition()[contract].price(step);
    let purchase = view[seat].purchase(price);
    let mut warnings = Vec::new();
    if purchase.is_on_credit() {
        let (price, short, balance) = (
            money(price.hp()),
            money(purchase.credit.hp()),
            money(purchase.balance.hp()),
        );
        warnings.push(t!(
            "warning-credit",
            price = price,
            short = short,
            balance = balance
        ));
        warnings.push(t!("warning-pledge"));
    }
    if view.ends_if_bought_by(seat) {
        warnings.push(t!("warning-last-card"));
    } else if view.rules().variant != Variant::Simple
        && view
            .seats()
            .iter()
            .any(|rival| view.ends_if_bought_by(rival))
        && view.auction().is_none()
    {
        warnings.push(t!("warning-last-card-outbid"));
    }
    warnings
}

fn leaders(session: &Session) -> String {
    let sight = session.sight();
    let richest = sight.view.leaders().first().unwrap_or(Seat::FIRST);
    let score = sight.view.score(richest).unwrap_or_default();
    t!(
        "warning-leader",
        name = sight.name(richest),
        score = money(score.hp())
    )
}

/// The question that the warnings lead to, and the answer that goes ahead.
pub fn question(action: Action) -> (String, String) {
    match action {
        Action::Roll { .. } => (t!("confirm-drive-off"), t!("confirm-drive-off-yes")),
        Action::Move { .. } => (t!("confirm-last-delivery"), t!("confirm-last-delivery-yes")),
        _ => (t!("confirm-buy"), t!("confirm-buy-yes")),
    }
}
