//! Finds each name a place where it covers no space and no other name.

use std::f32::consts::TAU;

use kamionem::Side;

use super::atlas::Atlas;
use super::geometry::{Point, Rect};
use crate::services::language::Language;

/// The least size of text, in pixels.
const SMALLEST_TYPE: f32 = 12.0;
/// `map.css` narrows the letters by this much.
const CONDENSED: f32 = 0.9;
const LONGEST_NAME: usize = 24;
const DIRECTIONS: u8 = 24;
/// The gaps to try between a city's middle and its name. The first clears a mark on the city.
const GAPS: [f32; 3] = [12.0, 16.0, 21.0];
const TIER_RATIO: f32 = 1.04;

/// A band of scales that share one arrangement of names. Type does not shrink with the board, so
/// names need more of it, and fewer fit, the further away it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tier(i32);

impl Tier {
    pub fn at(scale: f32) -> Self {
        Self((scale.ln() / TIER_RATIO.ln()).floor() as i32)
    }

    /// In pixels. Type grows more slowly than the board, which leaves room for crowded names.
    pub fn type_size(self) -> f32 {
        (SMALLEST_TYPE * self.least_scale().powf(0.6))
            .round()
            .max(SMALLEST_TYPE)
    }

    pub fn least_scale(self) -> f32 {
        TIER_RATIO.powi(self.0)
    }

    /// The size of `text` on the board.
    fn measure(self, text: &str) -> Point {
        let width: f32 = text.chars().map(letter_width).sum();
        Point::new(CONDENSED * width + 0.15, 1.1) * (self.type_size() / self.least_scale())
    }
}

/// A name and the part of the board that it covers.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub area: Rect,
    /// The places that were left for it, each with how ill that suits.
    choices: Vec<(f32, Rect)>,
}

/// Places the cities' names within `overview`, leaving out those that have no room at this tier.
pub fn for_cities(atlas: &Atlas, tier: Tier, overview: Rect, language: Language) -> Vec<Label> {
    let edition = atlas.edition();
    let mut waiting = Vec::new();
    for (city, space) in edition.cities().iter().zip(edition.spaces()) {
        let text = shortened(language.text(&city.name));
        let mut choices = choices(
            atlas,
            atlas.position(space),
            tier.measure(&text),
            city.label,
        );
        choices.retain(|&(_, area)| overview.holds(area));
        waiting.push((text, choices));
    }
    let mut labels = Vec::new();
    // The name with the fewest places left chooses first.
    while let Some(next) = (0..waiting.len()).min_by_key(|&index| waiting[index].1.len()) {
        let (text, choices) = waiting.remove(next);
        let Some(area) = best(&choices, |_| true) else {
            continue;
        };
        for (_, others) in &mut waiting {
            others.retain(|(_, other)| !other.overlaps(area.grown(2.0)));
        }
        labels.push(Label {
            text,
            area,
            choices,
        });
    }
    labels
}

/// The labels' areas, with each that an obstacle covers moved to a free place, if it has one.
pub fn avoiding(labels: &[Label], obstacles: &[Rect]) -> Vec<Rect> {
    let is_covered = |area| obstacles.iter().any(|obstacle| obstacle.overlaps(area));
    let mut areas: Vec<_> = labels.iter().map(|label| label.area).collect();
    for (index, label) in labels.iter().enumerate() {
        if is_covered(label.area) {
            let is_free = |area: Rect| {
                let is_clear = |other: usize| other == index || !areas[other].overlaps(area);
                !is_covered(area) && (0..areas.len()).all(is_clear)
            };
            areas[index] = best(&label.choices, is_free).unwrap_or(label.area);
        }
    }
    areas
}

