//! The contracts for sale.

use kamionem::{Action, ContractId, Phase, RuleError, Step, Variant, View};

use super::tour::Advice;
use super::{Appraisal, Button, Card, Label, Price};
use crate::visible::Visible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Market {
    pub cards: Vec<Card>,
    /// The places that deliveries will fill.
    pub empty_places: usize,
    pub deck_size: usize,
    pub is_dealt: bool,
    /// Stands under the selected card.
    pub opening: Option<Opening>,
    /// What that card would do to the viewer's tour.
    pub appraisal: Option<Appraisal>,
}

/// How the selected card can be bought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Prices {
        buttons: Vec<Button>,
        is_outright: bool,
    },
    /// It can only on one's own turn.
    NotNow,
    Refused(RuleError),
}

impl Market {
    pub fn of(view: View, selected: Option<ContractId>) -> Self {
        Self {
            cards: Card::all(view, view.market().iter().copied(), selected),
            empty_places: view.empty_places(),
            deck_size: view.deck_size(),
            is_dealt: view.phase() != Phase::Place,
            opening: None,
            appraisal: None,
        }
    }

    pub(super) fn in_play(visible: &Visible, advice: Option<&Advice>) -> Self {
        let selected = visible
            .selected
            .filter(|card| visible.view.market().contains(card));
        Self {
            opening: selected.map(|contract| opening(visible, contract)),
            appraisal: advice.and_then(|advice| advice.itinerary.trial),
            ..Self::of(visible.view, selected)
        }
    }
}

fn opening(visible: &Visible, contract: ContractId) -> Opening {
    let Some(seat) = visible.decider() else {
        return Opening::NotNow;
    };
    let view = visible.choices_of(seat);
    let open = |step| Action::Open { contract, step };
    let button = |step| {
        let label = Label::Price(Price::of(view, seat, contract, step));
        Button::playing(visible, label, seat, open(step))
    };
    match view.check(open(Step::FIRST)) {
        Err(RuleError::WrongPhase) => Opening::NotNow,
        Err(cause) => Opening::Refused(cause),
        Ok(()) => {
            let steps = Step::ALL.into_iter();
            Opening::Prices {
                buttons: steps
                    .filter(|&step| view.check(open(step)).is_ok())
                    .map(button)
                    .collect(),
                is_outright: view.rules().variant == Variant::Simple,
            }
        }
    }
}
