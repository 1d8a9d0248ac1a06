//! From longitude and latitude to the board.

use super::geometry::Point;

/// How large the lens leaves what is far from its middle.
const FAR_SCALE: f32 = 0.42;
/// Where the lens has done half its work, as a share of the places' spread.
const LENS_REACH: f32 = 0.75;

/// An azimuthal equidistant projection about the middle of the places, which suits any part of the
/// globe. It can look through a lens that enlarges that middle.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// In radians.
    middle: Point,
    /// The places' root mean square distance from the middle, in radians.
    spread: f32,
    has_lens: bool,
    scale: f32,
}

impl Projection {
    /// Centred on `places`, which are in degrees, at one unit to the radian.
    pub fn about(places: &[Point]) -> Self {
        let count = places.len() as f32;
        // Longitudes are averaged as directions, for maps that cross the date line.
        let directions = places.iter().map(|at| Point::towards(at.x.to_radians()));
        let longitude = directions.fold(Point::default(), |sum, next| sum + next);
        let latitude: f32 = places.iter().map(|at| at.y.to_radians()).sum();
        let plain = Self {
            middle: Point::new(longitude.angle(), latitude / count),
            spread: 0.0,
            has_lens: false,
            scale: 1.0,
        };
        let squares = places.iter().map(|&at| plain.apply(at).length().powi(2));
        let spread = (squares.sum::<f32>() / count).sqrt().max(1e-6);
        Self { spread, ..plain }
    }

    pub fn with_lens(self) -> Self {
        Self {
            has_lens: true,
            ..self
        }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn apply(&self, degrees: Point) -> Point {
        let east = Point::towards(degrees.x.to_radians() - self.middle.x);
        let north = Point::towards(degrees.y.to_radians());
        let middle = Point::towards(self.middle.y);
        let aside = Point::new(
            north.x * east.y,
            middle.y * north.x * east.x - middle.x * north.y,
        );
        let ahead = middle.y * north.y + middle.x * north.x * east.x;
        let mut distance = aside.length().atan2(ahead);
        if self.has_lens {
            let reach = LENS_REACH * self.spread;
            distance = FAR_SCALE * distance + (1.0 - FAR_SCALE) * reach * distance.atan2(reach);
        }
        aside.unit() * (distance * self.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn north_is_up_and_east_is_right_even_across_the_date_line() {
        let (west, north_east) = (Point::new(179.0, -17.0), Point::new(-179.0, -16.0));
        let projection = Projection::about(&[west, north_east]);
        let step = projection.apply(north_east) - projection.apply(west);
        assert!((step.x.to_degrees() - 1.92).abs() < 0.01, "{step}");
        assert!((step.y.to_degrees() + 1.0).abs() < 0.01, "{step}");
    }
}
