//! The strip under the map: one sentence on who must do what, and the buttons to do it.

use kamionem::{Action, Phase, RuleError, Seat};
use yew::prelude::*;

use super::button::{Button, buttons};
use super::coach::{self, Perch};
use super::driving::Course;
use super::intent::{Intent, Pace};
use super::session::{Beat, Stage};
use super::turn::{task, turn_buttons};
use super::ui::Ui;
use super::{auction, recap};
use crate::controls::effect_picture;
use crate::controls::{badge, die};
use crate::services::language::ambient::{refusal, t};
use crate::services::route::Route;
use crate::services::storage::{self, GameId};
use crate::widgets::{winners_in_words, words};

/// What the dock says and offers.
struct Prompt {
    /// Whom it is about.
    seat: Option<Seat>,
    sentence: String,
    buttons: Vec<Button>,
}

pub fn dock(ui: &Ui, courses: &[Course], id: Option<GameId>) -> Html {
    let Prompt {
        seat,
        sentence,
        buttons: offered,
    } = prompt(ui, courses, id);
    let colour = seat.map(|seat| ui.sight.player(seat).colour);
    let class = classes!(
        "dock",
        // Styling by the table's own `data-stage` would restyle every button and badge on the screen.
        format!("dock-{}", ui.stage.name()),
        colour.map(|colour| format!("colour-{}", colour.name()))
    );
    let coached = coach::speaking(ui).and_then(|coach| coach.buttons.clone());
    // Each decision gets new buttons, so that the focus starts over on the main one.
    let decision = match ui.stage {
        _ if coached.is_some() => "coached".into(),
        Stage::Showing | Stage::Thinking(_) | Stage::Auction(_) => String::new(),
        stage => format!("{} {}", stage.name(), ui.session.serial()),
    };
    html! {
        <section {class} aria-label={t!("dock")}>
            <div class="dock-picture">{ picture(ui).or(colour.map(badge)) }</div>
            <div class="dock-words" tabindex="0">
                <h2 class="dock-prompt" tabindex="-1">{ sentence }</h2>
                <p class={classes!("dock-note", ui.desk.advice.is_some().then_some("advice"))}>
                    { note(ui) }
                </p>
            </div>
            { coach::bubble(ui, Perch::Dock) }
            <div key={decision} class="dock-buttons">
                { coached.unwrap_or_else(|| buttons(offered)) }
            </div>
        </section>
    }
}

fn picture(ui: &Ui) -> Option<Html> {
    match (ui.session.beat(), ui.stage) {
        (Some(Beat::Card(_, card)), _) => {
            Some(effect_picture(ui.sight.view.edition()[*card].effect))
        }
        (Some(Beat::Roll(pips)), _) => {
            Some(html! { <span class="rolling">{ die(pips.count()) }</span> })
        }
        (_, Stage::Showing | Stage::Deciding(_) | Stage::Thinking(_))
            if ui.sight.view.phase() != Phase::BeforeRoll =>
        {
            ui.sight.view.pips().map(|pips| die(pips.count()))
        }
        _ => None,
    }
}

/// The second line: a hint, a card being read, an undo, why a load is refused, or else the news.
fn note(ui: &Ui) -> String {
    if let Some(advice) = &ui.desk.advice {
        return advice.reason.clone();
    }
    if let Some(Beat::Card(_, card)) = ui.session.beat() {
        return words(&ui.sight.view.edition()[*card].text).to_owned();
    }
    if let Some(seat) = ui.session.game().can_redo() {
        return t!("undone", name = ui.sight.name(seat));
    }
    ui.decider()
        .and_then(|seat| refused_load(ui, seat))
        .unwrap_or_else(|| recap::headline(ui))
}

fn refused_load(ui: &Ui, seat: Seat) -> Option<String> {
    let view = ui.session.choices_of(seat);
    let mut here = view
        .hand()
        .iter()
        .filter(|&contract| view[seat].space == Some(view.edition()[contract].from));
    here.find_map(|contract| match view.check(Action::Load { contract }) {
        Err(cause @ RuleError::NoRoom { .. }) => {
            Some(format!("{} · {}", ui.sight.route(contract), refusal(cause)))
        }
        _ => None,
    })
}