fn best(choices: &[(f32, Rect)], is_free: impl Fn(Rect) -> bool) -> Option<Rect> {
    let free = choices.iter().filter(|&&(_, area)| is_free(area));
    Some(free.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// Places a name at `centre`, unless a road or one of the `others` is there.
pub fn in_open_water(
    atlas: &Atlas,
    tier: Tier,
    text: String,
    centre: Point,
    others: &[Label],
) -> Option<Label> {
    // It is set with a word to a line.
    let words = text.split(' ').map(|word| tier.measure(word));
    let size = words.fold(Point::default(), |all, word| {
        Point::new(all.x.max(word.x * 1.2), all.y + word.y * 1.1)
    });
    let area = Rect::centred(centre, size);
    let is_clear = atlas
        .roads()
        .iter()
        .flatten()
        .all(|&road| area.distance(road) > 8.0)
        && !others.iter().any(|other| other.area.overlaps(area));
    is_clear.then_some(Label {
        text,
        area,
        choices: Vec::new(),
    })
}

/// The areas around a city that cover no space, each with how ill it suits.
fn choices(atlas: &Atlas, city: Point, size: Point, hint: Option<Side>) -> Vec<(f32, Rect)> {
    let reach = Rect::centred(city, size * 2.0).grown(2.0 * GAPS[2]);
    let is_near = |at: Point| reach.distance(at) == 0.0;
    let edition = atlas.edition();
    let spaces: Vec<_> = edition
        .spaces()
        .filter(|&space| is_near(atlas.position(space)))
        .collect();
    let roads: Vec<_> = atlas
        .roads()
        .iter()
        .flatten()
        .copied()
        .filter(|&at| is_near(at))
        .collect();
    let (liked, liking) = hint.map_or((Point::new(0.6, -0.8), 1.0), |side| (direction(side), 12.0));

    let mut choices = Vec::new();
    for gap in GAPS {
        for turn in 0..DIRECTIONS {
            let way = Point::towards(TAU * f32::from(turn) / f32::from(DIRECTIONS));
            let slide = |along: f32, side: f32| (1.6 * along).clamp(-1.0, 1.0) * side / 2.0;
            let centre = city + way * gap + Point::new(slide(way.x, size.x), slide(way.y, size.y));
            let area = Rect::centred(centre, size);
            let room = |space| area.distance(atlas.position(space)) - atlas.radius(space);
            if spaces.iter().any(|&space| room(space) < 1.0) {
                continue;
            }
            let crossings = roads
                .iter()
                .filter(|&&road| area.distance(road) < 3.0)
                .count();
            // A truck on a space close by would hide the name, and a city there might seem to own it.
            let crowding = spaces
                .iter()
                .filter(|&&space| atlas.position(space) != city)
                .map(|&space| {
                    let wanted = if edition.is_city(space) { 16.0 } else { 6.0 };
                    (wanted - room(space)).max(0.0)
                });
            let cost = area.distance(city) + 5.0 * crossings as f32 + 0.6 * crowding.sum::<f32>();
            // A close view ends at the board's edge.
            let overhang = if atlas.bounds().holds(area) { 0.0 } else { 5.0 };
            choices.push((cost + overhang - liking * way.dot(liked), area));
        }
    }
    choices
}

fn direction(side: Side) -> Point {
    let eighths_from_east = match side {
        Side::E => 0.0,
        Side::Se => 1.0,
        Side::S => 2.0,
        Side::Sw => 3.0,
        Side::W => 4.0,
        Side::Nw => 5.0,
        Side::N => 6.0,
        Side::Ne => 7.0,
    };
    Point::towards(eighths_from_east * TAU / 8.0)
}

/// A name from an edition, cut off where it would crowd out other things.
pub fn shortened(name: &str) -> String {
    match name.trim().char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name.trim()[..end]),
        None => name.trim().to_owned(),
    }
}

/// At least the width of a letter in bold Helvetica or Arial, in ems.
fn letter_width(letter: char) -> f32 {
    match letter {
        'i' | 'í' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' => 0.28,
        'f' | 't' | 'r' | 'ř' | '-' | '(' | ')' => 0.39,
        'a' | 'á' | 'c' | 'č' | 'e' | 'é' | 'ě' | 'k' | 's' | 'š' | 'v' | 'x' | 'y' | 'ý' | 'z'
        | 'ž' => 0.56,
        'ď' | 'w' => 0.78,
        'm' | 'M' | 'W' | '%' | '@' | '&' => 0.95,
        '\u{2000}'.. => 1.25,
        '\u{250}'.. => 0.85,
        _ if letter.is_ascii_uppercase() || matches!(letter, 'À'..='Þ' | 'Č' | 'Ř' | 'Š' | 'Ž') => {
            0.76
        }
        _ => 0.62,
    }
}
