//! A truck with its trailers, and its drive along the road.

use std::cell::RefCell;
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::animation::Animation;
use super::atlas::Atlas;
use super::geometry::{Fixed, Point};
use super::markup::placed;
use super::scene::Truck;
use crate::settings::duration;
use crate::ui::{art, badge};

/// More would hide the road behind. The player's panel counts them all.
const MOST_TRAILERS_DRAWN: usize = 2;

/// How many milliseconds a truck takes to enter this many spaces, at the chosen speed.
pub fn drive_time(steps: usize) -> u32 {
    if steps == 0 {
        0
    } else {
        duration(260 + 130 * steps.min(8) as u32)
    }
}

#[derive(PartialEq, Properties)]
pub struct TruckProps {
    pub atlas: Rc<Atlas>,
    pub truck: Truck,
    /// How far below its space it parks, if it shares the space.
    pub bay: Option<f32>,
}

#[component]
pub fn TruckPiece(TruckProps { atlas, truck, bay }: &TruckProps) -> Html {
    let at = atlas.position(truck.space) + Point::new(0.0, bay.unwrap_or(0.0));
    let mut ahead = heading(atlas, truck);
    if bay.is_some() {
        ahead = Point::new(1.0_f32.copysign(ahead.x), 0.0);
    }

    let (body, rig) = (use_node_ref(), use_node_ref());
    let has_appeared = use_mut_ref(|| false);
    use_effect_with(truck.way.clone(), {
        let (atlas, body, rig) = (Rc::clone(atlas), body.clone(), rig.clone());
        move |way| {
            let time = drive_time(way.len().saturating_sub(1));
            let is_due = has_appeared.replace(true) && time > 0;
            let drive = is_due.then(|| drive(&body, &rig, &atlas.line(way), at, time));
            move || drop(drive)
        }
    });

    let colour = truck.colour.name();
    let class = classes!(
        "map-piece",
        "map-truck",
        format!("colour-{colour}"),
        truck.on_turn.then_some("map-on-turn")
    );
    let trailer = |&size: &u8| match size {
        ..=4 => art("trailer-4", "map-short-trailer"),
        _ => art("trailer-6", "map-long-trailer"),
    };
    html! {
        <span ref={body} {class} style={placed(at)}>
            <span ref={rig} class="map-rig" style={format!("transform:{}", pose(ahead.angle()))}>
                { art("truck", "map-lorry") }
                { for truck.trailers.iter().take(MOST_TRAILERS_DRAWN).map(trailer) }
            </span>
            { badge(truck.colour) }
        </span>
    }
}

fn heading(atlas: &Atlas, truck: &Truck) -> Point {
    if let Some(neighbour) = truck.facing {
        return atlas.direction(truck.space, neighbour);
    }
    if let [.., before, last] = atlas.line(&truck.way)[..] {
        return (last - before).unit();
    }
    let ways = atlas
        .edition()
        .neighbours(truck.space)
        .iter()
        .map(|&next| atlas.direction(truck.space, next));
    ways.max_by(|a, b| a.x.abs().total_cmp(&b.x.abs()))
        .unwrap_or(Point::new(1.0, 0.0))
}

/// The truck is seen from its side, so going west it is mirrored to keep its wheels down.
fn pose(angle: f32) -> String {
    let upright = if angle.cos() < 0.0 { -1 } else { 1 };
    format!("rotate({}deg) scaleY({upright})", Fixed(angle.to_degrees()))
}

/// Drives along `line` to `end`, until a tap or a key cuts it short or the result is dropped.
fn drive(
    body: &NodeRef,
    rig: &NodeRef,
    line: &[Point],
    end: Point,
    time: u32,
) -> [EventListener; 2] {
    let (mut places, mut poses) = (Vec::new(), Vec::new());
    let mut angle = 0.0;
    for (index, &at) in line.iter().enumerate() {
        let ahead = line[(index + 1).min(line.len() - 1)] - line[index.saturating_sub(1)];
        // Turning by the smaller angle, it does not spin where west changes its sign.
        angle += (ahead.angle() - angle + PI).rem_euclid(TAU) - PI;
        poses.push(pose(angle));
        let Point { x, y } = at - end;
        places.push(format!(
            "translate(calc({}px*var(--scale)),calc({}px*var(--scale)))",
            Fixed(x),
            Fixed(y)
        ));
    }
    let running = [
        Animation::start(body, &places, time),
        Animation::start(rig, &poses, time),
    ];
    let running = Rc::new(RefCell::new(running));
    ["pointerdown", "keydown"].map(|name| {
        let running = Rc::clone(&running);
        EventListener::new(&window(), name, move |_| drop(running.take()))
    })
}
