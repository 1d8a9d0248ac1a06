//! Asking a computer driver, in a Worker: for its own action, or for a hint.

use kamionem::{Action, Computer, ContractId, Edition, Game, Level, Seat, Why};
use serde::{Deserialize, Serialize};
use yew::Callback;

use crate::services::language::ambient::{self, Language, money, t};
use crate::services::workers::{self, Job, Reply, Task};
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
    let question = Question {
        save: game.save(),
        seat: seat.index(),
        level: level.name().to_owned(),
        seed: SEED.with(|seed| *seed),
        language: ambient::language(),
    };
    let edition = game.edition().clone();
    let on_reply = Callback::from(move |reply| {
        if let Reply::Advised(Answer { action, reason }) = reply
            && let Some(action) = read_action(&action, &edition)
        {
            on_advice.emit(Advice {
                seat,
                action,
                reason,
            });
        }
    });
    workers::run(&Job::Advise(question), on_reply)
}

thread_local! {
    /// One for the whole visit, so that asking twice for a hint gives the same one.
    static SEED: u32 = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
}

pub fn read_action(json: &str, edition: &Edition) -> Option<Action> {
    Action::from_json(&serde_json::from_str(json).ok()?, edition).ok()
}

#[derive(Serialize, Deserialize)]
pub struct Question {
    save: String,
    seat: usize,
    level: String,
    seed: u32,
    language: Language,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    /// As JSON.
    action: String,
    reason: String,
}

impl Question {
    /// Runs in the Worker. The driver gets the seat's view, and nothing else of the save.
    pub fn answer(self) -> Option<Answer> {
        let game = Game::load(self.save.as_bytes()).ok()?;
        let level = *Level::ALL.iter().find(|level| level.name() == self.level)?;
        let view = game.view(Seat::new(self.seat));
        let hint = Computer::new(level, self.seed).advise(view)?;
        ambient::set_language(self.language);
        let sight = Sight {
            view,
            players: game.players(),
        };
        Some(Answer {
            action: serde_json::to_string(&view.edition().named(&hint.action)).ok()?,
            reason: format!("{} {}", deed(sight, hint.action), reason(sight, hint.why)),
        })
    }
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
