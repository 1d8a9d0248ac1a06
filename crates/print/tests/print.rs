//! The pages of an order, measured.

use std::rc::Rc;

use kamionem::Edition;
use kamionem_map::atlas::Atlas;
use kamionem_map::geometry::{Point, Rect};
use kamionem_print::{
    BoxPart, CARD, CardPlace, Cutout, Paper, PaperCard, Poster, PrintOrder, PrintedPage, Tile,
    pages, sheet_count,
};
use kamionem_words::Language;

/// Each built-in edition on each paper at each size, in each language.
fn orders() -> Vec<(PrintOrder, Poster)> {
    let mut orders = Vec::new();
    for edition in Edition::built_in() {
        let atlas = Rc::new(Atlas::new(&edition));
        for paper in Paper::ALL {
            for across in PrintOrder::ACROSS {
                let order = PrintOrder {
                    paper,
                    across,
                    is_two_sided: true,
                    ..PrintOrder::default()
                };
                orders.extend(Language::ALL.map(|language| {
                    (
                        order.clone(),
                        Poster::new(Rc::clone(&atlas), paper, across, language),
                    )
                }));
            }
        }
    }
    orders
}

fn placed(page: &PrintedPage) -> &[(Rect, Cutout)] {
    match page {
        PrintedPage::Cutouts { placed, .. } => placed,
        _ => &[],
    }
}

fn tiles(pages: &[PrintedPage]) -> impl Iterator<Item = &Tile> {
    pages.iter().filter_map(|page| match page {
        PrintedPage::Board(tile) => Some(tile),
        _ => None,
    })
}

fn cutouts(pages: &[PrintedPage]) -> Vec<Cutout> {
    pages
        .iter()
        .flat_map(placed)
        .map(|&(_, cutout)| cutout)
        .collect()
}

#[test]
fn europe_holds_what_the_box_did() {
    let (order, poster) = orders().remove(0);
    let all = cutouts(&pages(&order, &poster));
    let count = |is: fn(&Cutout) -> bool| all.iter().filter(|it| is(it)).count();
    assert_eq!(
        count(|it| matches!(it, Cutout::Front(PaperCard::Contract(_)))),
        52
    );
    assert_eq!(
        count(|it| matches!(it, Cutout::Front(PaperCard::Chance(_)))),
        31
    );
    assert_eq!(
        count(|it| matches!(it, Cutout::Front(PaperCard::Trailer(..)))),
        8
    );
    assert_eq!(count(|it| matches!(it, Cutout::Truck(_))), 6);
    assert_eq!(count(|it| *it == Cutout::Crate), 80);
    for single in [Cutout::NoEntry, Cutout::Detour] {
        assert_eq!(all.iter().filter(|it| **it == single).count(), 1);
    }
    for (value, dealt) in [(100, 5), (500, 3), (1000, 3), (5000, 0), (10_000, 0)] {
        assert!(all.iter().filter(|it| **it == Cutout::Note(value)).count() > 6 * dealt);
    }
}

#[test]
fn no_cutout_overlaps_another_or_comes_near_the_edge() {
    for (order, poster) in orders() {
        let reach = order.paper.within_margins().grown(2.5);
        for page in pages(&order, &poster) {
            let areas: Vec<_> = placed(&page).iter().map(|&(area, _)| area).collect();
            for (index, area) in areas.iter().enumerate() {
                assert!(reach.holds(*area), "{area:?}");
                assert!(area.grown(-0.01).is_clear_of(&areas[..index]));
            }
        }
    }
}

#[test]
fn behind_each_card_is_its_own_back_and_behind_the_board_nothing() {
    for (order, poster) in orders() {
        for sheet in pages(&order, &poster).chunks(2) {
            if matches!(sheet[0], PrintedPage::Board(_)) {
                assert_eq!(sheet[1], PrintedPage::Blank);
            }
            for &(front, cutout) in placed(&sheet[0]) {
                let mut behind = front.centre();
                behind.x = order.paper.size().x - behind.x;
                let back = placed(&sheet[1])
                    .iter()
                    .find(|(area, _)| area.centre().distance(behind) < 0.01);
                match cutout {
                    Cutout::Front(card) => {
                        assert!(front.size().distance(CARD) < 0.01);
                        assert_eq!(back.unwrap().1, Cutout::Back(card));
                    }
                    _ => assert_eq!(back, None),
                }
            }
        }
    }
}

