//! The board at its printed size, with the places for cards along one edge.

use std::rc::Rc;

use kamionem_map::atlas::Atlas;
use kamionem_map::geometry::{Point, Rect};
use kamionem_map::layout::GAP;
use kamionem_words::Language;

use crate::cutouts::{CARD, CardPlace};
use crate::names::PosterNames;
use crate::paper::Paper;

/// What two neighbouring sheets both show. The seam runs along its middle.
pub(crate) const OVERLAP: f32 = 12.0;
/// Between the places for cards, and around them.
const SPACING: f32 = 6.0;
/// The narrowest and the widest truck that is worth folding.
const PIECE_WIDTHS: [f32; 2] = [12.0, 22.0];

pub struct Poster {
    pub atlas: Rc<Atlas>,
    /// Whether the map lies on its side, which it does if that makes it larger.
    pub is_turned: bool,
    /// Millimetres to a unit of the map.
    pub scale: f32,
    pub names: PosterNames,
    /// On the map. A board of one sheet has no room for them.
    pub places: Vec<(Rect, CardPlace)>,
    pub(crate) across: usize,
    /// What one sheet shows, the right way up.
    pub(crate) window: Point,
    /// The board's top left corner, on the map.
    pub(crate) corner: Point,
}

impl Poster {
    pub fn new(atlas: Rc<Atlas>, paper: Paper, across: usize, language: Language) -> Self {
        let (upright, map) = (paper.within_margins().size(), atlas.bounds());
        let (has_places, band) = (across > 1, CARD.y + 2.0 * SPACING);
        let room = |window, edge: Point| {
            joined(window, across) - edge * if has_places { band } else { 0.0 }
        };
        let scale = |&(window, edge): &(Point, Point)| {
            let room = room(window, edge);
            (room.x / map.size().x).min(room.y / map.size().y)
        };
        let edges = [Point::new(1.0, 0.0), Point::new(0.0, 1.0)];
        let ways = [upright, swapped(upright)].map(|window| edges.map(|edge| (window, edge)));
        let larger = |best, way| {
            if scale(&way) > scale(&best) {
                way
            } else {
                best
            }
        };
        let (window, edge) = ways.into_iter().flatten().fold(ways[0][0], larger);

        let scale = scale(&(window, edge));
        let area = Rect::centred(map.centre(), room(window, edge) * scale.recip());
        Self {
            is_turned: window != upright,
            scale,
            names: PosterNames::new(&atlas, area, scale, language),
            places: (places_beyond(area, edge, scale).filter(|_| has_places)).collect(),
            across,
            window,
            corner: area.min,
            atlas,
        }
    }

    /// Once it is glued together.
    pub fn size(&self) -> Point {
        joined(self.window, self.across)
    }

    /// Whether a truck may cover the spaces on both sides of its own.
    pub fn is_cramped(&self) -> bool {
        GAP * self.scale < self.piece_width() / 2.0
    }

    pub(crate) fn piece_width(&self) -> f32 {
        let [least, most] = PIECE_WIDTHS;
        (1.75 * GAP * self.scale).round().max(least).min(most)
    }
}

/// A row of places, each with a short side to the edge of `area` that lies in the direction `outwards`.
fn places_beyond(
    area: Rect,
    outwards: Point,
    scale: f32,
) -> impl Iterator<Item = (Rect, CardPlace)> {
    let along = swapped(outwards);
    let size = (outwards * CARD.y + along * CARD.x) * scale.recip();
    let reach = area.size().dot(outwards) / 2.0 + (SPACING + CARD.y / 2.0) / scale;
    let middle = area.centre() + outwards * reach;
    (-2_i8..).zip(CardPlace::ALL).map(move |(step, place)| {
        let aside = f32::from(step) * (CARD.x + SPACING) / scale;
        (Rect::centred(middle + along * aside, size), place)
    })
}

fn joined(window: Point, across: usize) -> Point {
    window * across as f32 - Point::new(OVERLAP, OVERLAP) * (across - 1) as f32
}

fn swapped(point: Point) -> Point {
    Point::new(point.y, point.x)
}
