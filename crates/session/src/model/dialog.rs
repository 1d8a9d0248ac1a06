//! The dialogs over the game screen.

use kamionem::{Action, ChanceId, ContractId, EffectKind, Event, Hands, Level, Money, Seat, Space};

use super::courses::{course_buttons, pickable_spaces};
use super::toolbar::rules_button;
use super::{Button, Card, Course, Label, Ledger, Log, PlayerRow, Warning, Yard, warnings};
use crate::beat::Beat;
use crate::visible::Visible;
use crate::{Edge, Exit, Intent, Sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Chance(Chance),
    Menu(Vec<Button>),
    Ledger(Ledger),
    Log(Log),
    Player(PlayerDetails),
    Trailers(Yard),
    Spaces(Vec<Button>),
    /// The choice of how hands show, with the present one.
    Hands(Hands),
    Seating(Vec<Sitter>),
    LeaveLesson(Vec<Button>),
    Confirm(Question),
}

/// One person's place and help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sitter {
    pub seat: Seat,
    /// While the screen has edges.
    pub edge: Option<Edge>,
    pub is_helped: bool,
}

/// A chance card, turned up for a person to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub seat: Seat,
    pub card: ChanceId,
    /// What it comes to, where the card does not say.
    pub total: Option<Money>,
    /// Whether there was no room for what it does.
    pub is_void: bool,
    /// The load that it took off the truck.
    pub lost: Option<ContractId>,
    pub is_setback: bool,
}

/// All that may be known about one player, and who drives for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerDetails {
    pub row: PlayerRow,
    pub space: Option<Space>,
    pub deliveries: usize,
    pub aboard: Vec<Card>,
    pub in_hand: Vec<Card>,
    /// Whether `in_hand` is the whole hand, rather than what everyone saw bought.
    pub is_hand_open: bool,
    pub driver: Option<Level>,
    pub can_change_driver: bool,
    /// Whether they pass on all auctions, if they can choose to.
    pub sits_out: Option<bool>,
}

/// What [`Intent::Confirm`] would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Action(Action, Vec<Warning>),
    Hands(Hands),
    /// Strike out this many entries.
    TakeBack(usize),
    /// End the game with these scores, the best first, which allow for this fine on each contract.
    Finish(Vec<(Seat, Money)>, Money),
}

impl Dialog {
    /// The open sheet, or else a chance card that waits to be read.
    pub(super) fn of(visible: &Visible, courses: &[Course]) -> Option<Self> {
        let Some(sheet) = visible.desk.sheet else {
            return chance(visible).map(Self::Chance);
        };
        let (view, record) = (visible.view, visible.record);
        Some(match sheet {
            Sheet::Menu => Self::Menu(menu(visible)),
            Sheet::Ledger(seat) => Self::Ledger(Ledger::of(view, record.moments(), seat)),
            Sheet::Log => Self::Log(Log::of(visible)),
            Sheet::Player(seat) => Self::Player(player(visible, seat)),
            Sheet::Trailers => Self::Trailers(Yard::of(visible)),
            Sheet::Spaces => Self::Spaces(spaces(visible, courses)),
            Sheet::Hands => Self::Hands(visible.hands),
            Sheet::Seating => {
                let places = visible.places();
                let sitter = |seat| Sitter {
                    seat,
                    edge: places
                        .iter()
                        .find(|place| place.0 == seat)
                        .map(|place| place.1),
                    is_helped: visible.is_helped(seat),
                };
                Self::Seating(visible.people().iter().map(sitter).collect())
            }
            Sheet::LeaveLesson => Self::LeaveLesson(vec![
                Button::new(Label::StayInLesson, Intent::Close).next(),
                Button::new(Label::PlayOn, Intent::Leave(Exit::PlayOn)),
                Button::new(Label::Home, Intent::Leave(Exit::Home)),
            ]),
            Sheet::ConfirmAction(seat, action, _) => {
                Self::Confirm(Question::Action(action, warnings(visible, seat, action)))
            }
            Sheet::ConfirmHands(hands) => Self::Confirm(Question::Hands(hands)),
            Sheet::ConfirmTakeBack(entries) => Self::Confirm(Question::TakeBack(
                record.moments().len().saturating_sub(entries),
            )),
            Sheet::ConfirmFinish => {
                let seats = view.seats().iter();
                let mut scores: Vec<_> = seats
                    .filter_map(|seat| Some((seat, view.score(seat)?)))
                    .collect();
                scores.sort_by_key(|&(seat, score)| (-score, !view.leaders().contains(seat)));
                Self::Confirm(Question::Finish(scores, view.rules().fine))
            }
        })
    }
}

