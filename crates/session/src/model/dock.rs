//! The strip under the map: one sentence on who must do what, and the buttons to do it.

use kamionem::{
    Action, ChanceId, ContractId, Event, Hint, Money, Offer, Phase, Pips, RuleError, Seat, SeatSet,
};

use super::auction::{raise_and_pass, shared_buttons};
use super::news::headlines;
use super::turn::{task, turn_buttons};
use super::{Button, Course, Emphasis, Label, Task};
use crate::beat::Beat;
use crate::privacy::Secrecy;
use crate::visible::Visible;
use crate::{Exit, Intent, Pace, Stage};

#[derive(Clone, Debug, PartialEq)]
pub struct Dock {
    /// Whom it is about.
    pub seat: Seat,
    pub prompt: Prompt,
    pub picture: Picture,
    pub note: Note,
    pub buttons: Vec<Button>,
}

/// The sentence about the dock's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    OnTurn,
    Paused,
    Curtain,
    FirstLook,
    Dealt,
    /// A run of computers' turns.
    Computers,
    Rolling,
    Driving,
    Draws(ChanceId),
    Delivering,
    Task(Task),
    Leads {
        contract: ContractId,
        price: Money,
        may_match: Option<Seat>,
    },
    Offer(Offer),
    Won(SeatSet),
    /// The lesson's sentence.
    Coach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    None,
    Badge,
    Dice { faces: Vec<Pips>, are_rolling: bool },
    Card(ChanceId),
}

/// The second line.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// With the contract under the hammer, which a bid does not name.
    Hint(Hint, Option<ContractId>),
    CardText(ChanceId),
    Undone(Seat),
    CannotLoad(ContractId, RuleError),
    /// The latest last.
    News(Vec<Event>),
}

impl Dock {
    pub(super) fn of(visible: &Visible, courses: &[Course]) -> Self {
        let (seat, mut prompt, mut buttons) = prompt(visible, courses);
        if let Some(lesson) = visible.lesson.filter(|_| visible.beat.is_none()) {
            prompt = lesson.coach().topic.map_or(prompt, |_| Prompt::Coach);
            buttons = lesson.buttons(buttons);
        }
        // A hint is the only advice on the screen.
        for button in buttons.iter_mut().filter(|_| visible.hint.is_some()) {
            if button.emphasis == Emphasis::Main {
                button.emphasis = Emphasis::Plain;
            }
        }
        Self {
            seat,
            prompt,
            picture: picture(visible),
            note: note(visible),
            buttons,
        }
    }
}

fn prompt(visible: &Visible, courses: &[Course]) -> (Seat, Prompt, Vec<Button>) {
    let (view, people) = (visible.view, visible.people());
    let turn = view.turn();
    let next = |label, intent| vec![Button::new(label, intent).next()];
    let won = || {
        (
            view.leaders().first().unwrap_or(turn),
            Prompt::Won(view.leaders()),
        )
    };
    match visible.stage {
        Stage::Watching if view.to_act().is_empty() => (won().0, won().1, Vec::new()),
        Stage::Watching => (turn, Prompt::OnTurn, Vec::new()),
        Stage::Paused => match visible.secrecy {
            Secrecy::Alone(only) => (
                turn,
                Prompt::Paused,
                next(Label::ResumeAs(only), Intent::Look(only)),
            ),
            _ => (turn, Prompt::Paused, next(Label::Resume, Intent::Resume)),
        },
        Stage::Curtain(seat) => (
            seat,
            Prompt::Curtain,
            next(Label::IAm(seat), Intent::Look(seat)),
        ),
        Stage::FirstLook(seat) => (
            seat,
            Prompt::FirstLook,
            next(Label::HideAndPass, Intent::DoneLooking),
        ),
        Stage::Dealt => (
            turn,
            Prompt::Dealt,
            next(Label::AllHaveLooked, Intent::DoneLooking),
        ),
        Stage::Showing if people.contains(turn) => (turn, showing(visible), Vec::new()),
        Stage::Showing => (turn, Prompt::Computers, pace_buttons(visible)),
        Stage::Thinking(seat) => (seat, Prompt::Computers, pace_buttons(visible)),
        Stage::Deciding(seat) => {
            let task = task(visible.choices_of(seat));
            (
                seat,
                Prompt::Task(task),
                turn_buttons(visible, seat, courses),
            )
        }
        Stage::Auction(auction) => {
            let price = view.edition()[auction.contract].price(auction.step);
            let buttons = match people.first() {
                _ if people.iter().all(|seat| auction.passed.contains(seat)) => {
                    pace_buttons(visible)
                }
                Some(only) if people.len() == 1 => raise_and_pass(visible, auction, only),
                _ => shared_buttons(visible),
            };
            (
                auction.leader,
                Prompt::Leads {
                    contract: auction.contract,
                    price,
                    may_match: view.may_match(),
                },
                buttons,
            )
        }
        Stage::Offer(seat, offer) => {
            let answers = [
                (Label::Decline, Action::Decline),
                (Label::Accept, Action::Accept),
            ];
            let buttons =
                answers.map(|(label, action)| Button::playing(visible, label, seat, action));
            (seat, Prompt::Offer(offer), buttons.into())
        }
        Stage::Over => {
            let leave = |label, exit| Button::new(label, Intent::Leave(exit));
            let buttons = vec![
                if visible.desk.is_set_deal {
                    leave(Label::Deal, Exit::Deal).main()
                } else {
                    leave(Label::Rematch, Exit::Rematch).main()
                },
                leave(Label::Review, Exit::Review),
                leave(Label::Replay, Exit::Replay),
            ];
            (won().0, won().1, buttons)
        }
    }
}

