//! The layer of names: cities and seas.

use kamionem::City;
use yew::prelude::*;

use super::atlas::Atlas;
use super::backdrop;
use super::geometry::Rect;
use super::labels::{self, Label, Tier};
use super::markup::piece;
use super::scene::Choice;
use super::targets;
use crate::services::language::ambient::{Language, language, t};

/// The names as they are arranged for one tier and one size of frame.
pub struct Names {
    tier: Tier,
    overview: Rect,
    /// The cities, then the seas.
    labels: Vec<Label>,
    cities: usize,
}

impl Names {
    /// Seas are named only within `overview`, so that the frame does not cut their names in two.
    pub fn arrange(atlas: &Atlas, tier: Tier, overview: Rect) -> Self {
        let name: fn(&City) -> &str = match language() {
            Language::Czech => |city| &city.name.cs,
            Language::English => |city| &city.name.en,
        };
        let mut labels = labels::for_cities(atlas, tier, overview, name);
        let cities = labels.len();
        for (key, degrees) in backdrop::SEAS {
            let centre = atlas.land().map(|land| land.apply(degrees));
            let label =
                centre.and_then(|at| labels::in_open_water(atlas, tier, t!(key), at, &labels));
            labels.extend(label.filter(|label| overview.holds(label.area)));
        }
        Self {
            tier,
            overview,
            labels,
            cities,
        }
    }

    /// What they were arranged for.
    pub fn arrangement(&self) -> (Tier, Rect) {
        (self.tier, self.overview)
    }

    /// Draws them out of the way of the choice's arrows.
    pub fn draw(&self, atlas: &Atlas, choice: &Choice) -> Html {
        let arrows = targets::arrow_areas(atlas, choice, self.tier.least_scale());
        let areas = labels::avoiding(&self.labels, &arrows);
        let name = |(index, label): (usize, &Label)| {
            let class = if index < self.cities {
                "map-name"
            } else {
                "map-sea"
            };
            piece(
                class.into(),
                areas[index].centre(),
                "",
                label.text.as_str().into(),
            )
        };
        html! {
            <div class="map-layer map-names" aria-hidden="true"
                style={format!("font-size:{}px", self.tier.type_size() as u8)}>
                { for self.labels.iter().enumerate().map(name) }
            </div>
        }
    }
}
