//! The bar over the map: the round and the tools.

use kamionem::{Phase, Variant, View};

use super::{Button, Label};
use crate::visible::Visible;
use crate::{Exit, Intent, Sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toolbar {
    pub menu: Button,
    pub round: u32,
    /// Whether a reload would interrupt nothing.
    pub is_between_turns: bool,
    pub tools: Vec<Button>,
}

impl Toolbar {
    pub(super) fn of(visible: &Visible) -> Self {
        let view = visible.view;
        let open = |label, sheet| Button::new(label, Intent::Open(sheet));
        let mut tools = Vec::new();
        if view.rules().variant != Variant::Simple {
            tools.push(open(Label::Trailers, Sheet::Trailers));
        }
        if let Some(lesson) = visible.lesson {
            let back = Button::new(Label::PreviousStep, Intent::PreviousStep);
            tools.push(back.enabled_if(lesson.earlier().is_some()));
        } else {
            // The tools are ranged right. After Undo, Redo would appear under the finger that undid.
            tools.extend(
                visible
                    .redoer
                    .map(|_| Button::new(Label::Redo, Intent::Redo)),
            );
            tools.push(Button::new(Label::Undo, Intent::Undo).enabled_if(visible.can_undo));
            tools.push(
                Button::new(Label::Hint, Intent::Hint).enabled_if(visible.advisee().is_some()),
            );
        }
        tools.push(open(
            Label::Ledger,
            Sheet::Ledger(view.seat().unwrap_or(view.turn())),
        ));
        tools.push(open(Label::Log, Sheet::Log));
        tools.push(rules_button(view));
        tools.extend(
            visible
                .lesson
                .map(|_| open(Label::LeaveLesson, Sheet::LeaveLesson)),
        );
        Self {
            menu: open(Label::Menu, Sheet::Menu),
            round: view.round(),
            is_between_turns: matches!(
                view.phase(),
                Phase::BeforeRoll | Phase::Place | Phase::Over(_)
            ),
            tools,
        }
    }
}

/// The way to the section of the rules that the present decision belongs to.
pub(super) fn rules_button(view: View) -> Button {
    let section = match view.phase() {
        Phase::Place => "setup",
        Phase::Move(_) => "moving",
        Phase::Auction(_) => "auctions",
        Phase::Offer(_) => "cargo",
        Phase::Detour => "signs",
        Phase::Over(_) => "end",
        _ => "turn",
    };
    Button::new(Label::Rules, Intent::Leave(Exit::Rules(section)))
}
