//! The one question on the screen, and the buttons that answer it.

use kamionem::{
    Action, ChanceId, ContractId, Hint, Money, Offer, Phase, Pips, RuleError, Seat, SeatSet, Space,
    Step, Why,
};

use super::{Button, CardOpinion, Emphasis, Label, News, Remark};
use crate::audience::Sight;
use crate::beat::Beat;
use crate::privacy::Secrecy;
use crate::{Exit, Help, Intent, Pace, Reply, Stage, Wish, driving};

/// Each kind of button has a place of its own, so that a harmful one never comes where a harmless
/// one was.
#[derive(Clone, Debug, PartialEq)]
pub struct Dock {
    /// Whom it is about.
    pub seat: Seat,
    pub prompt: Prompt,
    pub footnote: Option<Footnote>,
    /// Those that spend money or show a card.
    pub weighty: Vec<Button>,
    pub choices: Vec<Button>,
    /// The die, or whatever else ends a person's say. The picture stands in for it.
    pub main: Option<Button>,
    pub picture: Picture,
}

/// The sentence about the dock's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    OnTurn,
    Paused,
    HandOver,
    FirstLook,
    /// The first look, while the code for a phone covers the cards.
    Scan,
    Dealt,
    /// A run of computers' turns.
    Computers,
    Draws(ChanceId),
    Loads(ContractId),
    Delivers(ContractId),
    Buys(Money),
    Task(Task),
    Leads {
        price: Money,
        may_match: Option<Seat>,
    },
    Offer(Offer),
    Won(SeatSet),
    /// The lesson's sentence.
    Coach,
}

/// What the person on turn is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Place,
    Detour,
    Load,
    /// With nothing to haul, open an auction.
    FindWork,
    /// This card for sale has been touched, and can be bought.
    Buy(ContractId),
    WhereTo,
    /// They may have a destination that only they know.
    RollOrChoose,
    RollFor(Space),
    Point,
    Roll,
    /// Roll a real die, or keep one of two real ones, and say what it shows.
    EnterDie {
        of_two: bool,
    },
    KeepDie,
    /// Drive this many spaces.
    Move(u8),
    /// The move reaches their destination, where they may hold a secret contract.
    LoadOrPass(Space),
    /// They may hold a secret contract that starts here.
    LoadOrEnd,
    BuyOrEnd,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    None,
    Dice {
        faces: Vec<Pips>,
        are_rolling: bool,
    },
    Card(ChanceId),
    /// What is being loaded or delivered.
    Goods(ContractId),
}

/// The second line.
#[derive(Clone, Debug, PartialEq)]
pub enum Footnote {
    /// With the contract under the hammer, which a bid does not name.
    Hint(Hint, Option<ContractId>),
    Reply(Reply),
    CardText(ChanceId),
    Undone(Seat),
    Appraisal(CardOpinion),
    /// Why this contract cannot be loaded or bought.
    Refused(ContractId, RuleError),
    /// This card for sale starts on the way.
    OnTheWay(ContractId),
    /// A rival stands in the destination, and leaves no room.
    Occupied(Space),
    /// A sign makes the way to the destination longer, or closes it.
    Diverted(Space),
    Remark(Remark),
    News(News),
}

impl Dock {
    pub(super) fn of(sight: &Sight) -> Self {
        let mut dock = Self::at_stage(sight);
        dock.footnote = footnote(sight);
        dock.picture = picture(sight);
        if let Some(lesson) = sight
            .lesson
            .filter(|_| matches!(sight.beat, None | Some(Beat::Settle(_))))
        {
            lesson.coach_in(&mut dock);
        }
        if sight.redoer.is_some() && sight.may_rearrange() && sight.stage.is_in_play() {
            dock.choices
                .insert(0, Button::new(Label::Redo, Intent::Redo));
        }
        let is_advised = |button: &Button| button.emphasis == Emphasis::Advised;
        if !dock.buttons().any(is_advised) {
            dock.choices.splice(..0, hinted_button(sight));
        }
        dock
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        (self.weighty.iter()).chain(&self.choices).chain(&self.main)
    }

    pub(super) fn saying(seat: Seat, prompt: Prompt) -> Self {
        Self {
            seat,
            prompt,
            footnote: None,
            weighty: Vec::new(),
            choices: Vec::new(),
            main: None,
            picture: Picture::None,
        }
    }

    pub(super) fn with(self, choices: impl IntoIterator<Item = Button>) -> Self {
        let choices = choices.into_iter().collect();
        Self { choices, ..self }
    }

