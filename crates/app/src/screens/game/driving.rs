//! Headings, stops and spaces: the choices that stand both on the map and as plain buttons.

use kamionem::{Action, Phase, Seat, Space, Stop, StopKind, View};
use yew::AttrValue;

use super::button::Button;
use super::ui::Ui;
use crate::map::{Choice, Mark, Target};
use crate::services::language::ambient::t;
use crate::widgets::{Errands, Nearest, nearest};

/// The steps that a space picked for a player keeps from the trucks, where it can.
const ELBOW_ROOM: usize = 5;

/// One place to point at or to drive to.
pub struct Course {
    space: Space,
    action: Action,
    label: String,
    detail: String,
    mark: Option<Mark>,
    /// The steps from there to the nearest errand.
    steps: Option<usize>,
}

/// The headings or the stops that `seat` can choose between.
pub fn courses(ui: &Ui, seat: Seat) -> Vec<Course> {
    let view = ui.session.choices_of(seat);
    let errands = Errands::of(view, seat);
    match (view.phase(), view[seat].space) {
        (Phase::BeforeRoll, Some(truck)) => {
            let headings = view
                .legal_actions()
                .into_iter()
                .filter_map(|action| match action {
                    Action::Roll { heading } => heading,
                    _ => None,
                });
            headings
                .map(|space| heading(ui, view, &errands, truck, space))
                .collect()
        }
        _ => view
            .stops()
            .iter()
            .map(|choice| stop(ui, view, &errands, choice))
            .collect(),
    }
}

fn heading(ui: &Ui, view: View, errands: &Errands, truck: Space, space: Space) -> Course {
    let city = nearest(view, space, Some(truck), |space| {
        view.edition().city(space).map(drop)
    });
    let errand = nearest(view, space, Some(truck), |space| errands.due_at(space));
    let errand = errand.map(|errand| Nearest {
        steps: errand.steps + 1,
        ..errand
    });
    Course {
        space,
        action: Action::Roll {
            heading: Some(space),
        },
        label: city.map_or_else(
            || t!("heading-dead-end"),
            |city| t!("heading-towards", city = ui.sight.city(city.space)),
        ),
        detail: errand
            .map(|errand| errand_in_words(ui, errand))
            .unwrap_or_default(),
        mark: errand.map(|errand| errand.found),
        steps: errand.map(|errand| errand.steps),
    }
}

fn stop(ui: &Ui, view: View, errands: &Errands, stop: &Stop) -> Course {
    let outcomes = [
        (stop.delivers, Mark::Deliver, "stop-delivers"),
        (stop.loads, Mark::Load, "stop-loads"),
        (stop.opens, Mark::Buy, "stop-buys"),
        (stop.draws, Mark::Chance, "stop-draws"),
        (
            stop.kind == StopKind::Forced,
            Mark::Short,
            "stop-falls-short",
        ),
    ];
    let outcomes: Vec<_> = outcomes.into_iter().filter(|outcome| outcome.0).collect();
    let mut details: Vec<_> = outcomes.iter().map(|outcome| t!(outcome.2)).collect();
    let is_errand = stop.delivers || stop.loads;
    let errand = nearest(view, stop.space, None, |space| errands.due_at(space));
    details.extend(
        errand
            .filter(|errand| !is_errand && errand.steps > 0)
            .map(|errand| errand_in_words(ui, errand)),
    );
    Course {
        space: stop.space,
        action: Action::Move { to: stop.space },
        label: stop_in_words(ui, view, stop),
        detail: details.join(" · "),
        mark: outcomes.first().map(|outcome| outcome.1),
        steps: (is_errand || stop.opens)
            .then_some(0)
            .or(errand.map(|errand| errand.steps)),
    }
}

/// A city by its name, and any other stop by the city that lies ahead of it.
fn stop_in_words(ui: &Ui, view: View, stop: &Stop) -> String {
    let behind = match stop.way[..] {
        [] => return t!("stop-stay"),
        [_] => view[view.turn()].space,
        [.., behind, _] => Some(behind),
    };
    match nearest(view, stop.space, behind, |space| {
        view.edition().city(space).map(drop)
    }) {
        Some(Nearest {
            space, steps: 0, ..
        }) => ui.sight.city(space).to_owned(),
        Some(Nearest { space, steps, .. }) => {
            t!("stop-short-of", city = ui.sight.city(space), steps = steps)
        }
        None => ui.sight.place(stop.space),
    }
}

