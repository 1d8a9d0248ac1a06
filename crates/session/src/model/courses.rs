//! Headings and stops: the choices that stand both on the map and as plain buttons.

use kamionem::{Action, Phase, Seat, Space, Stop, StopKind, View};

use super::errands::{due_at, errands, nearest};
use super::tour::Advice;
use super::{Button, Label, Mark};
use crate::visible::Visible;

/// One place to point at or to drive to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub space: Space,
    pub action: Action,
    pub landmark: Landmark,
    /// What a stop there would bring, the weightiest first.
    pub outcomes: Vec<Mark>,
    /// The nearest one from there, unless the stop does one itself.
    pub errand: Option<Errand>,
}

/// What a course is named by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// A heading, by the first city that way.
    Towards(Space),
    /// A heading that a sign cuts off from every city.
    DeadEnd,
    /// The truck does not move.
    Stay,
    /// A stop so many steps before a city, or with none in it.
    ShortOf(Space, usize),
    /// A stop with no city ahead.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub city: Space,
    pub steps: usize,
    pub mark: Mark,
}

impl Course {
    /// The steps from there to the nearest errand.
    pub(super) fn steps(&self) -> Option<usize> {
        let is_errand = |mark: &Mark| matches!(mark, Mark::Deliver | Mark::Load | Mark::Buy);
        let here = self.outcomes.iter().any(is_errand).then_some(0);
        here.or(self.errand.map(|errand| errand.steps))
    }
}

/// What the person on turn can choose between, the nearest to their tour's next stop first.
/// Without a tour, any errand counts.
pub(super) fn courses(visible: &Visible, advice: Option<&Advice>) -> Vec<Course> {
    let Some(seat) = visible.decider() else {
        return Vec::new();
    };
    let view = visible.choices_of(seat);
    let advice = advice.filter(|advice| advice.seat == seat);
    let next_stop = advice.and_then(|advice| {
        let stop = advice
            .tour
            .stops
            .iter()
            .find(|stop| Some(stop.city) != view[seat].space)?;
        Some((
            stop.city,
            if stop.deliver.is_empty() {
                Mark::Load
            } else {
                Mark::Deliver
            },
        ))
    });
    let errands = next_stop.map_or_else(|| errands(view, seat), |stop| vec![stop]);
    let mut courses: Vec<_> = match (view.phase(), view[seat].space) {
        (Phase::BeforeRoll, Some(truck)) => {
            let course = |action| match action {
                Action::Roll { heading } => Some(towards(view, &errands, truck, heading?)),
                _ => None,
            };
            view.legal_actions()
                .into_iter()
                .filter_map(course)
                .collect()
        }
        (Phase::Die { faces: Some(_), .. }, _) => {
            let stops_of = |action| match action {
                Action::Die { pips } => view
                    .stops_with(pips)
                    .into_iter()
                    .map(move |stop| (stop, action))
                    .collect(),
                _ => Vec::new(),
            };
            let stops = view.legal_actions().into_iter().flat_map(stops_of);
            stops
                .map(|(stop, action)| Course {
                    action,
                    ..stop_on(view, &errands, &stop)
                })
                .collect()
        }
        _ => view
            .stops()
            .iter()
            .map(|stop| stop_on(view, &errands, stop))
            .collect(),
    };
    courses.sort_by_key(|course| course.steps().unwrap_or(usize::MAX));
    courses
}

fn city_ahead(view: View, space: Space, behind: Option<Space>) -> Option<(Space, usize)> {
    let found = nearest(view, space, behind, |space| {
        view.edition().city(space).map(drop)
    });
    found.map(|(city, steps, ())| (city, steps))
}

fn errand_ahead(
    view: View,
    errands: &[(Space, Mark)],
    space: Space,
    behind: Option<Space>,
) -> Option<Errand> {
    let found = nearest(view, space, behind, |space| due_at(errands, space));
    found.map(|(city, steps, mark)| Errand { city, steps, mark })
}

fn towards(view: View, errands: &[(Space, Mark)], truck: Space, space: Space) -> Course {
    let city = city_ahead(view, space, Some(truck));
    let errand = errand_ahead(view, errands, space, Some(truck));
    Course {
        space,
        action: Action::Roll {
            heading: Some(space),
        },
        landmark: city.map_or(Landmark::DeadEnd, |(city, _)| Landmark::Towards(city)),
        outcomes: Vec::new(),
        errand: errand.map(|errand| Errand {
            steps: errand.steps + 1,
            ..errand
        }),
    }
}

fn stop_on(view: View, errands: &[(Space, Mark)], stop: &Stop) -> Course {
    let outcomes = [
        (stop.delivers, Mark::Deliver),
        (stop.loads, Mark::Load),
        (stop.opens, Mark::Buy),
        (stop.draws, Mark::Chance),
        (stop.kind == StopKind::Forced, Mark::Short),
    ];
    let short_of = |behind| {
        let city = city_ahead(view, stop.space, behind);
        city.map_or(Landmark::Elsewhere, |(city, steps)| {
            Landmark::ShortOf(city, steps)
        })
    };
    let errand = errand_ahead(view, errands, stop.space, None);
    Course {
        space: stop.space,
        action: Action::Move { to: stop.space },
        landmark: match stop.way[..] {
            [] => Landmark::Stay,
            [_] => short_of(view[view.turn()].space),
            [.., behind, _] => short_of(Some(behind)),
        },
        outcomes: outcomes
            .into_iter()
            .filter_map(|(applies, mark)| applies.then_some(mark))
            .collect(),
        errand: errand.filter(|errand| !stop.delivers && !stop.loads && errand.steps > 0),
    }
}

/// Only a stop that does an errand is made the main button: green reads as advice, and the nearest
/// errand is often not the best one to head for.
pub(super) fn course_buttons(visible: &Visible, seat: Seat, courses: &[Course]) -> Vec<Button> {
    let button = |(index, course): (usize, &Course)| {
        Button::playing(visible, Label::Course(course.clone()), seat, course.action)
            .main_if(index == 0 && course.steps() == Some(0))
    };
    courses.iter().enumerate().map(button).collect()
}

/// Where `seat` may put its truck or the Detour, each with the action that does so.
pub(super) fn pickable_spaces(visible: &Visible, seat: Seat) -> Vec<(Space, Action)> {
    let with_space = |action| match action {
        Action::Place { space } | Action::Detour { space } => Some((space, action)),
        _ => None,
    };
    let actions = visible.choices_of(seat).legal_actions().into_iter();
    actions
        .filter(|&action| visible.is_scripted(seat, action))
        .filter_map(with_space)
        .collect()
}
