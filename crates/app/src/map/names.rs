//! The layer of names: cities and seas.

use std::rc::Rc;

use yew::prelude::*;

use super::atlas::Atlas;
use super::backdrop;
use super::geometry::Rect;
use super::labels::{self, Label, Tier};
use super::markup::piece;
use crate::services::language::{Language, t, use_language};

#[derive(PartialEq, Properties)]
pub struct NamesProps {
    pub atlas: Rc<Atlas>,
    pub tier: Tier,
    /// What shows when the whole board does. No name reaches out of it.
    pub overview: Rect,
    /// The parts of the board that names step aside from.
    pub covered: Vec<Rect>,
}

#[component]
pub fn Names(props: &NamesProps) -> Html {
    let language = use_language();
    let arranged = use_memo(
        (
            Rc::clone(&props.atlas),
            props.tier,
            props.overview,
            language,
        ),
        |(atlas, tier, overview, language)| arrange(atlas, *tier, *overview, *language),
    );
    let (labels, cities) = &*arranged;
    let areas = labels::avoiding(labels, &props.covered);
    let name = |(index, label): (usize, &Label)| {
        let class = if index < *cities {
            "map-name"
        } else {
            "map-sea"
        };
        piece(class, areas[index].centre(), label.text.as_str().into())
    };
    html! {
        <div class="map-layer map-names" aria-hidden="true"
            style={format!("font-size:{}px", props.tier.type_size())}>
            { for labels.iter().enumerate().map(name) }
        </div>
    }
}

/// The cities and then the seas, with the number of cities.
fn arrange(atlas: &Atlas, tier: Tier, overview: Rect, language: Language) -> (Vec<Label>, usize) {
    let mut labels = labels::for_cities(atlas, tier, overview, language);
    let cities = labels.len();
    for (key, degrees) in backdrop::SEAS {
        let centre = atlas.land().map(|land| land.apply(degrees));
        let label = centre
            .and_then(|at| labels::in_open_water(atlas, tier, t!(language, key), at, &labels));
        labels.extend(label.filter(|label| overview.holds(label.area)));
    }
    (labels, cities)
}
