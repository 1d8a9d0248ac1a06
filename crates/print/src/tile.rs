//! The sheets of a board, and how they join.

use kamionem_map::geometry::{Point, Rect, SvgPath};

use crate::poster::{OVERLAP, Poster};

/// Half the width of a mark for joining.
const MARK: f32 = 2.5;

/// One sheet of the board. All but its numbers is on the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// From 1.
    pub row: usize,
    pub column: usize,
    pub shows: Rect,
    /// What is trimmed off, for it to lie over the sheets above it and to its left.
    pub offcuts: Vec<Rect>,
    /// Diamonds on its seams. A cut halves them, and the sheet beneath makes them whole.
    pub marks: SvgPath,
}

impl Poster {
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.across.pow(2)).map(|index| self.tile(index / self.across, index % self.across))
    }

    fn tile(&self, row: usize, column: usize) -> Tile {
        let unit = self.scale.recip();
        let (size, overlap) = (self.window * unit, OVERLAP * unit);
        let offset = Point::new(
            (size.x - overlap) * column as f32,
            (size.y - overlap) * row as f32,
        );
        let min = self.corner + offset;
        let max = min + size;
        let shows = Rect { min, max };
        let seams = shows.grown(-overlap / 2.0);
        let upright = |x| [Point::new(x, min.y), Point::new(x, max.y)];
        let level = |y| [Point::new(min.x, y), Point::new(max.x, y)];

        let (mut offcuts, mut marks) = (Vec::new(), SvgPath::default());
        for (is_joined, is_cut, [from, to]) in [
            (column > 0, true, upright(seams.min.x)),
            (row > 0, true, level(seams.min.y)),
            (column + 1 < self.across, false, upright(seams.max.x)),
            (row + 1 < self.across, false, level(seams.max.y)),
        ] {
            if is_joined {
                offcuts.extend(is_cut.then_some(Rect { min, max: to }));
                for (end, other) in [(from, to), (to, from)] {
                    diamond(&mut marks, self.clearing(end, other), MARK * unit);
                }
            }
        }
        Tile {
            row: row + 1,
            column: column + 1,
            shows,
            offcuts,
            marks,
        }
    }

    /// The point of a seam near its `end` that lies furthest from spaces and words, so that a mark hides none.
    fn clearing(&self, end: Point, other: Point) -> Point {
        let (atlas, mut best) = (&self.atlas, (-1.0, end));
        let mut taken: Vec<_> = atlas.edition().spaces().map(|it| atlas.area(it)).collect();
        taken.extend(self.names.labels.iter().map(|it| it.area));
        taken.extend(
            self.places
                .iter()
                .map(|it| Rect::square(it.0.centre(), 0.0)),
        );
        for step in 3..17_u8 {
            let at = end.lerp(other, f32::from(step) / 40.0);
            // Rounded, so that the sheets on both sides agree in a tie.
            let room = (taken
                .iter()
                .fold(f32::MAX, |room, it| room.min(it.distance(at))))
            .round();
            if room > best.0 {
                best = (room, at);
            }
        }
        best.1
    }
}

fn diamond(path: &mut SvgPath, centre: Point, reach: f32) {
    let corners = [
        [1.0_f32, 0.0],
        [0.0, 1.0],
        [-1.0, 0.0],
        [0.0, -1.0],
        [1.0, 0.0],
    ];
    path.line(&corners.map(|corner| centre + Point::from(corner) * reach));
}
