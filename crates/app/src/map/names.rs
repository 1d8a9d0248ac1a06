//! The layer of names: cities and seas.

use std::rc::Rc;

use kamionem::Space;
use yew::prelude::*;

use super::atlas::Atlas;
use super::backdrop;
use super::geometry::Rect;
use super::labels::{self, Label, Lettering, Tier};
use super::markup::piece;
use crate::services::language::{t, use_language};

#[derive(PartialEq, Properties)]
pub struct NamesProps {
    pub atlas: Rc<Atlas>,
    pub tier: Tier,
    pub overview: Rect,
    /// The parts of the board that names step aside from.
    pub covered: Vec<Rect>,
    /// The cities that are named however small the map is.
    pub wanted: Vec<Space>,
}

#[component]
pub fn Names(props: &NamesProps) -> Html {
    let lettering = Lettering {
        atlas: Rc::clone(&props.atlas),
        tier: props.tier,
        overview: props.overview,
        language: use_language(),
    };
    let arranged = use_memo(lettering.clone(), arrange);
    let labels = lettering.including(Vec::clone(&arranged), &props.wanted);
    let labels = lettering.avoiding(labels, &props.covered);
    let name = |label: &Label| {
        let class = label.city.map_or("map-sea", |_| "map-name");
        piece(class, label.area.centre(), label.text.as_str().into())
    };
    html! {
        <div class="map-layer map-names" aria-hidden="true"
            style={format!("font-size:{}px", props.tier.type_size())}>
            { for labels.iter().map(name) }
        </div>
    }
}

/// The cities and then the seas.
fn arrange(lettering: &Lettering) -> Vec<Label> {
    let Lettering {
        atlas,
        tier,
        overview,
        language,
    } = lettering;
    let mut labels = lettering.completed(lettering.cities());
    for (key, degrees) in backdrop::SEAS {
        let centre = atlas.land().map(|land| land.apply(degrees));
        let label = centre
            .and_then(|at| labels::in_open_water(atlas, *tier, t!(*language, key), at, &labels));
        labels.extend(label.filter(|label| overview.holds(label.area)));
    }
    labels
}
