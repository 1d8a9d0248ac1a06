//! The voice of a guided game, which speaks beside the thing to tap.

use kamionem::ContractId;
use yew::prelude::*;

use super::intent::Tab;
use super::ui::{Desk, Ui};
use crate::controls::icon;

/// What a guided game adds to the screen at its present step.
#[derive(PartialEq)]
pub struct Coach {
    pub sentence: Option<String>,
    pub perch: Perch,
    /// Buttons in place of the turn's own, while there is only something to read.
    pub buttons: Option<Html>,
    /// Stands in the toolbar, in place of undo and the hint.
    pub tools: Html,
    /// The panel and the contract that the sentence is about.
    pub tab: Tab,
    pub contract: Option<ContractId>,
}

/// Where the sentence stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perch {
    Dock,
    Market,
    Auction,
}

impl Coach {
    /// Brings what the sentence is about into view.
    pub(super) fn arrange(&self, desk: &mut Desk) {
        (desk.tab, desk.selected) = (self.tab, self.contract);
    }
}

/// The coach, unless the last action is still being shown.
pub fn speaking<'a>(ui: &Ui<'a>) -> Option<&'a Coach> {
    ui.coach.filter(|_| ui.session.beat().is_none())
}

/// Where the sentence stands, for the style sheets.
pub fn whereabouts(ui: &Ui) -> Option<&'static str> {
    let coach = speaking(ui).filter(|coach| coach.sentence.is_some())?;
    Some(if coach.perch == Perch::Dock {
        "dock"
    } else {
        "panel"
    })
}

/// The sentence, if this is its place.
pub fn bubble(ui: &Ui, perch: Perch) -> Option<Html> {
    let coach = speaking(ui).filter(|coach| coach.perch == perch)?;
    let sentence = coach.sentence.as_deref()?;
    Some(html! { <p key={sentence} class="coach">{ icon("learn") }<span>{ sentence }</span></p> })
}

/// The sentence for screen readers, which only follow a region that stays in place.
pub fn announcement(ui: &Ui) -> Option<Html> {
    ui.coach?;
    let sentence = speaking(ui).and_then(|coach| coach.sentence.as_deref());
    Some(html! { <p class="visually-hidden" aria-live="polite">{ sentence }</p> })
}
