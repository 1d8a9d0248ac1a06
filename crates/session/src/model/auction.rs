//! An auction: one public screen with a line for every seat.

use kamionem::{Action, Money, Seat, SeatSet, Step};

use super::{Button, Card, Hand, Label, Price, Waiting};
use crate::Intent;
use crate::visible::Visible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Auction {
    pub card: Card,
    pub step: Step,
    pub bidders: Vec<Bidder>,
    /// That of a peeker, or of the only person.
    pub hand: Option<Hand>,
    /// The offer to pass on all auctions, for the owner of that hand.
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
    /// The same buttons in the same order from the opening to the sale, so that none moves under
    /// a finger. A computer has none.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// With the profit that the present price leaves.
    Leads(Money),
    Considers,
    Passed,
}

impl Auction {
    pub(super) fn of(visible: &Visible, auction: kamionem::Auction) -> Self {
        let view = visible.view;
        let is_alone = visible.people().len() == 1;
        let peeker = visible.looking.filter(|_| !is_alone);
        let seats = view.seats().iter();
        let shown = seats.filter(|&seat| peeker.is_none_or(|peeker| peeker == seat));
        let owner = view.seat().filter(|_| is_alone || peeker.is_some());
        let may_sit_out = |&seat: &Seat| seat != view.turn() && visible.may_rearrange();
        Self {
            card: Card::of(view, auction.contract, None),
            step: auction.step,
            bidders: shown.map(|seat| bidder(visible, auction, seat)).collect(),
            hand: owner.map(|seat| Hand::of(view, seat, visible.selected)),
            sit_out: owner.filter(may_sit_out).map(|seat| {
                Button::new(Label::SitOut, Intent::SitOut(seat, true))
                    .enabled_if(!visible.desk.sitting_out.contains(seat))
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
    let standing = if auction.passed.contains(seat) {
        Standing::Passed
    } else if seat == auction.leader {
        Standing::Leads(Price::of(view, seat, auction.contract, auction.step).profit)
    } else {
        Standing::Considers
    };
    let mut buttons = Vec::new();
    // The only person has theirs in the dock.
    if people.contains(seat) && people.len() > 1 {
        let peek = Button::new(
            Label::PeekInAuction(seat, haulier.hand_size),
            Intent::Look(seat),
        );
        buttons.push(peek.enabled_if(visible.looking.is_none()));
        buttons.extend(answers(visible, auction, seat));
    }
    Bidder {
        seat,
        balance: haulier.balance,
        free_room: haulier.free_room(),
        has_room: haulier.free_room() >= contract.cargo,
        steps: way.map(|way| way.len()),
        is_pledged: haulier.pledged.is_some(),
        standing,
        buttons,
    }
}

/// Every price above the first and the pass, whether or not `seat` may play them just now.
pub(super) fn answers(visible: &Visible, auction: kamionem::Auction, seat: Seat) -> Vec<Button> {
    let bid = |step| {
        let label = Label::Price(Price::of(visible.view, seat, auction.contract, step));
        Button::playing(visible, label, seat, Action::Bid { step })
    };
    let pass = Button::playing(visible, Label::Pass(seat), seat, Action::Pass);
    Step::ALL.into_iter().skip(1).map(bid).chain([pass]).collect()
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
