//! The names on a printed board.

use std::rc::Rc;

use kamionem_map::atlas::Atlas;
use kamionem_map::geometry::{Point, Rect};
use kamionem_map::labels::{LabelConditions, Lettering, MapLabel, shortened};
use kamionem_map::tier::Tier;
use kamionem_words::Language;

const PIXELS_PER_MM: f32 = 96.0 / 25.4;
/// Names are placed as on a screen with at least so many pixels to a unit, which leaves them room.
const LEAST_SCALE: f32 = 1.3;

pub struct PosterNames {
    pub labels: Vec<MapLabel>,
    /// Of their type, on the map.
    pub size: f32,
}

impl PosterNames {
    pub(crate) fn new(atlas: &Rc<Atlas>, overview: Rect, scale: f32, language: Language) -> Self {
        let tier = Tier::at((scale * PIXELS_PER_MM).max(LEAST_SCALE), false);
        let lettering = Lettering::new(LabelConditions {
            atlas: Rc::clone(atlas),
            tier,
            overview,
            language,
        });
        let mut labels = lettering.around(&[], &[], &[]);
        let size = tier.type_size() * tier.pixel();
        // Paper cannot be zoomed, so a name that found no room goes under its city all the same.
        for (space, city) in atlas.cities().zip(atlas.edition().cities()) {
            if labels.iter().all(|label| label.city != Some(space)) {
                let below = Point::new(0.0, atlas.radius(space) + size / 2.0);
                labels.push(MapLabel {
                    text: shortened(language.text(&city.name)).into(),
                    city: Some(space),
                    area: Rect::square(atlas.position(space) + below, size),
                });
            }
        }
        Self { labels, size }
    }
}