#[test]
fn the_tiles_cover_the_map_and_overlap_by_twelve_millimetres() {
    for (order, poster) in orders() {
        let tiles: Vec<_> = tiles(&pages(&order, &poster)).map(|it| it.shows).collect();
        assert_eq!(tiles.len(), order.across.pow(2));
        let whole = tiles.iter().copied().reduce(Rect::union).unwrap();
        assert!(whole.grown(0.01).holds(poster.atlas.bounds()));
        if order.across > 1 {
            let beside = tiles[0].max.x - tiles[1].min.x;
            let below = tiles[0].max.y - tiles[order.across].min.y;
            for overlap in [beside, below] {
                assert!((overlap * poster.scale - 12.0).abs() < 0.01);
            }
        }
    }
}

#[test]
fn each_mark_for_joining_is_on_two_sheets_and_hides_no_name_or_space() {
    for (order, poster) in orders() {
        let mut starts = Vec::new();
        for tile in tiles(&pages(&order, &poster)) {
            for diamond in tile.marks.0.split('M').skip(1) {
                let numbers: Vec<_> =
                    (diamond.split([' ', 'L']).map(|it| it.parse().unwrap())).collect();
                let corners: Vec<_> = numbers
                    .chunks(2)
                    .map(|it| Point::new(it[0], it[1]))
                    .collect();
                let (area, atlas) = (Rect::around(&corners).unwrap(), &poster.atlas);
                assert!(poster.names.labels.iter().all(|it| !it.area.overlaps(area)));
                assert!(
                    atlas
                        .edition()
                        .spaces()
                        .all(|it| !atlas.area(it).overlaps(area))
                );
                starts.push(corners[0]);
            }
        }
        assert_eq!(starts.len(), 8 * order.across * (order.across - 1));
        for start in &starts {
            assert_eq!(
                starts.iter().filter(|it| it.distance(*start) < 0.2).count(),
                2
            );
        }
    }
}

#[test]
fn every_city_is_named_once_and_clear_of_other_names() {
    for (_, poster) in orders() {
        for city in poster.atlas.cities() {
            let (own, others): (Vec<_>, Vec<_>) =
                (poster.names.labels.iter()).partition(|it| it.city == Some(city));
            assert_eq!(own.len(), 1);
            assert!(others.iter().all(|other| !other.area.overlaps(own[0].area)));
        }
    }
}

#[test]
fn the_places_for_cards_are_on_the_board_beside_the_map_or_else_on_a_sheet_of_their_own() {
    use CardPlace::{Chance, Market};
    for (order, poster) in orders() {
        let pages = pages(&order, &poster);
        let apart = cutouts(&pages).into_iter().filter_map(|it| match it {
            Cutout::Place(place) => Some(place),
            _ => None,
        });
        let all: Vec<_> = apart.chain(poster.places.iter().map(|it| it.1)).collect();
        assert_eq!(all, [Market, Market, Market, Market, Chance]);
        assert_eq!(poster.places.is_empty(), order.across == 1);

        let whole = tiles(&pages)
            .map(|it| it.shows)
            .reduce(Rect::union)
            .unwrap();
        let mut taken = vec![poster.atlas.bounds()];
        taken.extend(poster.names.labels.iter().map(|it| it.area));
        for &(area, _) in &poster.places {
            assert!(whole.holds(area) && area.is_clear_of(&taken));
            assert!(((area.size() * poster.scale).length() - CARD.length()).abs() < 0.01);
            taken.push(area);
        }
    }
}

#[test]
fn only_what_is_chosen_is_printed() {
    let (mut order, poster) = orders().remove(0);
    let (cards, whole) = (
        PaperCard::all(poster.atlas.edition()),
        pages(&order, &poster),
    );
    order.toggle_part(BoxPart::Money);
    assert_eq!(
        sheet_count(&order, &pages(&order, &poster)) + 4,
        sheet_count(&order, &whole)
    );

    (order.is_only_chosen, order.is_two_sided) = (true, false);
    assert_eq!(pages(&order, &poster), []);
    for index in [60, 3, 7, 3] {
        order.toggle_card(cards[index]);
    }
    assert_eq!(
        cutouts(&pages(&order, &poster)),
        [cards[7], cards[60]].map(Cutout::Front)
    );
}