fn showing(visible: &Visible) -> Prompt {
    match visible.beat {
        Some(Beat::Roll(_)) => Prompt::Rolling,
        Some(Beat::Drive(..)) => Prompt::Driving,
        Some(&Beat::Card(_, card)) => Prompt::Draws(card),
        Some(Beat::Delivery(_)) => Prompt::Delivering,
        Some(Beat::Sale(..) | Beat::Settle | Beat::Pause(..)) | None => Prompt::OnTurn,
    }
}

fn pace_buttons(visible: &Visible) -> Vec<Button> {
    let is_on = visible.desk.pace == Pace::Fast;
    let toggled = if is_on { Pace::Follow } else { Pace::Fast };
    vec![
        Button::new(Label::Faster { is_on }, Intent::SetPace(toggled)),
        Button::new(Label::SkipAhead, Intent::SetPace(Pace::Skip)),
    ]
}

fn picture(visible: &Visible) -> Picture {
    let view = visible.view;
    let lying = |faces| Picture::Dice {
        faces,
        are_rolling: false,
    };
    match (visible.beat, visible.stage) {
        (Some(&Beat::Card(_, card)), _) => Picture::Card(card),
        (Some(Beat::Roll(faces)), _) => Picture::Dice {
            faces: faces.clone(),
            are_rolling: true,
        },
        (_, Stage::Dealt) => Picture::None,
        (_, Stage::Showing | Stage::Deciding(_) | Stage::Thinking(_))
            if view.phase() != Phase::BeforeRoll =>
        {
            let faces = view
                .faces()
                .map(Vec::from)
                .or(view.pips().map(|pips| vec![pips]));
            faces.map_or(Picture::Badge, lying)
        }
        _ => Picture::Badge,
    }
}

fn note(visible: &Visible) -> Note {
    if let Some((_, hint)) = visible.hint {
        Note::Hint(hint, visible.view.auction().map(|auction| auction.contract))
    } else if let Some(&Beat::Card(_, card)) = visible.beat {
        Note::CardText(card)
    } else if visible.stage == Stage::Over {
        // The standings tell it all.
        Note::News(Vec::new())
    } else if let Some(seat) = visible.redoer {
        Note::Undone(seat)
    } else {
        refused_load(visible).unwrap_or_else(|| Note::News(headlines(visible)))
    }
}

fn refused_load(visible: &Visible) -> Option<Note> {
    let seat = visible.decider()?;
    let view = visible.choices_of(seat);
    let mut hand = view.hand().iter();
    hand.find_map(|contract| match view.check(Action::Load { contract }) {
        Err(cause @ RuleError::NoRoom { .. })
            if view[seat].space == Some(view.edition()[contract].from) =>
        {
            Some(Note::CannotLoad(contract, cause))
        }
        _ => None,
    })
}
