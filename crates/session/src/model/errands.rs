//! What a driver would read off the map: where the errands are, and how far.

use std::collections::VecDeque;

use kamionem::{Seat, Space, Variant, View};

use super::Mark;

/// The cities where `seat` has something to do, as far as `view` shows.
pub fn errands(view: View, seat: Seat) -> Vec<(Space, Mark)> {
    let (edition, haulier) = (view.edition(), &view[seat]);
    let aboard = haulier.carrying.iter();
    let mut errands: Vec<_> = aboard.map(|id| (edition[id].to, Mark::Deliver)).collect();
    let hand = if view.seat() == Some(seat) {
        view.hand()
    } else {
        &haulier.known_hand
    };
    errands.extend(hand.iter().map(|id| {
        let fits = edition[id].cargo <= haulier.free_room();
        (
            edition[id].from,
            if fits { Mark::Load } else { Mark::NoRoom },
        )
    }));
    if view.rules().variant != Variant::Anytime && haulier.pledged.is_none() {
        errands.extend(
            view.market()
                .iter()
                .map(|&id| (edition[id].from, Mark::Buy)),
        );
    }
    errands
}

/// What is to be done on `space`. Buying counts only for a player with nothing else to do.
pub(super) fn due_at(errands: &[(Space, Mark)], space: Space) -> Option<Mark> {
    let is_idle = errands.iter().all(|&(_, mark)| mark == Mark::Buy);
    let is_due = |&&(city, mark): &&(Space, Mark)| {
        city == space && mark != Mark::NoRoom && (is_idle || mark != Mark::Buy)
    };
    errands.iter().find(is_due).map(|&(_, mark)| mark)
}

/// The first space from `start` on that `wanted` accepts, by open roads and never through `behind`,
/// with the steps to it.
pub(super) fn nearest<T>(
    view: View,
    start: Space,
    behind: Option<Space>,
    wanted: impl Fn(Space) -> Option<T>,
) -> Option<(Space, usize, T)> {
    let mut seen = vec![false; view.edition().spaces().len()];
    for space in [start].into_iter().chain(behind) {
        seen[space.index()] = true;
    }
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((space, steps)) = queue.pop_front() {
        if let Some(found) = wanted(space) {
            return Some((space, steps, found));
        }
        for &next in view.edition().neighbours(space) {
            if !view.is_closed(next) && !std::mem::replace(&mut seen[next.index()], true) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}