    fn at_stage(sight: &Sight) -> Self {
        let (view, turn) = (sight.view, sight.view.turn());
        let next = |label, intent| [Button::new(label, intent).next()];
        let won = Self::saying(turn, Prompt::Won(view.leaders()));
        let is_for = |seat| sight.own.is_none_or(|own| own.seat == seat);
        match sight.stage {
            Stage::Watching if view.to_act().is_empty() => won,
            Stage::Paused => {
                let label = match sight.secrecy {
                    Secrecy::Alone(only) => Label::ResumeAs(only),
                    _ => Label::Resume,
                };
                Self::saying(turn, Prompt::Paused).with(next(label, Intent::Resume))
            }
            Stage::FirstLook(seat) if sight.own.is_none() => Self {
                weighty: next(Label::IAm(seat), Intent::Look(seat)).into(),
                ..Self::saying(seat, Prompt::HandOver)
            },
            Stage::FirstLook(seat) => {
                let label = if seat == turn {
                    Label::Resume
                } else {
                    Label::PassOn
                };
                let prompt = match sight.own {
                    Some(own) if own.attention.shows_code => Prompt::Scan,
                    _ => Prompt::FirstLook,
                };
                Self::saying(seat, prompt).with(next(label, Intent::DoneLooking))
            }
            Stage::Dealt => Self::saying(turn, Prompt::Dealt)
                .with(next(Label::AllHaveLooked, Intent::DoneLooking)),
            Stage::Showing | Stage::Thinking(_) => {
                let (seat, prompt) = showing(sight);
                let is_computers = !sight.people().contains(turn);
                Self::saying(seat, prompt).with(pace_buttons(sight).filter(|_| is_computers))
            }
            Stage::Deciding(seat) if is_for(seat) => Self::turn(sight, seat),
            Stage::Auction(auction) => Self::bidding(sight, auction, sight.own.map(|it| it.seat)),
            Stage::Offer(seat, offer) if is_for(seat) => {
                let (price, buys) = (offer.price, offer.buyer == seat);
                let answer = |label, action| Button::playing(sight, label, seat, action);
                Self {
                    weighty: vec![answer(Label::Accept { price, buys }, Action::Accept)],
                    main: Some(answer(Label::Decline, Action::Decline)),
                    ..Self::saying(seat, Prompt::Offer(offer))
                }
            }
            Stage::Watching | Stage::Deciding(_) | Stage::Offer(..) => {
                Self::saying(turn, Prompt::OnTurn)
            }
            Stage::Over => {
                let leave = |label, exit| Button::new(label, Intent::Leave(exit));
                won.with([
                    if sight.choices.is_set_deal {
                        leave(Label::Deal, Exit::Challenge).main()
                    } else {
                        leave(Label::Rematch, Exit::Rematch).main()
                    },
                    leave(Label::Review, Exit::Review),
                    leave(Label::Replay, Exit::Replay),
                ])
            }
        }
    }
}

fn showing(sight: &Sight) -> (Seat, Prompt) {
    let turn = sight.view.turn();
    match (sight.sale, sight.beat) {
        (Some((buyer, contract, step)), _) => {
            let price = sight.view.edition()[contract].price(step);
            (buyer, Prompt::Buys(price))
        }
        (_, Some(&Beat::Card(seat, card))) => (seat, Prompt::Draws(card)),
        (_, Some(&Beat::Loading(seat, contract))) => (seat, Prompt::Loads(contract)),
        (_, Some(&Beat::Delivery(seat, contract))) => (seat, Prompt::Delivers(contract)),
        _ if sight.people().contains(turn) => (turn, Prompt::OnTurn),
        _ => (turn, Prompt::Computers),
    }
}

pub(super) fn pace_buttons(sight: &Sight) -> impl Iterator<Item = Button> {
    let is_on = sight.choices.pace == Pace::Fast;
    let toggled = if is_on { Pace::Follow } else { Pace::Fast };
    [
        Button::new(Label::Faster { is_on }, Intent::SetPace(toggled)),
        Button::new(Label::SkipAhead, Intent::SetPace(Pace::Skip)),
    ]
    .into_iter()
}

/// The city that a hint to roll heads for.
pub(super) fn hinted_city(hint: Hint) -> Option<Space> {
    match (hint.action, hint.why) {
        (
            Action::Roll { .. },
            Why::ToLoad { city, .. } | Why::ToDeliver { city, .. } | Why::ToBuy { city, .. },
        ) => Some(city),
        _ => None,
    }
}

/// Does what the hint says. Spending is left to a button that names the amount.
pub(super) fn hinted_button(sight: &Sight) -> Option<Button> {
    let (seat, hint) = (sight.subject(), sight.attention().hint?);
    let city = hinted_city(hint).filter(|_| sight.help(seat) != Help::None);
    let (label, wish) = match (city, hint.action) {
        // The die drives there already.
        (Some(_), _) if city == sight.destination() => return None,
        (Some(city), _) => (Label::HeadFor(city), Wish::GoTo(city)),
        (_, Action::Open { .. } | Action::Bid { .. } | Action::BuyTrailer { .. }) => return None,
        (_, Action::Accept) => return None,
        (_, action) => (Label::FollowHint, Wish::Play(action)),
    };
    Some(Button {
        emphasis: Emphasis::Advised,
        ..Button::new(label, sight.voice(seat).says(wish))
    })
}

