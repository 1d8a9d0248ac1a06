//! The arrows and spaces that can be tapped.

use std::f32::consts::{PI, TAU};

use yew::prelude::*;

use super::atlas::Atlas;
use super::camera::{Camera, Sight};
use super::geometry::{Fixed, Point};
use super::markup::{emblem, placed};
use super::scene::{Choice, Mark, Target};
use crate::ui::icon;

/// The side of a target, in pixels.
const SIZE: f32 = 44.0;
/// Between the middles of two arrows: enough for their squares to be apart in any direction.
const ARROW_SPACING: f32 = 63.0;
/// From a truck to its arrows, in pixels, unless there are too many for that ring.
const ARROW_REACH: f32 = 50.0;
/// A tap further than this many pixels from every target means none of them.
const SNAP: f32 = 56.0;

/// Where each of the choice's targets is.
pub fn sights(atlas: &Atlas, choice: &Choice) -> Vec<Sight> {
    let targets = choice.targets().iter();
    let sight = |space, aside| Sight {
        at: atlas.position(space),
        aside,
        radius: SIZE / 2.0,
    };
    match *choice {
        Choice::Headings { from, .. } => {
            let angles = targets.map(|arrow| atlas.direction(from, arrow.space).angle());
            fan_out(angles.collect())
                .into_iter()
                .map(|aside| sight(from, aside))
                .collect()
        }
        _ => targets
            .map(|target| sight(target.space, Point::default()))
            .collect(),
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
        0.75 * SIZE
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

/// Offsets on one ring, as near to `angles` as they can be while [`ARROW_SPACING`] apart.
fn fan_out(mut angles: Vec<f32>) -> Vec<Point> {
    let count = angles.len();
    let full_ring = ARROW_SPACING / 2.0 / (PI / count.max(2) as f32).sin();
    let reach = ARROW_REACH.max(1.12 * full_ring);
    let least = 2.0 * (ARROW_SPACING / 2.0 / reach).asin();
    for _ in 0..200 {
        let mut is_crowded = false;
        for one in 0..count {
            for other in 0..one {
                let apart = (angles[one] - angles[other] + PI).rem_euclid(TAU) - PI;
                if apart.abs() < least {
                    let push = (least - apart.abs() + 0.01).min(0.05).copysign(apart) / 2.0;
                    angles[one] += push;
                    angles[other] -= push;
                    is_crowded = true;
                }
            }
        }
        if !is_crowded {
            break;
        }
    }
    angles
        .into_iter()
        .map(|angle| Point::towards(angle) * reach)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_with_room_point_true() {
        let arrows = fan_out(vec![0.0, PI / 2.0]);
        assert_eq!(
            arrows,
            [0.0, PI / 2.0].map(|angle| Point::towards(angle) * ARROW_REACH)
        );
    }

    #[test]
    fn up_to_eight_arrows_never_overlap() {
        for count in 2..=8 {
            for spread in [0.0, 0.05, 0.3, 0.7, 2.4] {
                let arrows = fan_out(
                    (0..count)
                        .map(|index| 3.0 + index as f32 * spread)
                        .collect(),
                );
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
