//! Asking a computer driver, in a Worker: for its own action, or for a hint.

use kamionem::{Action, ContractId, Edition, Game, Level, Seat, Why};
use yew::Callback;

use crate::services::language::ambient::{money, t};
use crate::services::workers::Task;
use crate::widgets::Sight;

/// What a driver would play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub seat: Seat,
    pub action: Action,
    pub reason: String,
}

/// Has the driver of this `level` think about the position of `seat`.
pub fn ask(game: &Game, seat: Seat, level: Level, on_advice: Callback<Advice>) -> Task {
    let asked = game.clone();
    let on_hint = on_advice.reform(move |hint: kamionem::Hint| {
        let sight = Sight {
            view: asked.view(Some(seat)),
            players: asked.players(),
        };
        let reason = format!("{} {}", deed(sight, hint.action), reason(sight, hint.why));
        Advice {
            seat,
            action: hint.action,
            reason,
        }
    });
    crate::services::ambient::workers().advise(game, seat, level, on_hint)
}

pub fn read_action(json: &str, edition: &Edition) -> Option<Action> {
    Action::from_json(&serde_json::from_str(json).ok()?, edition).ok()
}

fn deed(sight: Sight, action: Action) -> String {
    let price = |contract: ContractId, step| money(sight.view.edition()[contract].price(step).hp());
    match (action, sight.view.auction()) {
        (Action::Place { space } | Action::Detour { space }, _) => {
            t!("hint-pick", place = sight.place(space))
        }
        (Action::Move { to }, _) => t!("hint-move", place = sight.place(to)),
        (Action::Roll { heading: Some(_) }, _) => t!("hint-head"),
        (Action::Roll { .. }, _) => t!("hint-roll"),
        (Action::Load { contract }, _) => t!("hint-load", route = sight.route(contract)),
        (Action::Open { contract, step }, _) => t!(
            "hint-open",
            route = sight.route(contract),
            price = price(contract, step)
        ),
        (Action::Bid { step }, Some(auction)) => {
            t!("hint-bid", price = price(auction.contract, step))
        }
        (Action::BuyTrailer { size }, _) => t!("hint-trailer", size = size.capacity()),
        (Action::Pass, _) => t!("hint-pass"),
        (Action::Accept, _) => t!("hint-accept"),
        (Action::Decline, _) => t!("hint-decline"),
        _ => t!("hint-end-turn"),
    }
}

fn reason(sight: Sight, why: Why) -> String {
    match why {
        Why::Central { steps, .. } => t!("why-central", steps = steps),
        Why::ToDeliver { city, steps, .. } => {
            t!("why-deliver", city = sight.city(city), steps = steps)
        }
        Why::ToLoad { city, steps, .. } => t!("why-load", city = sight.city(city), steps = steps),
        Why::ToBuy { city, steps, .. } => t!("why-buy", city = sight.city(city), steps = steps),
        Why::OnTheWay { pays, .. } => t!("why-on-the-way", pay = money(pays.hp())),
        Why::Profit { gain, turns, .. } => t!("why-profit", gain = money(gain.hp()), turns = turns),
        Why::Contest { .. } => t!("why-contest"),
        Why::Timing { .. } => t!("why-timing"),
        Why::TooDear { worth, .. } => t!("why-too-dear", worth = money(worth.hp().max(0))),
        Why::NothingToDo => t!("why-nothing"),
        Why::Trailer { worth, .. } => t!("why-trailer", worth = money(worth.hp())),
        Why::Block { rival, .. } => t!("why-block", name = sight.name(rival)),
        Why::OutOfTheWay => t!("why-out-of-the-way"),
        _ => t!("why-no-choice"),
    }
}