fn picture(sight: &Sight) -> Picture {
    let view = sight.view;
    let dice = |faces, are_rolling| Picture::Dice { faces, are_rolling };
    let lying = (view.faces().map(Vec::from)).or(view.pips().map(|pips| vec![pips]));
    match (sight.beat, lying) {
        (Some(&Beat::Card(_, card)), _) => Picture::Card(card),
        (Some(&(Beat::Loading(_, contract) | Beat::Delivery(_, contract))), _) => {
            Picture::Goods(contract)
        }
        (Some(Beat::Roll(faces)), _) => dice(faces.clone(), true),
        _ if matches!(
            view.phase(),
            Phase::BeforeRoll | Phase::Auction(_) | Phase::Over(_)
        ) =>
        {
            Picture::None
        }
        (_, faces) => faces.map_or(Picture::None, |faces| dice(faces, false)),
    }
}

fn footnote(sight: &Sight) -> Option<Footnote> {
    let news = || match (sight.decider(), sight.view.phase()) {
        _ if sight.card_for_sale().is_some() => None,
        (Some(seat), Phase::BeforeRoll) => Some(News::for_turn_of(sight, seat)),
        (Some(seat), _) => Some(News::fresh(sight, seat)),
        _ => (sight.stage == Stage::Paused).then(|| News::for_turn_of(sight, sight.view.turn())),
    };
    let is_busy = matches!(sight.stage, Stage::Showing | Stage::Thinking(_));
    match sight.beat {
        Some(&Beat::Card(_, card)) => Some(Footnote::CardText(card)),
        _ if is_busy => Remark::of(sight).map(Footnote::Remark),
        _ => counsel(sight)
            .or(sight.redoer.map(Footnote::Undone))
            .or_else(|| match news() {
                Some(news) if news.money != Money::ZERO => Some(Footnote::News(news)),
                news => about_the_way(sight).or(news.map(Footnote::News)),
            }),
    }
}

fn about_the_way(sight: &Sight) -> Option<Footnote> {
    let (view, seat) = (sight.view, sight.decider()?);
    let is_taken = |&city: &Space| {
        let steps = || driving::steps_between(view, view[seat].space?, city);
        let has_truck = view.hauliers().any(|(_, it)| it.space == Some(city));
        has_truck && !view.rules().shared_cities && steps().is_some_and(|it| it <= Pips::ALL.len())
    };
    let on_the_way = || {
        sight
            .card_on_the_way()
            .filter(|_| sight.card_for_sale().is_none())
    };
    let is_diverted = |&city: &Space| {
        let direct = |here| view.edition().steps_to_city(here, city).map(usize::from);
        (view[seat].space)
            .is_some_and(|here| driving::steps_between(view, here, city) != direct(here))
    };
    let goal = sight.destination();
    (goal.filter(is_diverted).map(Footnote::Diverted))
        .or(goal.filter(is_taken).map(Footnote::Occupied))
        .or_else(|| on_the_way().map(Footnote::OnTheWay))
}

/// What this audience has asked about, or needs to be told about its own cards.
pub(super) fn counsel(sight: &Sight) -> Option<Footnote> {
    let (seat, attention) = (sight.subject(), sight.attention());
    let (view, lot) = (
        sight.view_of(seat),
        sight.view.auction().map(|it| it.contract),
    );
    let refused = |contract, action| Some(Footnote::Refused(contract, view.check(action).err()?));
    let for_sale = sight.card_for_sale().filter(|_| lot.is_none());
    let cannot_open = || {
        let (contract, step) = (for_sale?, Step::FIRST);
        refused(contract, Action::Open { contract, step })
    };
    let appraisal = || {
        let is_anyones = sight.own.is_none() && lot.is_some();
        let contract = lot.or(for_sale).filter(|_| !is_anyones)?;
        CardOpinion::of(sight, contract).map(Footnote::Appraisal)
    };
    let no_room = || {
        let is_here =
            |&contract: &ContractId| view[seat].space == Some(view.edition()[contract].from);
        let here = view.hand().iter().filter(is_here);
        here.filter_map(|contract| refused(contract, Action::Load { contract }))
            .find(|it| matches!(it, Footnote::Refused(_, RuleError::NoRoom { .. })))
    };
    (attention.reply.map(Footnote::Reply))
        .or(attention.hint.map(|hint| Footnote::Hint(hint, lot)))
        .or_else(appraisal)
        .or_else(cannot_open)
        .or_else(no_room)
}
