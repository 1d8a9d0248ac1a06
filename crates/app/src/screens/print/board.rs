//! A sheet of the board.

use kamionem_map::geometry::{Point, Rect};
use kamionem_print::{Paper, Poster, PosterNames, Tile};
use yew::prelude::*;

use crate::map::board_paths;
use crate::services::language::{Language, t};

/// The size of the word on a place for cards.
const PLACE_TYPE: f32 = 6.0;

/// All that lies over the sea or the photograph. It is dear to make, and the same on every sheet.
pub struct BoardArt(Html);

impl BoardArt {
    pub fn new(poster: &Poster, language: Language, has_names: bool) -> Self {
        let (atlas, edition) = (&poster.atlas, poster.atlas.edition());
        let paths = board_paths(atlas).into_iter();
        let mut parts: Vec<_> = paths.map(|(class, shape)| path(class, shape.0)).collect();
        // Yellow is lost in black and white.
        for space in edition.spaces().filter(|&space| edition.is_yellow(space)) {
            parts.push(text(
                "paper-query",
                atlas.position(space),
                1.6 * atlas.radius(space),
                "?",
            ));
        }
        let PosterNames { labels, size } = &poster.names;
        for label in labels.iter().filter(|_| has_names) {
            let (class, gap) = label
                .city
                .map_or(("paper-sea", ' '), |_| ("paper-city", '\n'));
            let middle = label.text.matches(gap).count() as f32 / 2.0;
            for (index, line) in label.text.split(gap).enumerate() {
                let down = Point::new(0.0, 1.1 * size * (index as f32 - middle));
                // The map's names are condensed, and these take no more room.
                parts.push(text(class, label.area.centre() + down, 0.9 * size, line));
            }
        }
        for &(area, place) in &poster.places {
            let (label, size) = (t!(language, place.name()), PLACE_TYPE / poster.scale);
            parts.push(path("paper-board-place".into(), outline(area)));
            parts.push(text("", area.centre(), size, &label));
        }
        Self(parts.into_iter().collect())
    }

    pub fn draw(
        &self,
        poster: &Poster,
        paper: Paper,
        tile: &Tile,
        picture: Option<AttrValue>,
    ) -> Html {
        let (atlas, centre) = (&poster.atlas, paper.size() * 0.5);
        let turn = poster.is_turned.then(|| format!("rotate(90 {centre})"));
        let [x, y, width, height] = sides(Rect::centred(centre, tile.shows.size() * poster.scale));
        let (corner, size) = (tile.shows.min, tile.shows.size());
        let ground = if atlas.land().is_some() {
            "paper-water"
        } else {
            "map-land0"
        };
        let photo = atlas.photo().zip(picture).map(|(area, href)| {
            let [x, y, width, height] = sides(area);
            html! { <image {x} {y} {width} {height} {href} preserveAspectRatio="none" /> }
        });
        html! {
            <svg class={classes!("map", "paper-drawing", photo.is_some().then_some("map-on-photo"))} viewBox={format!("0 0 {}", paper.size())}>
                <g transform={turn}>
                    <svg {x} {y} {width} {height} viewBox={format!("{corner} {size}")}>
                        { path(ground.into(), outline(tile.shows)) }
                        { photo }
                        { self.0.clone() }
                        { for tile.offcuts.iter().map(|&area| path("paper-offcut".into(), outline(area))) }
                        { path("paper-joins".into(), tile.marks.0.clone()) }
                    </svg>
                </g>
            </svg>
        }
    }
}

fn sides(area: Rect) -> [String; 4] {
    [area.min.x, area.min.y, area.size().x, area.size().y].map(|length| format!("{length:.2}"))
}

fn outline(area: Rect) -> String {
    let Point { x, y } = area.size();
    format!("M{}h{x:.1}v{y:.1}h-{x:.1}z", area.min)
}

fn path(class: String, d: String) -> Html {
    html! { <path {class} {d} /> }
}

fn text(class: &'static str, at: Point, size: f32, words: &str) -> Html {
    html! { <text {class} transform={format!("translate({at}) scale({:.3})", size / 10.0)}>{ words }</text> }
}
