//! An order laid out, page by page.

use kamionem::Colour;
use kamionem_map::geometry::{Point, Rect, SvgPath};

use crate::cutouts::{CARD, CRATE, CRATES, CardPlace, Cutout, NOTE, notes};
use crate::grid::Grid;
use crate::order::{BoxPart, PrintOrder};
use crate::paper::Paper;
use crate::poster::Poster;
use crate::tile::Tile;

/// The sections on each page of the rules.
const RULES: [&[&str]; 2] = [
    &["aim", "making", "setup", "turn", "moving", "cargo"],
    &["auctions", "credit", "chance", "signs", "end"],
];

#[derive(Clone, Debug, PartialEq)]
pub enum PrintedPage {
    Rules(&'static [&'static str]),
    Board(Tile),
    Cutouts {
        placed: Vec<(Rect, Cutout)>,
        marks: SvgPath,
    },
    /// The back of a sheet that needs none, when the printer turns every sheet.
    Blank,
}

pub fn pages(order: &PrintOrder, poster: &Poster) -> Vec<PrintedPage> {
    let (paper, mut pages) = (order.paper, Vec::new());
    let centre = paper.size() * 0.5;
    let mut sheet = |front, back| {
        pages.push(front);
        if order.is_two_sided {
            pages.push(back);
        }
    };
    for part in BoxPart::ALL
        .into_iter()
        .filter(|&part| order.includes(part))
    {
        match part {
            BoxPart::Rules => {
                let [first, second] = RULES.map(PrintedPage::Rules);
                sheet(first, second.clone());
                if !order.is_two_sided {
                    sheet(second, PrintedPage::Blank);
                }
            }
            BoxPart::Board => {
                for tile in poster.tiles() {
                    sheet(PrintedPage::Board(tile), PrintedPage::Blank);
                }
                if poster.places.is_empty() {
                    let places =
                        Grid::new(centre, CARD, 2, 3).place(&CardPlace::ALL.map(Cutout::Place));
                    sheet(unmarked(places), PrintedPage::Blank);
                }
            }
            BoxPart::Cards => {
                let grid = Grid::new(centre, CARD, 3, 3);
                for cards in order.cards(poster.atlas.edition()).chunks(grid.capacity()) {
                    let side =
                        |face: fn(_) -> _| cards.iter().copied().map(face).collect::<Vec<_>>();
                    let backs = turned_over(paper, grid.place(&side(Cutout::Back)));
                    sheet(to_cut(&grid, &side(Cutout::Front)), unmarked(backs));
                }
            }
            BoxPart::Money => {
                let grid = Grid::new(centre, NOTE, 4, 10);
                for notes in notes().chunks(grid.capacity()) {
                    sheet(to_cut(&grid, notes), PrintedPage::Blank);
                }
            }
            BoxPart::Pieces => sheet(pieces(centre, poster.piece_width()), PrintedPage::Blank),
        }
    }
    pages
}

/// How much paper the `pages` of an order take.
pub fn sheet_count(order: &PrintOrder, pages: &[PrintedPage]) -> usize {
    pages.len() / if order.is_two_sided { 2 } else { 1 }
}

/// A printer turns a sheet about its long edge, so left and right change places.
fn turned_over(paper: Paper, mut placed: Vec<(Rect, Cutout)>) -> Vec<(Rect, Cutout)> {
    let width = paper.size().x;
    for (area, _) in &mut placed {
        (area.min.x, area.max.x) = (width - area.max.x, width - area.min.x);
    }
    placed
}

fn pieces(centre: Point, width: f32) -> PrintedPage {
    let mut tents = Colour::ALL.map(Cutout::Truck).to_vec();
    tents.extend([Cutout::NoEntry, Cutout::Detour]);
    let below = |distance| centre + Point::new(0.0, distance);
    let strip = Point::new(width, 3.0 * width);
    let advice = Rect::centred(below(-114.0), Point::new(150.0, 18.0));
    let (mut placed, mut marks) = (vec![(advice, Cutout::Folding)], SvgPath::default());
    for (grid, cutouts) in [
        (Grid::new(below(-65.0), strip, tents.len(), 1), tents),
        (
            Grid::new(below(50.0), CRATE, 10, CRATES / 10),
            vec![Cutout::Crate; CRATES],
        ),
    ] {
        placed.extend(grid.place(&cutouts));
        grid.mark(&mut marks);
    }
    PrintedPage::Cutouts { placed, marks }
}

fn to_cut(grid: &Grid, cutouts: &[Cutout]) -> PrintedPage {
    let (placed, mut marks) = (grid.place(cutouts), SvgPath::default());
    grid.mark(&mut marks);
    PrintedPage::Cutouts { placed, marks }
}

fn unmarked(placed: Vec<(Rect, Cutout)>) -> PrintedPage {
    let marks = SvgPath::default();
    PrintedPage::Cutouts { placed, marks }
}
