//! What the person on turn is asked to do, and their buttons.

use kamionem::{Action, ContractId, Phase, Pips, Seat, Step, Variant};

use super::button::Button;
use super::driving::{Course, course_buttons, pick_for};
use super::intent::{Intent, Sheet};
use super::ui::Ui;
use crate::controls::die;
use crate::services::language::ambient::{money, t};

/// With more stops than this, the best few get buttons and the rest a list.
const MOST_STOP_BUTTONS: usize = 4;

pub fn task(ui: &Ui, seat: Seat) -> String {
    let view = ui.session.choices_of(seat);
    let actions = view.legal_actions();
    let can_load = actions
        .iter()
        .any(|action| matches!(action, Action::Load { .. }));
    let can_open = actions
        .iter()
        .any(|action| matches!(action, Action::Open { .. }));
    let key = match view.phase() {
        Phase::Place => "task-place",
        Phase::Detour => "task-detour",
        Phase::Die { .. } => "task-die",
        Phase::Move(drive) => {
            return t!(
                "task-move",
                name = ui.sight.name(seat),
                count = drive.spaces
            );
        }
        Phase::AfterMove {
            must_load: true, ..
        } => "task-load",
        _ if can_load => "task-load",
        Phase::BeforeRoll if actions.contains(&Action::Roll { heading: None }) => "task-roll",
        Phase::BeforeRoll => "task-point",
        _ if can_open => "task-buy-or-end",
        _ => "task-end",
    };
    t!(key, name = ui.sight.name(seat))
}

pub fn turn_buttons(ui: &Ui, seat: Seat, courses: &[Course]) -> Vec<Button> {
    let view = ui.session.choices_of(seat);
    let edition = view.edition();
    let mut buttons = match view.phase() {
        Phase::Place | Phase::Detour => return picking_buttons(ui, seat),
        Phase::Die { .. } => return Pips::ALL.map(|pips| face(ui, seat, pips)).into(),
        _ => Vec::new(),
    };
    let actions = view.legal_actions();
    let can_load = actions
        .iter()
        .any(|action| matches!(action, Action::Load { .. }));
    if ui.session.sight().view.seat() != Some(seat)
        && view.hand().is_empty()
        && view.hand_could_matter()
    {
        let peek = ui
            .button(t!("peek-own"), Intent::Look(Some(seat)))
            .icon("eye");
        // After an early stop there is nothing to do but to load.
        buttons.push(if actions.is_empty() {
            peek.next()
        } else {
            peek
        });
    }
    // A child should not be steered past a contract that there is cash for.
    let is_bargain = |action: &Action| match *action {
        Action::Open { contract, step } if view.rules().variant == Variant::Simple => !view[seat]
            .purchase(edition[contract].price(step))
            .is_on_credit(),
        _ => false,
    };
    let can_go_on = !can_load && !actions.iter().any(is_bargain);
    for action in actions {
        buttons.push(match action {
            Action::Load { contract } => ui
                .action(t!("load"), seat, action)
                .icon("load")
                .detail(ui.sight.route(contract))
                .class("primary"),
            Action::Roll { heading: None } => ui
                .action(t!("roll"), seat, action)
                .icon("die")
                .class("large")
                .class_if(can_go_on, "primary"),
            Action::EndTurn => ui
                .action(t!("end-turn"), seat, action)
                .icon("check")
                .class("large")
                .class_if(can_go_on, "primary"),
            Action::Open { contract, step } if view.rules().variant != Variant::Anytime => {
                buy(ui, seat, contract, step).class_if(!can_load && is_bargain(&action), "primary")
            }
            _ => continue,
        });
    }
    let mut courses = course_buttons(ui, seat, courses);
    let count = courses.len();
    if matches!(view.phase(), Phase::Move(_)) && count > MOST_STOP_BUTTONS && ui.script.is_none() {
        courses.truncate(MOST_STOP_BUTTONS - 1);
        courses.push(ui.button(t!("all-stops", count = count), Intent::Open(Sheet::Spaces)));
    }
    buttons.extend(courses);
    buttons
}

fn face(ui: &Ui, seat: Seat, pips: Pips) -> Button {
    ui.action(String::new(), seat, Action::Die { pips })
        .picture(die(pips.count()))
        .class("die-button")
}

fn picking_buttons(ui: &Ui, seat: Seat) -> Vec<Button> {
    let for_me = pick_for(ui, seat).map(|action| {
        ui.action(t!("pick-for-me"), seat, action)
            .icon("pin")
            .class("primary")
    });
    for_me
        .into_iter()
        .chain([ui
            .button(t!("pick-from-list"), Intent::Open(Sheet::Spaces))
            .icon("log")])
        .collect()
}

/// Buying where the truck has arrived, in the variants that ask for that.
fn buy(ui: &Ui, seat: Seat, contract: ContractId, step: Step) -> Button {
    let card = &ui.sight.view.edition()[contract];
    let (key, picture) = match ui.sight.view.rules().variant {
        Variant::Simple => ("buy-for", "money"),
        _ => ("open-for", "gavel"),
    };
    let label = t!(key, price = money(card.price(step).hp()));
    let detail = t!(
        "buy-detail",
        route = ui.sight.route(contract),
        pay = money(card.pays.hp())
    );
    ui.action(label, seat, Action::Open { contract, step })
        .icon(picture)
        .detail(detail)
}
