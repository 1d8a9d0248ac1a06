//! The printed board: land, roads and spaces.

use std::rc::Rc;

use yew::prelude::*;

use super::atlas::Atlas;
use super::backdrop;
use super::geometry::Path;
use super::markup::drawing;

/// How far the land is drawn beyond the roads, as a share of the board, for windows of other shapes.
const BLEED: f32 = 0.9;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub atlas: Rc<Atlas>,
}

#[component]
pub fn Board(BoardProps { atlas }: &BoardProps) -> Html {
    let mut layers = atlas
        .land()
        .map_or_else(Vec::new, |land| backdrop::layers(land, atlas.roads()));
    layers.extend(roads(atlas));
    layers.extend(spaces(atlas));
    let paths = layers
        .into_iter()
        .map(|(name, path)| (format!("map-{name}"), path));
    let bounds = atlas.bounds();
    html! {
        <div class="map-board" aria-hidden="true">
            { drawing(bounds.grown(BLEED * bounds.longer_side()), paths.collect()) }
        </div>
    }
}

fn roads(atlas: &Atlas) -> [(&'static str, Path); 3] {
    let (mut roads, mut ferries) = (Path::default(), Path::default());
    for (road, line) in atlas.edition().roads().iter().zip(atlas.roads()) {
        if road.ferry { &mut ferries } else { &mut roads }.line(line);
    }
    [
        ("ferry", ferries),
        ("verge", roads.clone()),
        ("road", roads),
    ]
}

fn spaces(atlas: &Atlas) -> [(&'static str, Path); 4] {
    let edition = atlas.edition();
    let [mut plain, mut yellow, mut cities, mut centres] = <[Path; 4]>::default();
    for space in edition.spaces() {
        let (at, radius) = (atlas.position(space), atlas.radius(space));
        if edition.is_city(space) {
            cities.circle(at, radius);
            centres.circle(at, radius / 2.0);
        } else if edition.is_yellow(space) {
            yellow.circle(at, radius);
        } else {
            plain.circle(at, radius);
        }
    }
    [
        ("space", plain),
        ("yellow", yellow),
        ("city", cities),
        ("centre", centres),
    ]
}
