//! The arrows and spaces that can be tapped.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use kamionem::Action;
use yew::prelude::*;

use super::atlas::Atlas;
use super::camera::{Camera, Subject};
use super::geometry::{Point, Rect};
use super::markup::{emblem, placed};
use crate::controls::{action_json, icon};
use crate::services::words::{Words, use_words};
use kamionem_session::model::{Choice, Mark, Target};

/// The side of a target, in pixels.
const SIZE: f32 = 44.0;
/// The side of the square that an arrow hides, in pixels.
const ARROW_FACE: f32 = 30.0;
/// How much must show of each of many spaces, in pixels.
const SPOT_RADIUS: f32 = 8.0;
/// From a truck to its arrows, in pixels, unless they need a wider ring.
const ARROW_REACH: f32 = 46.0;
/// In radians. Turned further from its road, an arrow might seem to belong to another.
const MOST_SWERVE: f32 = 0.45;
/// A tap further than this many pixels from every target means none of them.
const SNAP: f32 = 56.0;

/// Where each of the choice's targets is.
pub fn subjects(atlas: &Atlas, choice: &Choice) -> Vec<Subject> {
    let targets = choice.targets().iter();
    let radius = if matches!(choice, Choice::Spaces(_)) {
        SPOT_RADIUS
    } else {
        SIZE / 2.0
    };
    let subject = |space, aside| Subject {
        at: atlas.position(space),
        aside,
        radius,
    };
    match *choice {
        Choice::Headings { from, .. } => {
            let angles = targets.map(|arrow| atlas.direction(from, arrow.space).angle());
            fan_out(&angles.collect::<Vec<_>>())
                .into_iter()
                .map(|aside| subject(from, aside))
                .collect()
        }
        _ => targets
            .map(|target| subject(target.space, Point::default()))
            .collect(),
    }
}

/// The parts of the board that the choice's arrows hide at this scale, if it has any.
pub fn arrow_areas(atlas: &Atlas, choice: &Choice, scale: f32) -> Vec<Rect> {
    let area = |Subject { at, aside, .. }| {
        let size = Point::new(ARROW_FACE, ARROW_FACE);
        Rect::centred(at + aside * scale.recip(), size * scale.recip())
    };
    match choice {
        Choice::Headings { .. } => subjects(atlas, choice).into_iter().map(area).collect(),
        _ => Vec::new(),
    }
}

/// The target that a tap on this pixel of the window is meant for.
pub fn nearest<'a>(
    atlas: &Atlas,
    choice: &'a Choice,
    camera: Camera,
    tap: Point,
) -> Option<&'a Target> {
    let distances = subjects(atlas, choice)
        .into_iter()
        .map(|subject| subject.centre(camera).distance(tap));
    let (distance, target) = distances
        .zip(choice.targets())
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    // A tap on the truck itself is about as near to one arrow as to the others, and a roll is final.
    let reach = if matches!(choice, Choice::Headings { .. }) {
        0.6 * SIZE
    } else {
        SNAP
    };
    (distance <= reach).then_some(target)
}

#[derive(PartialEq, Properties)]
pub struct TargetsProps {
    pub atlas: Rc<Atlas>,
    pub choice: Choice,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Targets(props: &TargetsProps) -> Html {
    let (words, targets) = (use_words(), props.choice.targets().iter());
    let buttons = targets
        .zip(subjects(&props.atlas, &props.choice))
        .map(|(target, subject)| button(props, &words, target, subject));
    html! { <div class="map-layer map-top">{ for buttons }</div> }
}

fn button(
    props: &TargetsProps,
    words: &Words,
    target: &Target,
    Subject { at, aside, .. }: Subject,
) -> Html {
    let mut style = placed(at);
    let (kind, face) = match props.choice {
        Choice::Headings { from, .. } => {
            let Point { x, y } = aside;
            let degrees = props
                .atlas
                .direction(from, target.space)
                .angle()
                .to_degrees();
            style += &format!("translate:{x:.1}px {y:.1}px;--turn:{degrees:.1}deg");
            (
                "arrow",
                target.number.map_or_else(|| icon("arrow"), Html::from),
            )
        }
        Choice::Stops(_) => {
            let face = target.number.map(Html::from).or(target.mark.map(emblem));
            ("stop", face.unwrap_or_default())
        }
        Choice::Spaces(_) | Choice::None => ("spot", Html::default()),
    };
    let mark = target.mark.map_or("plain", Mark::name);
    let action = target.action;
    let label = match &target.course {
        Some(course) => format!("{} {}", words.course(course), words.prospects(course)),
        None => words.place(target.space),
    };
    // By their keys, the many spaces that stay as they are need not change when one is taken.
    html! {
        <button key={target.space.index()} type="button" tabindex="-1" {style}
            class={format!("map-piece map-target map-{kind} map-{mark}")}
            data-action={action_json(action, props.atlas.edition())}
            data-snap={(kind != "arrow").then_some("")} aria-label={label}
            onclick={props.on_action.reform(move |_| action)}>
            <span>{ face }</span>
        </button>
    }
}

/// Offsets towards `angles`, on the smallest ring where the arrows' squares do not overlap.
fn fan_out(angles: &[f32]) -> Vec<Point> {
    let mut turned = angles.to_vec();
    let mut reach = ARROW_REACH;
    loop {
        // Roads that leave side by side would need a ring wider than the screen.
        let may_swerve = reach > 1.6 * ARROW_REACH;
        let is_true = |turned: &[f32]| {
            turned
                .iter()
                .zip(angles)
                .all(|(now, was)| (now - was).abs() <= MOST_SWERVE)
        };
        let is_apart = (0..40).any(|_| !turn_apart(&mut turned, reach));
        if is_apart && (may_swerve || is_true(&turned)) {
            return turned
                .iter()
                .map(|&angle| Point::towards(angle) * reach)
                .collect();
        }
        if !may_swerve {
            turned.copy_from_slice(angles);
        }
        reach += 3.0;
    }
}

/// Turns overlapping arrows a little away from each other. Returns whether there were any.
fn turn_apart(angles: &mut [f32], reach: f32) -> bool {
    let mut is_crowded = false;
    for one in 0..angles.len() {
        for other in 0..one {
            let between = (Point::towards(angles[one]) - Point::towards(angles[other])) * reach;
            if between.x.abs().max(between.y.abs()) < SIZE + 0.5 {
                let push =
                    0.02_f32.copysign((angles[one] - angles[other] + PI).rem_euclid(TAU) - PI);
                angles[one] += push;
                angles[other] -= push;
                is_crowded = true;
            }
        }
    }
    is_crowded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_with_room_point_true() {
        let arrows = fan_out(&[0.0, 2.5]);
        assert_eq!(
            arrows,
            [0.0, 2.5].map(|angle| Point::towards(angle) * ARROW_REACH)
        );
    }

    #[test]
    fn up_to_eight_arrows_never_overlap() {
        for count in 2..=8 {
            for spread in [0.0, 0.05, 0.3, 0.7, 2.4] {
                let angles: Vec<_> = (0..count)
                    .map(|index| 3.0 + index as f32 * spread)
                    .collect();
                let arrows = fan_out(&angles);
                assert!(arrows[0].length() < 110.0);
                for (index, &one) in arrows.iter().enumerate() {
                    for &other in &arrows[..index] {
                        let apart = one - other;
                        assert!(
                            apart.x.abs().max(apart.y.abs()) >= SIZE,
                            "{count} arrows, {spread} apart"
                        );
                    }
                }
            }
        }
    }
}
