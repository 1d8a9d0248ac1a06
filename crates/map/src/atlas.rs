//! Everything about how an edition is drawn that no game changes.

use std::sync::Arc;

use kamionem::{Edition, Photo, Space};

use crate::geometry::{Point, Rect};
use crate::layout::{Layout, PIECES_PER_STEP, RoadPlan};
use crate::{backdrop, projection::Projection};

pub const CITY_RADIUS: f32 = 8.0;
pub const YELLOW_RADIUS: f32 = 6.0;
pub const SPACE_RADIUS: f32 = 4.6;
/// Around the outermost roads, for their cities' names and trucks.
const MARGIN: f32 = 24.0;

/// An edition laid out for drawing.
pub struct Atlas {
    edition: Arc<Edition>,
    layout: Layout,
    bounds: Rect,
    has_land: bool,
    photo: Option<Rect>,
    /// By space: the steps that lead on from it in the direction of their roads.
    steps: Vec<Vec<(Space, Vec<Point>)>>,
}

impl Atlas {
    pub fn new(edition: &Arc<Edition>) -> Self {
        let degrees = |&at: &[f64; 2]| Point::from(at);
        let cities = edition.cities().iter().map(|city| &city.at);
        let junctions = edition.junctions().iter().map(|junction| &junction.at);
        let places: Vec<_> = cities.chain(junctions).map(degrees).collect();

        let (mut chains, mut plans) = (Vec::new(), Vec::new());
        for road in edition.roads() {
            let chain: Vec<_> = [road.from]
                .into_iter()
                .chain(road.between())
                .chain([road.to])
                .collect();
            plans.push(RoadPlan {
                spaces: chain.iter().map(|space| space.index()).collect(),
                bends: road.via.iter().map(degrees).collect(),
            });
            chains.push(chain);
        }
        let (photo, spaces) = (edition.photo().map(degrees_under), edition.spaces().len());
        let layout = match photo {
            Some(photo) => Layout::on_photo(photo, &places, &plans, spaces),
            None => Layout::new(&places, &plans, spaces),
        };

        let mut steps = vec![Vec::new(); layout.positions.len()];
        for (chain, line) in chains.iter().zip(&layout.lines) {
            for (step, pair) in chain.windows(2).enumerate() {
                let piece = &line[step * PIECES_PER_STEP..][..=PIECES_PER_STEP];
                steps[pair[0].index()].push((pair[1], piece.to_vec()));
            }
        }
        let photo = photo.map(|photo| layout.projection.flatten(photo));
        let roads = Rect::around(&layout.lines.concat()).unwrap_or_default();
        Self {
            bounds: photo.into_iter().fold(roads.grown(MARGIN), Rect::union),
            has_land: photo.is_none() && backdrop::covers(&places),
            photo,
            edition: Arc::clone(edition),
            layout,
            steps,
        }
    }

    pub fn edition(&self) -> &Edition {
        &self.edition
    }

    pub fn cities(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        self.edition.city_spaces()
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// How to place the land, if the edition lies where there is some to draw.
    pub fn land(&self) -> Option<&Projection> {
        self.has_land.then_some(&self.layout.projection)
    }

    /// Where the photograph lies, if the edition has one.
    pub fn photo(&self) -> Option<Rect> {
        self.photo
    }

    /// The line of each of the edition's roads.
    pub fn roads(&self) -> &[Vec<Point>] {
        &self.layout.lines
    }

    pub fn position(&self, space: Space) -> Point {
        self.layout
            .positions
            .get(space.index())
            .copied()
            .unwrap_or_default()
    }

    /// What the circle of a space covers.
    pub fn area(&self, space: Space) -> Rect {
        Rect::square(self.position(space), 2.0 * self.radius(space))
    }

    pub fn radius(&self, space: Space) -> f32 {
        if self.edition.is_city(space) {
            CITY_RADIUS
        } else if self.edition.is_yellow(space) {
            YELLOW_RADIUS
        } else {
            SPACE_RADIUS
        }
    }

    /// The line along the roads through `way`, straight between spaces that are no neighbours.
    pub fn line(&self, way: &[Space]) -> Vec<Point> {
        let mut line: Vec<_> = way
            .first()
            .map(|&start| self.position(start))
            .into_iter()
            .collect();
        for pair in way.windows(2).filter(|pair| pair[0] != pair[1]) {
            match (self.step(pair[0], pair[1]), self.step(pair[1], pair[0])) {
                (Some(forwards), _) => line.extend(&forwards[1..]),
                (_, Some(backwards)) => line.extend(backwards.iter().rev().skip(1)),
                _ => line.push(self.position(pair[1])),
            }
        }
        line
    }

    /// The line to a neighbour, if their road runs that way in the edition.
    pub fn step(&self, from: Space, to: Space) -> Option<&[Point]> {
        let mut steps = self.steps.get(from.index())?.iter();
        steps.find_map(|(next, line)| (*next == to).then_some(&line[..]))
    }

    /// The direction from one space to another, at length one.
    pub fn direction(&self, from: Space, to: Space) -> Point {
        (self.position(to) - self.position(from)).unit()
    }
}

/// The degrees that a photograph covers.
pub fn degrees_under(photo: &Photo) -> Rect {
    Rect::centred(photo.at.into(), photo.size.into())
}

impl PartialEq for Atlas {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.edition, &other.edition)
    }
}
