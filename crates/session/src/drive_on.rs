//! "Drive on": a quiet turn played along the tour.
//!
//! What it plays may depend on the hand, as the person's own choices would. Where it halts depends
//! on public facts alone, so halting or not tells onlookers nothing.

use kamionem::{Action, Phase, Seat, Space, Stop, StopKind, Tour, Variant, View};

/// A sign that leaves no way round will move, so waiting counts as this many steps.
const WAITING: usize = 12;

pub(crate) enum Step {
    Play(Action),
    /// A real die must be entered, and then it goes on.
    AwaitDie,
    Halt,
}

/// `has_new_card` says whether the market has gained a card since the turn was handed over.
pub(crate) fn next_step(view: View, seat: Seat, tour: &Tour, has_new_card: bool) -> Step {
    let actions = view.legal_actions();
    let here = view[seat].space;
    let to_load = tour.stops.first().into_iter().flat_map(|stop| &stop.load);
    let mut loads = to_load.map(|&contract| Action::Load { contract });
    if let Some(load) = loads.find(|load| actions.contains(load)) {
        return Step::Play(load);
    }
    let goal = goal(view, here, tour);
    let way_from = |space| goal.map_or(0, |goal| distance(view, space, goal));
    let best_stop = |stops: Vec<Stop>| {
        let is_wanted = |stop: &Stop| stop.kind != StopKind::Early || Some(stop.space) == goal;
        let stops = stops.into_iter().filter(is_wanted);
        stops
            .map(|stop| (way_from(stop.space), stop.space))
            .min_by_key(|stop| stop.0)
    };
    let action = match view.phase() {
        Phase::BeforeRoll => actions
            .into_iter()
            .filter_map(|action| match action {
                Action::Roll { heading } => Some((heading.map(way_from), action)),
                _ => None,
            })
            .min_by_key(|roll| roll.0)
            .map(|roll| roll.1),
        Phase::Die { faces: None, .. } => return Step::AwaitDie,
        Phase::Die {
            faces: Some(faces), ..
        } => {
            let best = faces
                .into_iter()
                .min_by_key(|&pips| best_stop(view.stops_with(pips)).map(|stop| stop.0));
            best.map(|pips| Action::Die { pips })
        }
        Phase::Move(_) => best_stop(view.stops()).map(|(_, to)| Action::Move { to }),
        // The goal of an idle truck may happen to be a city where it must load.
        Phase::AfterMove {
            must_load: true, ..
        } => actions.first().copied(),
        Phase::AfterMove { .. } => {
            let can_open = actions
                .iter()
                .any(|action| matches!(action, Action::Open { .. }));
            let is_news = has_new_card || view.rules().variant != Variant::Anytime;
            (!(can_open && is_news)).then_some(Action::EndTurn)
        }
        _ => None,
    };
    action.map_or(Step::Halt, Step::Play)
}

/// The tour's next city, or with nothing to do the nearest where a card for sale starts.
fn goal(view: View, here: Option<Space>, tour: &Tour) -> Option<Space> {
    let edition = view.edition();
    let mut cities = tour.stops.iter().map(|stop| stop.city);
    cities.find(|&city| Some(city) != here).or_else(|| {
        let origins = view.market().iter().map(|&contract| edition[contract].from);
        origins.min_by_key(|&city| here.and_then(|here| edition.steps_to_city(here, city)))
    })
}

fn distance(view: View, space: Space, goal: Space) -> usize {
    let waiting = usize::from(view.edition().steps_to_city(space, goal).unwrap_or(0)) + WAITING;
    view.open_way(space, goal)
        .map_or(waiting, |way| way.len().min(waiting))
}
