//! What every part of the game screen is drawn from.

use kamionem::{Action, ContractId, Seat};
use yew::prelude::*;

use super::advice::Advice;
use super::button::Button;
use super::coach::Coach;
use super::intent::{Intent, Pace, Sheet, Tab};
use super::session::{Session, Stage};
use crate::widgets::{Sight, freight_note};

/// What is open or chosen on the screen. None of it is part of the game.
#[derive(Default)]
pub struct Desk {
    pub selected: Option<ContractId>,
    pub tab: Tab,
    pub sheet: Option<Sheet>,
    pub pace: Pace,
    pub advice: Option<Advice>,
    /// Where the events begin that the table has not yet had time to take in.
    pub news_from: usize,
}

/// The only actions that may be played now, in a guided game. A computer plays its first.
pub type Script = [(Seat, Action)];

pub struct Ui<'a> {
    pub session: &'a Session,
    pub sight: Sight<'a>,
    pub stage: Stage,
    pub desk: &'a Desk,
    pub script: Option<&'a Script>,
    pub coach: Option<&'a Coach>,
    pub send: &'a Callback<Intent>,
}

impl Ui<'_> {
    pub fn on<E: 'static>(&self, intent: Intent) -> Callback<E> {
        self.send.reform(move |_| intent)
    }

    pub fn button(&self, label: String, intent: Intent) -> Button {
        Button::new(label, Some(self.on(intent)))
    }

    /// A button that plays `action`.
    pub fn action(&self, label: String, seat: Seat, action: Action) -> Button {
        let is_advised = self
            .desk
            .advice
            .as_ref()
            .is_some_and(|advice| (advice.seat, advice.action) == (seat, action));
        self.button(label, Intent::Play(seat, action))
            .plays(seat, self.json(action))
            .enabled(self.allows(seat, action))
            .class_if(is_advised, "advised")
    }

    pub fn allows(&self, seat: Seat, action: Action) -> bool {
        let awaits_confirmation = matches!(self.desk.sheet, Some(Sheet::ConfirmAction(..)));
        !awaits_confirmation
            && self
                .script
                .is_none_or(|script| script.contains(&(seat, action)))
    }

    pub fn json(&self, action: Action) -> AttrValue {
        serde_json::to_string(&self.sight.view.edition().named(&action))
            .unwrap_or_default()
            .into()
    }

    /// A contract that shows its way on the map when it is touched.
    pub fn note(&self, contract: ContractId) -> Html {
        freight_note(
            self.sight,
            contract,
            self.desk.selected == Some(contract),
            Some(self.on(Intent::Select(contract))),
        )
    }

    /// The person on turn, while the screen waits for them.
    pub fn decider(&self) -> Option<Seat> {
        match self.stage {
            Stage::Deciding(seat) => Some(seat),
            _ => None,
        }
    }
}
