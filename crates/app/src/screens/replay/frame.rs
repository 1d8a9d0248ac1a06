//! What there is to see at one stop of a replay.

use kamionem::{Event, Seat, State};

use super::Projector;
use crate::map::{Mark, Scene};
use crate::services::language::ambient::t;
use crate::widgets::{Detail, Sight};

pub(super) struct Frame<'a> {
    pub projector: &'a Projector,
    /// Private, so that hands leave it only through [`Self::sight_of`].
    state: State<'a>,
    /// What happened since the stop before.
    pub news: &'a [Event],
}

impl<'a> Frame<'a> {
    pub fn of(projector: &'a Projector) -> Self {
        let (replay, entries) = (&projector.replay, projector.entries());
        let before = projector
            .timeline
            .get(projector.stop.saturating_sub(1))
            .entries;
        Self {
            projector,
            state: replay.state(entries),
            news: &replay.events(entries)[replay.events(before).len()..],
        }
    }

    /// What everyone could see.
    pub fn sight(&self) -> Sight<'_> {
        Sight {
            view: self.state.view(None),
            players: self.projector.game.players(),
        }
    }

    /// What `seat` could see. While the game goes on, that is no more than everyone could.
    pub fn sight_of(&self, seat: Seat) -> Sight<'_> {
        let view = self
            .state
            .view(self.projector.is_finished().then_some(seat));
        Sight {
            view,
            ..self.sight()
        }
    }

    pub fn scene(&self) -> Scene {
        let on_turn = self.sight().view.turn();
        let (mut scene, view) = (self.sight().scene(), self.sight_of(on_turn).view);
        let edition = view.edition();
        for contract in view[on_turn].carrying.iter() {
            scene.marks.push((edition[contract].to, Mark::Deliver));
        }
        for contract in view.hand().iter() {
            scene.marks.push((edition[contract].from, Mark::Load));
        }
        scene.focus.extend(view[on_turn].space);
        for event in self.news {
            let (seat, way) = match *event {
                Event::Moved {
                    seat, from, way, ..
                } => (seat, [&[from], &*way].concat()),
                Event::Sent { seat, from, to, .. } => (seat, vec![from, to]),
                Event::Placed { space, .. } => {
                    scene.focus.push(space);
                    continue;
                }
                _ => continue,
            };
            if self.projector.stepped {
                scene.trucks[seat.index()].way = way;
            }
        }
        scene
    }

    pub fn story(&self) -> String {
        let (projector, sight) = (self.projector, self.sight());
        if projector.stop == 0 {
            return t!("replay-start");
        }
        let sentence = |event| sight.sentence(event, Detail::Everything);
        let mut sentences: Vec<_> = self.news.iter().filter_map(sentence).collect();
        if let Some(actions) = projector.timeline.get(projector.stop).taken_back {
            sentences.push(t!("ledger-taken-back", count = actions));
        }
        if sentences.is_empty() {
            return t!("prompt-on-turn", name = sight.name(sight.view.turn()));
        }
        sentences.join(" ")
    }

    /// How long it shows at the lowest speed: time enough to read it.
    pub fn milliseconds(&self) -> u32 {
        900 + 18 * self.story().len().min(200) as u32
    }
}
