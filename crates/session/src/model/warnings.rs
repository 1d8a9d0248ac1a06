//! What costs dearly, and so is asked about first.

use kamionem::{Action, ContractId, Money, Purchase, Seat, Step, Variant, View};

use crate::visible::Visible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// This price needs credit.
    Credit(Money, Purchase),
    /// Buying the last card ends the game.
    LastCard,
    /// A rival could end the game by outbidding for the last card.
    LastCardOutbid,
    /// The delivery ends the game. Before it, this seat leads with this score.
    LastDelivery(Seat, Money),
    /// The truck drives off from a contract that fits.
    LeftBehind(ContractId),
}

/// The reasons to think twice about `action`, as far as the screen may know them.
pub(crate) fn warnings(visible: &Visible, seat: Seat, action: Action) -> Vec<Warning> {
    let view = visible.choices_of(seat);
    match (action, view.auction()) {
        (Action::Open { contract, step }, _) => about_buying(view, seat, contract, step),
        (Action::Bid { step }, Some(auction)) => about_buying(view, seat, auction.contract, step),
        (Action::Move { to }, _)
            if view
                .stops()
                .iter()
                .any(|stop| stop.space == to && stop.ends_game) =>
        {
            let leader = view.leaders().first().unwrap_or(seat);
            vec![Warning::LastDelivery(
                leader,
                view.score(leader).unwrap_or_default(),
            )]
        }
        (Action::Roll { .. }, _) => {
            let fits = |&contract: &ContractId| view.check(Action::Load { contract }).is_ok();
            view.hand()
                .iter()
                .filter(fits)
                .map(Warning::LeftBehind)
                .collect()
        }
        _ => Vec::new(),
    }
}

fn about_buying(view: View, seat: Seat, contract: ContractId, step: Step) -> Vec<Warning> {
    let price = view.edition()[contract].price(step);
    let purchase = view[seat].purchase(price);
    let credit = purchase
        .is_on_credit()
        .then_some(Warning::Credit(price, purchase));
    let opens_auction = view.rules().variant != Variant::Simple && view.auction().is_none();
    let ending = if view.ends_if_bought_by(seat) {
        Some(Warning::LastCard)
    } else {
        let rival_could_end_it = view
            .seats()
            .iter()
            .any(|rival| view.ends_if_bought_by(rival));
        (opens_auction && rival_could_end_it).then_some(Warning::LastCardOutbid)
    };
    credit.into_iter().chain(ending).collect()
}
