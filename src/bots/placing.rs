//! Choosing a space anywhere on the map: to start from, to wait on, or for the Detour.

use super::{
    Hint, Why,
    numbers::{best, steps},
};
use crate::{Action, Edition, Level, Seat, Space, View, random::Random};

/// Starts near where contracts do, since the hands are dealt only afterwards.
pub fn place(view: View, legal: &[Action], level: Level, random: &mut Random) -> Option<Hint> {
    let edition = view.edition();
    // A step or two matters little, and trucks that spread out block each other less.
    let whim = match level {
        Level::Easy => 0.6,
        Level::Normal => 0.25,
        Level::Hard => 0.1,
    };
    let spaces = legal.iter().filter_map(|action| match *action {
        Action::Place { space } => Some(space),
        _ => None,
    });
    let space = best(spaces, |&space| {
        -steps_to_contracts(edition, space) * (1.0 + whim * random.fraction())
    })?;
    Some(why_central(edition, space).to(Action::Place { space }))
}

/// The city nearest to where contracts start.
pub fn central_city(edition: &Edition) -> Space {
    let cities = edition.city_spaces();
    best(cities, |&city| -steps_to_contracts(edition, city)).expect("an edition has cities")
}

pub fn why_central(edition: &Edition, space: Space) -> Why {
    let steps = (steps_to_contracts(edition, space) + 0.5) as u16;
    Why::Central { steps }
}

/// The steps from `space` to where the average contract starts.
fn steps_to_contracts(edition: &Edition, space: Space) -> f32 {
    let origins = edition.contracts().map(|contract| edition[contract].from);
    let total: u32 = origins
        .map(|city| u32::from(steps(edition, space, city)))
        .sum();
    total as f32 / edition.contracts().len() as f32
}

/// Closes the way of the first rival in `aims` who can be hindered without hindering `seat`.
///
/// An aim is a seat and the city that it is thought to be heading for.
pub fn detour(view: View, seat: Seat, aims: &[(Seat, Space)]) -> Option<Hint> {
    let way = |&(seat, city): &(Seat, Space)| {
        let mut way = view.open_way(view[seat].space?, city)?;
        way.truncate(6);
        Some(way)
    };
    let own = aims.iter().find(|aim| aim.0 == seat).and_then(way);
    let own = own.unwrap_or_default();
    let is_legal = |&space: &Space| view.check(Action::Detour { space }).is_ok();
    let suits = |space: &Space| !own.contains(space) && is_legal(space);
    for aim @ &(rival, _) in aims.iter().filter(|aim| aim.0 != seat) {
        if let Some(space) = way(aim).and_then(|way| way.into_iter().find(suits)) {
            return Some(Why::Block { rival }.to(Action::Detour { space }));
        }
    }
    let (edition, here) = (view.edition(), view[seat].space?);
    let cities = edition.city_spaces();
    let nearest = best(cities, |&city| -f32::from(steps(edition, here, city)))?;
    let space = best(edition.spaces().filter(is_legal), |&space| {
        if own.contains(&space) {
            -1.0
        } else {
            steps(edition, space, nearest).into()
        }
    })?;
    Some(Why::OutOfTheWay.to(Action::Detour { space }))
}
