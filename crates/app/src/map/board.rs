//! The printed board: land, roads, spaces and names.

use std::rc::Rc;

use kamionem::City;
use yew::prelude::*;

use super::atlas::Atlas;
use super::backdrop;
use super::geometry::{Path, Rect};
use super::labels::{self, Label, Tier};
use super::markup::{count_draw, drawing, piece};
use crate::i18n::{Language, language, t};

/// How far the land is drawn beyond the roads, as a share of the board, for frames of other shapes.
const BLEED: f32 = 0.9;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub atlas: Rc<Atlas>,
}

#[component]
pub fn Board(BoardProps { atlas }: &BoardProps) -> Html {
    count_draw();
    let mut layers = atlas
        .land()
        .map_or_else(Vec::new, |land| backdrop::layers(land, atlas.roads()));
    layers.extend(roads(atlas));
    layers.extend(spaces(atlas));
    let paths = layers
        .into_iter()
        .map(|(name, path)| (format!("map-{name}"), path));
    let bounds = atlas.bounds();
    drawing(bounds.grown(BLEED * bounds.longer_side()), paths.collect())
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

/// The names of cities and seas, as they are arranged at `tier`. Seas are named only within
/// `overview`, so that the frame does not cut their names in two.
pub fn names(atlas: &Atlas, tier: Tier, overview: Rect) -> Html {
    let name: fn(&City) -> &str = match language() {
        Language::Czech => |city| &city.name.cs,
        Language::English => |city| &city.name.en,
    };
    let mut placed = labels::for_cities(atlas, tier, overview, name);
    let cities = placed.len();
    for (key, degrees) in backdrop::SEAS {
        let centre = atlas.land().map(|land| land.apply(degrees));
        let label = centre.and_then(|at| labels::in_open_water(atlas, tier, t!(key), at, &placed));
        placed.extend(label.filter(|label| overview.holds(label.area)));
    }
    let label = |(index, Label { text, area })| {
        let class = if index < cities {
            "map-name"
        } else {
            "map-sea"
        };
        piece(class.into(), area.centre(), "", text.into())
    };
    html! {
        <div class="map-layer map-names" aria-hidden="true"
            style={format!("font-size:{}px", tier.type_size() as u8)}>
            { for placed.into_iter().enumerate().map(label) }
        </div>
    }
}