fn prompt(ui: &Ui, courses: &[Course], id: Option<GameId>) -> Prompt {
    let (sight, turn) = (ui.sight, ui.sight.view.turn());
    let name = |seat| sight.name(seat);
    let next = |label, intent| vec![ui.button(label, intent).next().class("large")];
    let (seat, sentence, buttons) = match ui.stage {
        Stage::Watching if sight.view.to_act().is_empty() => (None, t!("prompt-over"), Vec::new()),
        Stage::Watching => (
            Some(turn),
            t!("prompt-on-turn", name = name(turn)),
            Vec::new(),
        ),
        Stage::Paused => (
            Some(turn),
            t!("prompt-paused", name = name(turn)),
            next(t!("resume"), Intent::Resume),
        ),
        Stage::Curtain(seat) => {
            let lift = next(t!("i-am", name = name(seat)), Intent::Look(Some(seat)));
            (Some(seat), t!("prompt-curtain", name = name(seat)), lift)
        }
        Stage::FirstLook(seat) => (
            Some(seat),
            t!("prompt-first-look", name = name(seat)),
            next(t!("hide-and-pass"), Intent::DoneLooking),
        ),
        Stage::Dealt => (
            None,
            t!("prompt-dealt"),
            next(t!("all-have-looked"), Intent::DoneLooking),
        ),
        Stage::Showing => showing(ui),
        Stage::Thinking(seat) => (
            Some(seat),
            t!("prompt-thinking", name = name(seat)),
            pace_buttons(ui),
        ),
        Stage::Deciding(seat) => (Some(seat), task(ui, seat), turn_buttons(ui, seat, courses)),
        Stage::Auction(auction) if !ui.session.awaits_a_person() => (
            Some(auction.leader),
            auction::sentence(ui, auction),
            pace_buttons(ui),
        ),
        Stage::Auction(auction) => (
            Some(auction.leader),
            auction::sentence(ui, auction),
            auction::shared_buttons(ui),
        ),
        Stage::Offer(seat, offer) => {
            let accept = ui
                .action(t!("offer-accept"), seat, Action::Accept)
                .icon("check");
            let decline = ui
                .action(t!("offer-decline"), seat, Action::Decline)
                .icon("close");
            (
                Some(seat),
                t!(
                    "prompt-offer",
                    name = name(seat),
                    terms = sight.terms(offer)
                ),
                vec![decline, accept],
            )
        }
        Stage::Over => (
            sight.view.leaders().first(),
            winners_in_words(sight),
            afterwards(ui, id),
        ),
    };
    Prompt {
        seat,
        sentence,
        buttons,
    }
}

fn showing(ui: &Ui) -> (Option<Seat>, String, Vec<Button>) {
    let seat = ui.sight.view.turn();
    let name = ui.sight.name(seat);
    let sentence = match ui.session.beat() {
        Some(Beat::Roll(_)) => t!("prompt-rolling", name = name),
        Some(Beat::Drive(..)) => t!("prompt-driving", name = name),
        Some(Beat::Card(_, card)) => {
            t!("news-chance", name = name, effect = ui.sight.effect(*card))
        }
        Some(Beat::Delivery(_)) => t!("prompt-delivering", name = name),
        _ => t!("prompt-on-turn", name = name),
    };
    let is_person = ui.session.people().contains(seat);
    (
        Some(seat),
        sentence,
        if is_person {
            Vec::new()
        } else {
            pace_buttons(ui)
        },
    )
}

fn pace_buttons(ui: &Ui) -> Vec<Button> {
    let is_fast = ui.desk.pace == Pace::Fast;
    let toggle = Intent::SetPace(if is_fast { Pace::Follow } else { Pace::Fast });
    vec![
        ui.button(t!("pace-fast"), toggle)
            .icon("skip")
            .pressed(is_fast),
        ui.button(t!("pace-skip"), Intent::SetPace(Pace::Skip))
            .icon("step"),
    ]
}

fn afterwards(ui: &Ui, id: Option<GameId>) -> Vec<Button> {
    let game = ui.session.game().clone();
    let rematch = Button::new(
        t!("saved-rematch"),
        Some(Callback::from(move |_| storage::rematch(&game))),
    )
    .icon("again");
    let go = |label, route: Route| Button::new(label, Some(route.callback()));
    match id {
        Some(id) => vec![
            go(t!("saved-review"), Route::Review(id))
                .icon("chart")
                .class("primary"),
            go(t!("saved-replay"), Route::Replay(id)).icon("play"),
            rematch,
        ],
        None => vec![
            go(t!("home-new-game"), Route::Setup)
                .icon("play")
                .class("primary"),
        ],
    }
}