fn chance(visible: &Visible) -> Option<Chance> {
    let &Beat::Card(seat, card) = visible
        .beat
        .filter(|beat| beat.waits_for(visible.people()))?
    else {
        return None;
    };
    let has = |kinds: &[EffectKind]| {
        (visible.view.edition()[card].effects()).any(|effect| kinds.contains(&effect.kind()))
    };
    let own_amount = |event: &Event| match *event {
        Event::Paid {
            seat: payee,
            amount,
            ..
        } if payee == seat => Some(amount),
        _ => None,
    };
    let total: Money = visible.latest.iter().filter_map(own_amount).sum();
    let is_multiplied = has(&[EffectKind::CashPerCargo, EffectKind::CashFromEach]);
    let lost = visible.latest.iter().find_map(|event| match *event {
        Event::LoadLost { contract, .. } => Some(contract),
        _ => None,
    });
    let delays = has(&[
        EffectKind::MissTurn,
        EffectKind::MissTurns,
        EffectKind::GoBack,
    ]);
    Some(Chance {
        seat,
        card,
        total: is_multiplied.then_some(total),
        is_void: visible
            .latest
            .iter()
            .any(|event| matches!(event, Event::ChanceVoid { .. })),
        lost,
        is_setback: delays || lost.is_some() || total < Money::ZERO,
    })
}

fn menu(visible: &Visible) -> Vec<Button> {
    let leave = |label, exit| Button::new(label, Intent::Leave(exit));
    let open = |label, sheet| Button::new(label, Intent::Open(sheet));
    let (may_rearrange, is_on) = (visible.may_rearrange(), !visible.view.to_act().is_empty());
    let has_company = visible.people().len() > 1;
    let items = [
        (true, leave(Label::Settings, Exit::Settings)),
        (true, rules_button(visible.view)),
        (visible.lesson.is_none(), leave(Label::Replay, Exit::Replay)),
        (true, leave(Label::Export, Exit::Export)),
        (
            !is_on && visible.lesson.is_none(),
            leave(Label::Challenge, Exit::Challenge),
        ),
        (may_rearrange && is_on, open(Label::Seating, Sheet::Seating)),
        (may_rearrange, open(Label::TakeBack, Sheet::Log)),
        (
            may_rearrange && is_on && has_company,
            open(Label::ChangeHands, Sheet::Hands),
        ),
        (
            may_rearrange && is_on,
            open(Label::Finish, Sheet::ConfirmFinish),
        ),
        (true, leave(Label::Home, Exit::Home)),
    ];
    items
        .into_iter()
        .filter_map(|(is_offered, button)| is_offered.then_some(button))
        .collect()
}

fn player(visible: &Visible, seat: Seat) -> PlayerDetails {
    let (view, driver) = (visible.view, visible.players[seat.index()].computer);
    let haulier = &view[seat];
    let in_hand = visible.open_hand.unwrap_or(haulier.known_hand);
    let can_change_driver = visible.may_rearrange() && !view.to_act().is_empty();
    let can_sit_out = can_change_driver && driver.is_none() && seat != view.turn();
    PlayerDetails {
        row: PlayerRow::of(view, seat),
        space: haulier.space,
        deliveries: haulier.delivered.len(),
        aboard: Card::all(view, haulier.carrying.iter(), visible.selected),
        in_hand: Card::all(view, in_hand.iter(), visible.selected),
        is_hand_open: visible.open_hand.is_some(),
        driver,
        can_change_driver,
        sits_out: can_sit_out.then(|| visible.desk.sitting_out.contains(seat)),
    }
}

fn spaces(visible: &Visible, courses: &[Course]) -> Vec<Button> {
    let seat = visible.view.turn();
    let button = |(space, action)| {
        let is_yellow = visible.view.edition().is_yellow(space);
        Button::playing(visible, Label::Space { space, is_yellow }, seat, action)
    };
    let picks = pickable_spaces(visible, seat).into_iter().map(button);
    course_buttons(visible, seat, courses)
        .into_iter()
        .chain(picks)
        .collect()
}
