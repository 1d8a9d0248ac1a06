//! What stands beside the map.

use kamionem::Phase;

use super::tour::Advice;
use super::{
    Auction, Button, Hand, Itinerary, Label, Market, PlayerRow, Players, Recap, Standings,
};
use crate::privacy::Secrecy;
use crate::visible::Visible;
use crate::{Intent, Stage, Tab};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Side {
    Panels(Panels),
    Auction(Auction),
    Standings(Standings),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panels {
    pub tab: Tab,
    pub players: Players,
    pub market: Market,
    pub corner: Corner,
}

/// The place of the hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Corner {
    Recap(Recap),
    NotDealt,
    Hand {
        hand: Hand,
        itinerary: Option<Itinerary>,
        owner: PlayerRow,
        can_hide: bool,
        /// For the others, while open hands are being looked at.
        peeks: Vec<Button>,
    },
    /// A button for each person who may see their hand.
    Peeks(Vec<Button>),
}

impl Side {
    pub(super) fn of(visible: &Visible, advice: Option<&Advice>) -> Self {
        match (
            visible.stage,
            Standings::of(visible.view, visible.record.events()),
        ) {
            (Stage::Auction(auction), _) => Self::Auction(Auction::of(visible, auction, advice)),
            (Stage::Over | Stage::Watching, Some(standings)) => Self::Standings(standings),
            _ => Self::Panels(Panels {
                tab: visible.desk.tab,
                players: Players::of(visible.view),
                // A peeker's prices are at their edge.
                market: if visible.has_edges && visible.view.seat().is_some() {
                    Market::of(visible.view, None)
                } else {
                    Market::in_play(visible, advice)
                },
                corner: corner(visible, advice),
            }),
        }
    }
}

fn corner(visible: &Visible, advice: Option<&Advice>) -> Corner {
    let view = visible.view;
    let peeks = || {
        let people = visible
            .people()
            .iter()
            .filter(|&seat| visible.may_look(seat));
        let peek = |seat| Button::new(Label::Peek(seat, view[seat].hand_size), Intent::Look(seat));
        people.map(peek).collect()
    };
    match (visible.stage, view.seat()) {
        (Stage::Curtain(seat), _) => Corner::Recap(Recap::of(visible, Some(seat))),
        (Stage::Paused | Stage::Watching, _) => Corner::Recap(Recap::of(visible, None)),
        _ if view.phase() == Phase::Place => Corner::NotDealt,
        _ if visible.has_edges => Corner::Recap(Recap::of(visible, None)),
        (stage, Some(seat)) => {
            let is_open_deal = stage == Stage::Dealt && visible.secrecy == Secrecy::Open;
            let is_asked_for = visible.looking.is_some() && visible.people().len() > 1;
            Corner::Hand {
                hand: Hand::of(view, seat, visible.selected),
                itinerary: advice.map(|advice| advice.itinerary.clone()),
                owner: PlayerRow::of(view, seat),
                can_hide: is_asked_for && !matches!(stage, Stage::FirstLook(_)),
                peeks: if is_open_deal { peeks() } else { Vec::new() },
            }
        }
        (_, None) => Corner::Peeks(peeks()),
    }
}
