//! A flat tablet: each person's own controls, at their edge.

use kamionem::{Money, Phase, Seat};

use super::auction::{limits, raise_and_pass};
use super::tour::Advice;
use super::{Button, Dock, Emphasis, Hand, Itinerary, Label, Market, Note, Picture, Scene};
use crate::visible::Visible;
use crate::{Edge, Intent, Stage};

#[derive(Clone, Debug, PartialEq)]
pub struct Station {
    pub seat: Seat,
    pub edge: Edge,
    pub balance: Money,
    /// The table's sentence, with this person's buttons.
    pub dock: Dock,
    pub may_peek: bool,
    pub tray: Option<Tray>,
}

/// What a person sees while they peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    pub hand: Hand,
    pub scene: Scene,
    pub itinerary: Option<Itinerary>,
    /// Outside an auction, while there are cards on it.
    pub market: Option<Market>,
    /// "Bid for me up to …", in one.
    pub limits: Vec<Button>,
}

pub(super) fn stations(visible: &Visible, dock: &Dock, advice: Option<&Advice>) -> Vec<Station> {
    let (view, places) = (visible.view, visible.places());
    // Buttons for the whole table go to the person that the sentence is about, or else to the first.
    let people = visible.people();
    let speaker = Some(dock.seat)
        .filter(|&seat| people.contains(seat))
        .or(people.first());
    let station = |(seat, edge)| {
        let mut buttons = match visible.stage {
            Stage::Auction(auction) if !auction.passed.contains(seat) && auction.leader != seat => {
                raise_and_pass(visible, auction, seat)
            }
            _ => Vec::new(),
        };
        // Each edge has its own button to peek and to stop.
        let is_wanted = |button: &&Button| match button.label {
            Label::PeekOwn => button.emphasis == Emphasis::Next,
            _ => button.intent != Some(Intent::Hide),
        };
        buttons.extend(
            dock.buttons
                .iter()
                .filter(|_| speaker == Some(seat))
                .filter(is_wanted)
                .cloned(),
        );
        let tray = (view.seat() == Some(seat)).then(|| Tray {
            hand: Hand::of(view, seat, visible.selected),
            scene: Scene::for_peeker(visible, advice),
            itinerary: advice.map(|advice| advice.itinerary.clone()),
            market: (view.auction().is_none() && !view.market().is_empty())
                .then(|| Market::in_play(visible, advice)),
            limits: limits(visible, seat),
        });
        Station {
            seat,
            edge,
            balance: view[seat].balance,
            dock: Dock {
                buttons,
                note: if view.seat() == Some(seat) {
                    dock.note.clone()
                } else {
                    Note::News(Vec::new())
                },
                picture: if dock.seat == seat {
                    dock.picture.clone()
                } else {
                    Picture::None
                },
                ..dock.clone()
            },
            may_peek: visible.may_look(seat) && view.phase() != Phase::Place,
            tray,
        }
    };
    places.into_iter().map(station).collect()
}
