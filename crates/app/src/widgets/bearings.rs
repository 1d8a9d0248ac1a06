//! What a driver would read off the map: where the errands are, and how far.

use std::collections::VecDeque;

use kamionem::{Seat, Space, Variant, View};

use crate::map::Mark;

/// The cities where one player has something to do, as far as a view shows.
pub struct Errands(pub Vec<(Space, Mark)>);

impl Errands {
    pub fn of(view: View, seat: Seat) -> Self {
        let (edition, haulier) = (view.edition(), &view[seat]);
        let mut errands: Vec<_> = haulier
            .carrying
            .iter()
            .map(|id| (edition[id].to, Mark::Deliver))
            .collect();
        if view.seat() == Some(seat) {
            let fitting = view
                .hand()
                .iter()
                .filter(|&id| edition[id].cargo <= haulier.free_room());
            errands.extend(fitting.map(|id| (edition[id].from, Mark::Load)));
        }
        if view.rules().variant != Variant::Anytime && haulier.pledged.is_none() {
            errands.extend(
                view.market()
                    .iter()
                    .map(|&id| (edition[id].from, Mark::Buy)),
            );
        }
        Self(errands)
    }

    /// What is to be done on `space`. Buying counts only for a player with nothing else to do.
    pub fn due_at(&self, space: Space) -> Option<Mark> {
        let is_idle = self.0.iter().all(|&(_, mark)| mark == Mark::Buy);
        let due = |&&(city, mark): &&(Space, Mark)| city == space && (is_idle || mark != Mark::Buy);
        self.0.iter().find(due).map(|&(_, mark)| mark)
    }
}

/// What a search found, and after how many steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nearest<T> {
    pub space: Space,
    pub steps: usize,
    pub found: T,
}

/// The first space from `start` on that `wanted` accepts, by open roads and never through `behind`.
pub fn nearest<T>(
    view: View,
    start: Space,
    behind: Option<Space>,
    wanted: impl Fn(Space) -> Option<T>,
) -> Option<Nearest<T>> {
    let mut seen = vec![false; view.edition().spaces().len()];
    for space in [start].into_iter().chain(behind) {
        seen[space.index()] = true;
    }
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((space, steps)) = queue.pop_front() {
        if let Some(found) = wanted(space) {
            return Some(Nearest {
                space,
                steps,
                found,
            });
        }
        for &next in view.edition().neighbours(space) {
            if !view.is_closed(next) && !std::mem::replace(&mut seen[next.index()], true) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}
