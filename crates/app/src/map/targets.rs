//! The arrows and spaces that can be tapped.

use std::f32::consts::{PI, TAU};

use yew::prelude::*;

use super::atlas::Atlas;
use super::camera::{Camera, Sight};
use super::geometry::{Fixed, Point, Rect};
use super::markup::{emblem, placed};
use super::scene::{Choice, Mark, Target};
use crate::controls::icon;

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
pub fn sights(atlas: &Atlas, choice: &Choice) -> Vec<Sight> {
    let targets = choice.targets().iter();
    let radius = if matches!(choice, Choice::Spaces(_)) {
        SPOT_RADIUS
    } else {
        SIZE / 2.0
    };
    let sight = |space, aside| Sight {
        at: atlas.position(space),
        aside,
        radius,
    };
    match *choice {
        Choice::Headings { from, .. } => {
            let angles = targets.map(|arrow| atlas.direction(from, arrow.space).angle());
            fan_out(&angles.collect::<Vec<_>>())
                .into_iter()
                .map(|aside| sight(from, aside))
                .collect()
        }
        _ => targets
            .map(|target| sight(target.space, Point::default()))
            .collect(),
    }
}

/// The parts of the board that the choice's arrows hide at this scale, if it has any.
pub fn arrow_areas(atlas: &Atlas, choice: &Choice, scale: f32) -> Vec<Rect> {
    let area = |Sight { at, aside, .. }| {
        let size = Point::new(ARROW_FACE, ARROW_FACE);
        Rect::centred(at + aside * scale.recip(), size * scale.recip())
    };
    match choice {
        Choice::Headings { .. } => sights(atlas, choice).into_iter().map(area).collect(),
        _ => Vec::new(),
    }
}

/// The target that a tap on this pixel of the frame is meant for.
pub fn nearest<'a>(
    atlas: &Atlas,
    choice: &'a Choice,
    camera: Camera,
    tap: Point,
) -> Option<&'a Target> {
    let distances = sights(atlas, choice)
        .into_iter()
        .map(|sight| sight.centre(camera).distance(tap));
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

pub fn draw(atlas: &Atlas, choice: &Choice) -> Html {
    let buttons = choice
        .targets()
        .iter()
        .zip(sights(atlas, choice))
        .map(|(target, sight)| {
            let mut style = placed(sight.at);
            let (kind, face) = match *choice {
                Choice::Headings { from, .. } => {
                    let Point { x, y } = sight.aside;
                    let degrees = atlas.direction(from, target.space).angle().to_degrees();
                    style += &format!(
                        "translate:{}px {}px;--turn:{}deg",
                        Fixed(x),
                        Fixed(y),
                        Fixed(degrees)
                    );
                    let face = target.tag.clone().map_or_else(|| icon("arrow"), Html::from);
                    ("arrow", face)
                }
                Choice::Stops(_) => ("stop", target.mark.map(emblem).unwrap_or_default()),
                _ => ("spot", Html::default()),
            };
            let class = format!(
                "map-piece map-target map-{kind} map-{}",
                target.mark.map_or("plain", Mark::name)
            );
            html! {
                <button
                    type="button"
                    tabindex="-1"
                    {class}
                    {style}
                    data-action={&target.action}
                    data-snap={(kind != "arrow").then_some("")}
                    aria-label={&target.label}
                >
                    <span>{ face }</span>
                </button>
            }
        });
    buttons.collect()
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
