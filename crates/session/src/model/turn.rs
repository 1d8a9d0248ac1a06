//! What the person on turn is asked to do, and their buttons.

use kamionem::{Action, Bot, Computer, Dice, Level, Phase, Pips, Seat, Variant, View};

use super::courses::course_buttons;
use super::{Button, Course, Label};
use crate::visible::Visible;
use crate::{Intent, Sheet};

/// With more stops than this, the best few get buttons and the rest a list.
const MOST_STOP_BUTTONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Place,
    Detour,
    Load,
    /// With nothing to haul, open an auction.
    FindWork,
    Point,
    Roll,
    /// Roll a real die, or keep one of two real ones, and say what it shows.
    EnterDie {
        of_two: bool,
    },
    KeepDie,
    /// Drive this many spaces.
    Move(u8),
    BuyOrEnd,
    End,
}

pub(super) fn task(view: View) -> Task {
    let actions = view.legal_actions();
    let enter_die = Task::EnterDie {
        of_two: view.rules().two_dice,
    };
    match view.phase() {
        Phase::Place => Task::Place,
        Phase::Detour => Task::Detour,
        Phase::Die { faces: Some(_), .. } => Task::KeepDie,
        Phase::Die { .. } => enter_die,
        Phase::Move(drive) => Task::Move(drive.spaces),
        Phase::AfterMove {
            must_load: true, ..
        } => Task::Load,
        _ if actions.iter().any(is_load) => Task::Load,
        Phase::BeforeRoll if is_out_of_work(view, &actions) => Task::FindWork,
        Phase::BeforeRoll if !actions.contains(&Action::Roll { heading: None }) => Task::Point,
        Phase::BeforeRoll if view.dice() == Dice::Table => enter_die,
        Phase::BeforeRoll => Task::Roll,
        _ if actions.iter().any(is_opening) => Task::BuyOrEnd,
        _ => Task::End,
    }
}

fn is_load(action: &Action) -> bool {
    matches!(action, Action::Load { .. })
}

fn is_opening(action: &Action) -> bool {
    matches!(action, Action::Open { .. })
}

/// In the other variants, driving to a card is the way to buy it.
fn is_out_of_work(view: View, actions: &[Action]) -> bool {
    view.rules().variant == Variant::Anytime
        && view.phase() == Phase::BeforeRoll
        && view[view.turn()].unfinished() == 0
        && actions.iter().any(is_opening)
}

/// Shows the card for sale that starts nearest, and with each further press the next.
fn browsing_button(visible: &Visible, seat: Seat) -> Option<Button> {
    let (view, edition) = (visible.view, visible.view.edition());
    let (here, mut cards) = (view[seat].space?, view.market().to_vec());
    cards.sort_by_key(|&card| edition.steps_to_city(here, edition[card].from));
    let shown = cards
        .iter()
        .position(|&card| Some(card) == visible.selected);
    let next = cards
        .iter()
        .cycle()
        .nth(shown.map_or(0, |index| index + 1))?;
    Some(Button::new(Label::ChooseContract, Intent::Select(*next)).main_if(shown.is_none()))
}

pub(super) fn turn_buttons(visible: &Visible, seat: Seat, courses: &[Course]) -> Vec<Button> {
    let view = visible.choices_of(seat);
    let actions = view.legal_actions();
    let holds_secrets = view.hand().len() < view[seat].hand_size.into();
    let is_choosing_die = view.faces().is_some();
    let peek = (holds_secrets && (view.hand_could_matter() || is_choosing_die)).then(|| {
        let peek = Button::new(Label::PeekOwn, Intent::Look(seat));
        // After an early stop there is nothing to do but to load.
        if actions.is_empty() {
            peek.next()
        } else {
            peek
        }
    });
    let others = match view.phase() {
        Phase::Place | Phase::Detour => picking_buttons(visible, seat),
        Phase::Die { .. } => die_buttons(visible, seat, &actions, courses),
        Phase::Move(_) if courses.len() > MOST_STOP_BUTTONS && visible.lesson.is_none() => {
            let mut best = course_buttons(visible, seat, &courses[..MOST_STOP_BUTTONS - 1]);
            best.push(Button::new(
                Label::AllStops(courses.len()),
                Intent::Open(Sheet::Spaces),
            ));
            best
        }
        _ => [
            plain_buttons(visible, seat, &actions),
            course_buttons(visible, seat, courses),
        ]
        .concat(),
    };
    // Beside the faces of a real die there is no room for it, and little to save.
    let has_faces = others
        .iter()
        .any(|button| matches!(button.label, Label::Face(_)));
    let is_idle = is_out_of_work(view, &actions) && visible.lesson.is_none() && !has_faces;
    let browse = is_idle.then(|| browsing_button(visible, seat)).flatten();
    let drive_on = (visible.may_drive_on(seat) && !has_faces).then(|| {
        let is_load = |button: &Button| matches!(button.label, Label::Load(_));
        let has_main = is_idle || others.iter().any(is_load);
        Button::new(Label::DriveOn, Intent::DriveOn(seat)).main_if(!has_main)
    });
    let leading = [browse, drive_on, peek].into_iter().flatten();
    leading.chain(others).collect()
}

