//! An auction: one card, one ladder of five prices, and the trucks climbing it.

use kamionem::{Action, Event, Money, Seat, SeatSet, Step};

use super::tour::Advice;
use super::{Appraisal, Button, Card, Hand, Label, Price, Waiting};
use crate::Intent;
use crate::visible::Visible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Auction {
    pub card: Card,
    pub step: Step,
    pub bidders: Vec<Bidder>,
    /// The other cards for sale.
    pub market: Vec<Card>,
    /// That of a peeker, or of the only person.
    pub aside: Option<Aside>,
}

/// What only one person may see of an auction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aside {
    pub hand: Hand,
    pub appraisal: Option<Appraisal>,
    /// What each price would leave them, after any credit.
    pub profits: [Money; 5],
    /// "Bid for me up to …", for every step above the first.
    pub limits: Vec<Button>,
    pub sit_out: Option<Button>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bidder {
    pub seat: Seat,
    pub balance: Money,
    pub free_room: u8,
    pub has_room: bool,
    /// To the pick-up, unless signs close every way.
    pub steps: Option<usize>,
    pub is_pledged: bool,
    pub standing: Standing,
    /// Their highest bid so far, where their truck stands.
    pub reached: Option<Step>,
    /// Whether they have left a limit. How high is their secret.
    pub has_limit: bool,
    /// A bid for every step above the first. These keep their places from the opening to the sale,
    /// so that none moves under a finger. A computer has none.
    pub rungs: Vec<Button>,
    /// To peek and to pass, unless those are in the dock or at their edge.
    pub peek: Option<Button>,
    pub pass: Option<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Leads,
    Considers,
    Passed,
}

impl Auction {
    pub(super) fn of(
        visible: &Visible,
        auction: kamionem::Auction,
        advice: Option<&Advice>,
    ) -> Self {
        let view = visible.view;
        let is_asked_for = visible.people().len() == 1 || visible.looking.is_some();
        let owner = view.seat().filter(|_| is_asked_for && !visible.has_edges);
        let others = view
            .market()
            .iter()
            .copied()
            .filter(|&card| card != auction.contract);
        Self {
            card: Card::of(view, auction.contract, None),
            step: auction.step,
            bidders: view
                .seats()
                .iter()
                .map(|seat| bidder(visible, auction, seat))
                .collect(),
            market: Card::all(view, others, visible.selected),
            aside: owner.map(|seat| Aside {
                hand: Hand::of(view, seat, visible.selected),
                appraisal: advice.and_then(|advice| advice.itinerary.trial),
                profits: Step::ALL.map(|step| Price::of(view, seat, auction.contract, step).profit),
                limits: limits(visible, seat),
                sit_out: (seat != view.turn() && visible.may_rearrange()).then(|| {
                    Button::new(Label::SitOut, Intent::SitOut(seat, true))
                        .enabled_if(!visible.desk.sitting_out.contains(seat))
                }),
            }),
        }
    }
}

fn bidder(visible: &Visible, auction: kamionem::Auction, seat: Seat) -> Bidder {
    let (view, people) = (visible.view, visible.people());
    let (haulier, contract) = (&view[seat], &view.edition()[auction.contract]);
    let way = haulier
        .space
        .and_then(|space| view.open_way(space, contract.from));
    let rung = |step| {
        let label = Label::Rung(Price::of(view, seat, auction.contract, step));
        Button::playing(visible, label, seat, Action::Bid { step })
    };
    let rungs = Step::ALL
        .into_iter()
        .skip(1)
        .filter(|_| people.contains(seat));
    let has_own_buttons = people.contains(seat) && people.len() > 1 && !visible.has_edges;
    Bidder {
        seat,
        balance: haulier.balance,
        free_room: haulier.free_room(),
        has_room: haulier.free_room() >= contract.cargo,
        steps: way.map(|way| way.len()),
        is_pledged: haulier.pledged.is_some(),
        standing: match seat {
            _ if auction.passed.contains(seat) => Standing::Passed,
            _ if seat == auction.leader => Standing::Leads,
            _ => Standing::Considers,
        },
        reached: highest_bid(visible.record.events(), seat),
        has_limit: visible.with_limits.contains(seat),
        rungs: rungs.map(rung).collect(),
        peek: has_own_buttons.then(|| {
            Button::new(
                Label::PeekInAuction(seat, haulier.hand_size),
                Intent::Look(seat),
            )
            .enabled_if(visible.looking.is_none())
        }),
        pass: has_own_buttons
            .then(|| Button::playing(visible, Label::Pass(seat), seat, Action::Pass)),
    }
}

