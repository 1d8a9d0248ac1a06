//! Finds each name a place where it covers no space and no other name, as far as there is room.

use std::f32::consts::TAU;
use std::rc::Rc;

use kamionem::{Side, Space};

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
/// From this scale, which a small tablet reaches, a name may cover a space rather than be left out.
const EVERY_NAME_SCALE: f32 = 0.8;
/// How ill it suits to cover a space, and to crowd out another name.
const COVERING: f32 = 20.0;
const CROWDING_OUT: f32 = 30.0;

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
    /// A sea has none.
    pub city: Option<Space>,
    pub area: Rect,
}

/// All that the places of names depend on.
#[derive(Clone, PartialEq)]
pub struct Lettering {
    pub atlas: Rc<Atlas>,
    pub tier: Tier,
    /// What shows when the whole board does. No name reaches out of it.
    pub overview: Rect,
    pub language: Language,
}

impl Lettering {
    /// Places the cities' names, leaving out those that have no room at this tier.
    pub fn cities(&self) -> Vec<Label> {
        let edition = self.atlas.edition();
        let cities = edition.spaces().take(edition.cities().len());
        let mut waiting: Vec<_> = cities.map(|city| (city, self.name(city, 0))).collect();
        let mut labels = Vec::new();
        // The name with the fewest places left chooses first.
        while let Some(next) = (0..waiting.len()).min_by_key(|&index| waiting[index].1.1.len()) {
            let (city, (text, choices)) = waiting.remove(next);
            let Some(area) = best(&choices, |_| true) else {
                continue;
            };
            for (_, (_, others)) in &mut waiting {
                others.retain(|(_, other)| !other.overlaps(area.grown(2.0)));
            }
            labels.push(Label {
                text,
                city: Some(city),
                area,
            });
        }
        labels
    }

    /// Adds the cities that had no room, unless the board is too far away for every name.
    pub fn completed(&self, labels: Vec<Label>) -> Vec<Label> {
        let edition = self.atlas.edition();
        let cities: Vec<_> = edition.spaces().take(edition.cities().len()).collect();
        if self.tier.least_scale() < EVERY_NAME_SCALE {
            return labels;
        }
        self.including(labels, &cities)
    }

    /// Adds those of the `wanted` cities that had no room. They may cover spaces, and other names give way to them.
    pub fn including(&self, mut labels: Vec<Label>, wanted: &[Space]) -> Vec<Label> {
        let is_wanted = |label: &Label| label.city.is_some_and(|city| wanted.contains(&city));
        for &city in wanted {
            if labels.iter().any(|label| label.city == Some(city)) {
                continue;
            }
            let (text, mut choices) = self.name(city, usize::MAX);
            choices.retain_mut(|(cost, area)| {
                let mut others = labels.iter().filter(|label| label.area.overlaps(*area));
                *cost += CROWDING_OUT * others.clone().count() as f32;
                !others.any(is_wanted)
            });
            if let Some(area) = best(&choices, |_| true) {
                labels.retain(|label| !label.area.overlaps(area));
                labels.push(Label {
                    text,
                    city: Some(city),
                    area,
                });
            }
        }
        labels
    }

    /// Moves each city's name that an obstacle covers to a free place, if it has one.
    pub fn avoiding(&self, mut labels: Vec<Label>, obstacles: &[Rect]) -> Vec<Label> {
        let is_covered = |area| obstacles.iter().any(|obstacle| obstacle.overlaps(area));
        for index in 0..labels.len() {
            let Label { city, area, .. } = labels[index];
            let is_free = |area: Rect| {
                let is_clear = |other: &Label| other.city == city || !other.area.overlaps(area);
                !is_covered(area) && labels.iter().all(is_clear)
            };
            if let Some(city) = city.filter(|_| is_covered(area)) {
                labels[index].area = best(&self.name(city, usize::MAX).1, is_free).unwrap_or(area);
            }
        }
        labels
    }

    /// A city's name, and the places for it that cover at most this many `spaces`.
    fn name(&self, space: Space, spaces: usize) -> (String, Vec<(f32, Rect)>) {
        let city = &self.atlas.edition().cities()[space.index()];
        let text = shortened(self.language.text(&city.name));
        let (at, size) = (self.atlas.position(space), self.tier.measure(&text));
        let mut choices = choices(&self.atlas, at, size, city.label, spaces);
        choices.retain(|&(_, area)| self.overview.holds(area));
        (text, choices)
    }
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
        city: None,
        area,
    })
}

/// The areas around a city that cover no more spaces than `most_covered`, each with how ill it suits.
fn choices(
    atlas: &Atlas,
    city: Point,
    size: Point,
    hint: Option<Side>,
    most_covered: usize,
) -> Vec<(f32, Rect)> {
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
            let covered = spaces.iter().filter(|&&space| room(space) < 1.0).count();
            if covered > most_covered {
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
            choices.push((
                cost + overhang + COVERING * covered as f32 - liking * way.dot(liked),
                area,
            ));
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
