//! The part of the screen that differs with its audience.

use kamionem::Phase;

use super::tools::tools;
use super::{Bidders, Button, Dialog, Dock, Hand, Lot, Market, Prompt, Scene, Task};
use crate::Voice;
use crate::audience::Sight;

#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    /// Whose wish a tap on the map is.
    pub voice: Voice,
    pub scene: Scene,
    pub tools: Vec<Button>,
    pub market: Market,
    /// It takes the market's place.
    pub lot: Option<Lot>,
    /// They take the hand's place, where several people bid on one screen.
    pub bidders: Option<Bidders>,
    /// There is none before the deal.
    pub hand: Option<Hand>,
    pub dock: Dock,
    pub dialog: Option<Dialog>,
    /// The one that a small screen should pull up now.
    pub drawer: Option<Drawer>,
}

/// What a small screen keeps under the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    Players,
    Market,
    Hand,
}

impl Situation {
    pub(super) fn of(sight: &Sight) -> Self {
        let (seat, dock, lot) = (sight.subject(), Dock::of(sight), Lot::of(sight));
        let drawer = match (sight.lesson, dock.prompt) {
            (Some(lesson), _) => lesson.coach().topic.and_then(drawer_about),
            _ if sight.own.is_some_and(|own| own.has_asked) => Some(Drawer::Hand),
            (_, Prompt::FirstLook | Prompt::Scan) => Some(Drawer::Hand),
            (_, Prompt::Task(Task::FindWork | Task::BuyOrEnd)) => Some(Drawer::Market),
            _ => None,
        };
        let mut hand = (sight.view.phase() != Phase::Place).then(|| Hand::in_play(sight, seat));
        if let Some(hand) = &mut hand {
            hand.cover.take_if(|cover| dock.choices.contains(cover));
        }
        Self {
            voice: sight.voice(seat),
            scene: Scene::in_play(sight),
            tools: tools(sight),
            market: Market::in_play(sight),
            lot,
            bidders: Bidders::of(sight),
            hand,
            dock,
            dialog: Dialog::of(sight),
            drawer,
        }
    }
}

/// The drawer that a lesson's sentence is about.
fn drawer_about(topic: &str) -> Option<Drawer> {
    match topic {
        "market" | "empty-place" | "refill" | "ending" => Some(Drawer::Market),
        "welcome" | "room" | "race" => Some(Drawer::Players),
        "hand" | "contract" => Some(Drawer::Hand),
        _ => None,
    }
}