fn highest_bid(events: &[Event], bidder: Seat) -> Option<Step> {
    let start = events
        .iter()
        .rposition(|event| matches!(event, Event::Opened { .. }))?;
    events[start..].iter().rev().find_map(|event| match *event {
        Event::Bid { seat, step, .. } | Event::Opened { seat, step, .. } if seat == bidder => {
            Some(step)
        }
        _ => None,
    })
}

/// Raise means another price after every bid, so it waits until the bidding has come to rest.
pub(super) fn raise_and_pass(
    visible: &Visible,
    auction: kamionem::Auction,
    seat: Seat,
) -> Vec<Button> {
    let is_allowed = |&step: &Step| visible.allows(seat, Action::Bid { step });
    let lowest = Step::ALL.into_iter().find(is_allowed);
    let step = lowest.unwrap_or(Step::LAST);
    let price = lowest.map(|step| Price::of(visible.view, seat, auction.contract, step));
    let is_at_rest = visible.beat.is_none() && visible.awaited_people() == visible.view.to_act();
    let contract = &visible.view.edition()[auction.contract];
    let label = Label::Raise {
        price,
        above: contract.price(step) - contract.price(auction.step),
        is_match: visible.view.may_match() == Some(seat),
        names_price: visible.has_edges,
    };
    vec![
        Button::playing(visible, label, seat, Action::Bid { step }).enabled_if(is_at_rest),
        Button::playing(visible, Label::Pass(seat), seat, Action::Pass),
    ]
}

pub(super) fn limits(visible: &Visible, seat: Seat) -> Vec<Button> {
    let Some(auction) = visible.view.auction().filter(|_| visible.lesson.is_none()) else {
        return Vec::new();
    };
    let limit = |step| {
        let price = Price::of(visible.view, seat, auction.contract, step);
        let label = Label::Limit {
            price,
            is_set: visible.own_limit == Some(step),
            names_price: visible.has_edges,
        };
        Button::new(label, Intent::BidUpTo(seat, step)).enabled_if(visible.may_limit(seat, step))
    };
    Step::ALL.into_iter().skip(1).map(limit).collect()
}

/// The people for whom "Nobody bids more" passes.
pub(crate) struct SilentBidders {
    pub seats: SeatSet,
    /// Whether it may do so now.
    pub are_due: bool,
    waiting: Option<Waiting>,
}

/// An opener who may match always answers alone.
pub(crate) fn silent_bidders(visible: &Visible) -> Option<SilentBidders> {
    let (view, awaited) = (visible.view, visible.awaited_people());
    view.auction()?;
    let seats: SeatSet = awaited
        .iter()
        .filter(|&seat| view.may_match() != Some(seat))
        .collect();
    let waiting = if awaited != view.to_act() {
        Some(Waiting::ForComputers)
    } else {
        visible.looking.map(|_| Waiting::ForPeeker)
    };
    Some(SilentBidders {
        seats,
        are_due: waiting.is_none(),
        waiting,
    })
}

/// The buttons that belong to a whole table of people.
pub(super) fn shared_buttons(visible: &Visible) -> Vec<Button> {
    let hide = visible
        .looking
        .map(|_| Button::new(Label::HideHand, Intent::Hide).main());
    let nobody = silent_bidders(visible).and_then(|silent| {
        let label = Label::NobodyBids(silent.seats, silent.waiting);
        let button = Button::new(label, Intent::NobodyBids(silent.seats.first()?));
        Some(button.main().enabled_if(silent.are_due))
    });
    hide.into_iter().chain(nobody).collect()
}