/// Loading, buying where the truck has arrived, rolling without a heading, and ending the turn.
fn plain_buttons(visible: &Visible, seat: Seat, actions: &[Action]) -> Vec<Button> {
    let view = visible.view;
    let is_outright = view.rules().variant == Variant::Simple;
    // A child should not be steered past a contract that there is cash for.
    let is_bargain = |action: &Action| match *action {
        Action::Open { contract, step } if is_outright => !view[seat]
            .purchase(view.edition()[contract].price(step))
            .is_on_credit(),
        _ => false,
    };
    let can_load = actions.iter().any(is_load);
    let can_go_on = !can_load && !actions.iter().any(is_bargain);
    let mut buttons = Vec::new();
    for &action in actions {
        let button = |label| Button::playing(visible, label, seat, action);
        // Prices that are open to everyone stand in the market, where a coach could not be heard.
        let is_coached = || visible.lesson.is_some() && visible.is_scripted(seat, action);
        match action {
            Action::Load { contract } => buttons.push(button(Label::Load(contract)).main()),
            Action::EndTurn => buttons.push(button(Label::EndTurn).main_if(can_go_on)),
            Action::Roll { heading: None } if view.dice() == Dice::Table => {
                let roll = button(Label::Roll);
                let face = |pips| Button::new(Label::Face(pips), Intent::RollRealDie(seat, pips));
                let faces = Pips::ALL.map(|pips| face(pips).enabled_if(roll.intent.is_some()));
                buttons.extend([roll].into_iter().chain(faces));
            }
            Action::Roll { heading: None } => {
                buttons.push(button(Label::Roll).main_if(can_go_on && !visible.may_drive_on(seat)));
            }
            Action::Open { contract, step }
                if view.rules().variant != Variant::Anytime || is_coached() =>
            {
                let price = view.edition()[contract].price(step);
                let buy = button(Label::Buy {
                    contract,
                    price,
                    is_outright,
                });
                buttons.push(buy.main_if(!can_load && is_bargain(&action)));
            }
            _ => {}
        }
    }
    buttons
}

fn die_buttons(
    visible: &Visible,
    seat: Seat,
    actions: &[Action],
    courses: &[Course],
) -> Vec<Button> {
    let button = |&action: &Action| {
        let Action::Die { pips } = action else {
            return None;
        };
        let mut stops = courses.iter().filter(|course| course.action == action);
        let label = match visible.view.faces() {
            Some(_) => Label::Keep(pips, stops.next().cloned(), stops.count()),
            None => Label::Face(pips),
        };
        Some(Button::playing(visible, label, seat, action))
    };
    actions.iter().filter_map(button).collect()
}

fn picking_buttons(visible: &Visible, seat: Seat) -> Vec<Button> {
    let view = visible.choices_of(seat);
    let pick = match visible.lesson {
        Some(lesson) => lesson.due(visible.view).map(|(_, action)| action),
        None if view.phase() == Phase::Place => roomy_start(view),
        None => Computer::new(Level::Normal, 0).choose(view),
    };
    let for_me = pick.map(|action| Button::playing(visible, Label::PickForMe, seat, action).main());
    let from_list = Button::new(Label::PickFromList, Intent::Open(Sheet::Spaces));
    for_me.into_iter().chain([from_list]).collect()
}

/// Of the starts that a few drivers would choose, the one farthest from the other trucks.
fn roomy_start(view: View) -> Option<Action> {
    const OPINIONS: u32 = 6;
    let room = |action: &Action| {
        let Action::Place { space } = *action else {
            return None;
        };
        let trucks = view.hauliers().filter_map(|(_, haulier)| haulier.space);
        let ways = trucks.filter_map(|truck| view.open_way(space, truck));
        ways.map(|way| way.len()).min()
    };
    let opinion = |seed| Computer::new(Level::Easy, seed).choose(view);
    (0..OPINIONS).filter_map(opinion).max_by_key(room)
}