fn errand_in_words(ui: &Ui, errand: Nearest<Mark>) -> String {
    let key = match errand.found {
        Mark::Deliver => "errand-deliver",
        Mark::Load => "errand-load",
        _ => "errand-buy",
    };
    t!(
        key,
        city = ui.sight.city(errand.space),
        steps = errand.steps
    )
}

/// The courses as buttons, nearest errand first.
///
/// Only a stop that does an errand is made the main button: green reads as advice, and the nearest
/// errand is often not the best one to head for.
pub fn course_buttons(ui: &Ui, seat: Seat, courses: &[Course]) -> Vec<Button> {
    let mut sorted: Vec<&Course> = Vec::new();
    for course in courses {
        let steps = |course: &Course| course.steps.unwrap_or(usize::MAX);
        sorted.insert(
            sorted.partition_point(|earlier| steps(earlier) <= steps(course)),
            course,
        );
    }
    let button = |(index, course): (usize, &Course)| {
        let picture = match (course.action, course.mark) {
            (Action::Roll { .. }, _) => "die",
            (_, Some(Mark::Deliver)) => "flag",
            (_, Some(Mark::Load)) => "load",
            (_, Some(Mark::Buy)) => "gavel",
            (_, Some(Mark::Chance)) => "help",
            (_, Some(Mark::Short)) => "step",
            (_, None) => "pin",
        };
        ui.action(course.label.clone(), seat, course.action)
            .icon(picture)
            .detail(course.detail.clone())
            .class("course")
            .class_if(index == 0 && course.steps == Some(0), "primary")
    };
    sorted.into_iter().enumerate().map(button).collect()
}

/// What `seat` can tap on the map.
pub fn map_choice(ui: &Ui, seat: Seat, courses: &[Course]) -> Choice {
    let view = ui.session.choices_of(seat);
    let targets = |are_tagged: bool| {
        let allowed = courses
            .iter()
            .filter(|course| ui.allows(seat, course.action));
        let target = |course: &Course| Target {
            tag: course
                .steps
                .filter(|_| are_tagged)
                .map(|steps| steps.to_string().into()),
            mark: course.mark,
            ..Target::new(
                course.space,
                course.action,
                format!("{} {}", course.label, course.detail),
            )
        };
        allowed.map(target).collect()
    };
    match (view.phase(), view[seat].space) {
        (Phase::BeforeRoll, Some(from)) if !courses.is_empty() => Choice::Headings {
            from,
            arrows: targets(true),
        },
        (Phase::Move(_), _) => Choice::Stops(targets(false)),
        (Phase::Place | Phase::Detour, _) => {
            let target = |(space, action)| {
                Target::new(space, action, AttrValue::from(ui.sight.place(space)))
            };
            Choice::Spaces(pickable_spaces(ui, seat).into_iter().map(target).collect())
        }
        _ => Choice::None,
    }
}

/// Where `seat` may put its truck or the Detour, each with the action that does so.
pub fn pickable_spaces(ui: &Ui, seat: Seat) -> Vec<(Space, Action)> {
    let actions = ui.session.choices_of(seat).legal_actions().into_iter();
    let with_space = |action| match action {
        Action::Place { space } | Action::Detour { space } if ui.allows(seat, action) => {
            Some((space, action))
        }
        _ => None,
    };
    actions.filter_map(with_space).collect()
}

/// A fair pick for someone who does not mind: a truck goes near the middle of the map, and the
/// Detour just short of where the richest rival is delivering.
pub fn pick_for(ui: &Ui, seat: Seat) -> Option<Action> {
    let view = ui.sight.view;
    let edition = view.edition();
    let rivals = view
        .hauliers()
        .filter(|&(other, haulier)| other != seat && !haulier.carrying.is_empty());
    let richest = rivals.max_by_key(|(_, haulier)| haulier.balance);
    let goals: Vec<_> = match richest.and_then(|(_, haulier)| haulier.carrying.iter().next()) {
        Some(contract) => vec![edition[contract].to],
        None => edition.spaces().take(edition.cities().len()).collect(),
    };
    let remoteness = |space| {
        let has_truck = |space| {
            view.hauliers()
                .find(|(_, haulier)| haulier.space == Some(space))
        };
        let crowded =
            nearest(view, space, None, has_truck).is_some_and(|truck| truck.steps < ELBOW_ROOM);
        let steps = goals
            .iter()
            .filter_map(|&city| edition.steps_to_city(space, city));
        (crowded, steps.map(u32::from).sum::<u32>())
    };
    pickable_spaces(ui, seat)
        .into_iter()
        .min_by_key(|&(space, _)| remoteness(space))
        .map(|(_, action)| action)
}
