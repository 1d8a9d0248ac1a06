//! The changes that can be made to a draft.

use kamionem::draft::{ChanceCard, Contract, Draft, Effect, Place, PlaceKey, Road};
use kamionem::{EffectKind, Photo, Text};

use crate::names::{Tongue, city_called, id_like, numbered_id};
use crate::{Column, suggest};

/// A change. One that names something that is gone does nothing. Numbers are positions in the draft's lists.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Names the edition.
    Name(Text),
    /// Lays a photograph under the drawing, or takes it away.
    Photo(Option<Photo>),
    /// Says whether the photograph is the board in play.
    PhotoIsBoard(bool),
    /// Puts a city, or else a junction, at a longitude and latitude.
    AddPlace([f64; 2], bool),
    /// Moves a place.
    MovePlace(PlaceKey, [f64; 2]),
    /// Names a city.
    NamePlace(PlaceKey, Text),
    /// Makes a place a city, or else a junction.
    IsCity(PlaceKey, bool),
    /// Removes a place with its roads. Contracts keep its name.
    RemovePlace(PlaceKey),
    /// Joins two places, unless they are joined already.
    AddRoad([PlaceKey; 2]),
    /// Sets the number of a road's spaces.
    Spaces(usize, u16),
    /// Makes a road's space yellow, or plain again. It is counted from 1.
    ToggleYellow(usize, u16),
    /// Leads a road through these points.
    Bend(usize, Vec<[f64; 2]>),
    /// Says whether a road is a ferry.
    Ferry(usize, bool),
    /// Removes a road.
    RemoveRoad(usize),
    /// Adds these contracts, under ids of their own.
    AddContracts(Vec<Contract>),
    /// Puts these contracts in place of all.
    ReplaceContracts(Vec<Contract>),
    /// Holds what is being typed into a cell.
    Type(usize, Column, String),
    /// The typing in a cell is done.
    Settle(usize, Column),
    /// Removes a contract.
    RemoveContract(usize),
    /// Adds these chance cards, under ids of their own.
    AddCards(Vec<ChanceCard>),
    /// Words a chance card.
    CardText(usize, Text),
    /// Says what a chance card does.
    CardEffects(usize, Vec<Effect>),
    /// Removes a chance card.
    RemoveCard(usize),
    /// Takes over a draft that was changed elsewhere.
    Adopt(Box<Draft>),
}

impl Edit {
    /// Adds a blank card that pays a little.
    pub fn add_card() -> Self {
        let mut card = ChanceCard::default();
        card.effects.push(Effect::new(EffectKind::Cash, "500"));
        Self::AddCards(vec![card])
    }

    /// Whether this goes on typing where `earlier` was, so that one undo takes back both.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        match (earlier, self) {
            (Self::Name(_), Self::Name(_)) => true,
            (Self::NamePlace(one, _), Self::NamePlace(other, _)) => one == other,
            (Self::CardText(one, _), Self::CardText(other, _)) => one == other,
            (Self::Type(row, column, _), Self::Type(r, c, _) | Self::Settle(r, c)) => {
                (row, column) == (r, c)
            }
            _ => false,
        }
    }

    pub(crate) fn apply(self, draft: &mut Draft) -> Option<()> {
        match self {
            Self::Name(name) => draft.name = name,
            Self::Photo(photo) => draft.photo = photo,
            Self::PhotoIsBoard(is_board) => draft.photo_is_board = is_board,
            Self::AddPlace(at, is_city) => {
                let id = numbered_id("p", |id| draft.places.iter().any(|place| place.id == id));
                draft.add_place(id, rounded(at), is_city);
            }
            Self::MovePlace(key, to) => place(draft, key)?.at = rounded(to),
            Self::NamePlace(key, name) => name_place(draft, key, name)?,
            Self::IsCity(key, is_city) => {
                release_contracts(draft, key);
                place(draft, key)?.is_city = is_city;
                find_cities(draft);
            }
            Self::RemovePlace(key) => {
                release_contracts(draft, key);
                draft.places.retain(|place| place.key != key);
                draft.roads.retain(|road| !road.ends.contains(&key));
            }
            Self::AddRoad(ends) => add_road(draft, ends)?,
            Self::Spaces(road, spaces) => {
                let road = draft.roads.get_mut(road)?;
                road.spaces = spaces;
                road.chance.retain(|&number| number <= spaces);
            }
            Self::ToggleYellow(road, number) => toggle_yellow(draft.roads.get_mut(road)?, number),
            Self::Bend(road, via) => {
                draft.roads.get_mut(road)?.via = via.into_iter().map(rounded).collect();
            }
            Self::Ferry(road, ferry) => draft.roads.get_mut(road)?.ferry = ferry,
            Self::RemoveRoad(road) => remove(&mut draft.roads, road),
            Self::AddContracts(rows) => add_contracts(draft, rows),
            Self::ReplaceContracts(rows) => {
                draft.contracts.clear();
                add_contracts(draft, rows);
            }
            Self::Type(row, column, text) => {
                change_row(draft, row, |draft, row| column.write(draft, row, text))?;
            }
            Self::Settle(row, column) => {
                change_row(draft, row, |draft, row| column.settle(draft, row))?;
            }
            Self::RemoveContract(row) => remove(&mut draft.contracts, row),
            Self::AddCards(cards) => {
                for mut card in cards {
                    card.id = numbered_id("n", |id| draft.chance.iter().any(|card| card.id == id));
                    draft.chance.push(card);
                }
            }
            Self::CardText(card, text) => draft.chance.get_mut(card)?.text = text,
            Self::CardEffects(card, effects) => draft.chance.get_mut(card)?.effects = effects,
            Self::RemoveCard(card) => remove(&mut draft.chance, card),
            Self::Adopt(other) => *draft = *other,
        }
        Some(())
    }
}

/// To about ten metres, and on the globe.
fn rounded([east, north]: [f64; 2]) -> [f64; 2] {
    [east.clamp(-180.0, 180.0), north.clamp(-90.0, 90.0)]
        .map(|degrees| (degrees * 1e4).round() / 1e4)
}

fn remove<T>(list: &mut Vec<T>, index: usize) {
    if index < list.len() {
        list.remove(index);
    }
}

fn place(draft: &mut Draft, key: PlaceKey) -> Option<&mut Place> {
    draft.places.iter_mut().find(|place| place.key == key)
}

fn name_place(draft: &mut Draft, key: PlaceKey, name: Text) -> Option<()> {
    let is_taken = |id: &str| (draft.places.iter()).any(|other| other.key != key && other.id == id);
    let id = id_like(Tongue::Cs.of(&name), is_taken);
    let place = place(draft, key)?;
    (place.id, place.name) = (id, name);
    find_cities(draft);
    Some(())
}

/// Gives the contracts that wait for a city the one that now has its name.
fn find_cities(draft: &mut Draft) {
    let mut contracts = std::mem::take(&mut draft.contracts);
    for cell in contracts.iter_mut().flat_map(|row| &mut row.ends) {
        cell.city = cell.city.or_else(|| city_called(draft, &cell.typed));
        if cell.city.is_some() {
            cell.typed.clear();
        }
    }
    draft.contracts = contracts;
}

/// Leaves the contracts of a city with its name alone.
fn release_contracts(draft: &mut Draft, key: PlaceKey) {
    let name = draft
        .place(key)
        .map(|place| Tongue::Cs.of(&place.name).to_owned());
    for cell in draft.contracts.iter_mut().flat_map(|row| &mut row.ends) {
        if cell.city.take_if(|city| *city == key).is_some() {
            cell.typed = name.clone().unwrap_or_default();
        }
    }
}

fn add_road(draft: &mut Draft, ends: [PlaceKey; 2]) -> Option<()> {
    let joins_them = |road: &Road| ends.iter().all(|end| road.ends.contains(end));
    if ends[0] != ends[1] && !draft.roads.iter().any(joins_them) {
        let spaces = suggest::spaces(draft, ends)?;
        draft.roads.push(Road::new(ends, spaces));
    }
    Some(())
}

fn toggle_yellow(road: &mut Road, number: u16) {
    if road.chance.contains(&number) {
        road.chance.retain(|&yellow| yellow != number);
    } else if (1..=road.spaces).contains(&number) {
        road.chance.push(number);
        road.chance.sort_unstable();
    }
}

fn add_contracts(draft: &mut Draft, rows: Vec<Contract>) {
    for mut row in rows {
        row.id = numbered_id("c", |id| draft.contracts.iter().any(|row| row.id == id));
        draft.contracts.push(row);
    }
    find_cities(draft);
}

fn change_row(
    draft: &mut Draft,
    index: usize,
    change: impl FnOnce(&Draft, &mut Contract),
) -> Option<()> {
    let mut row = draft.contracts.get(index)?.clone();
    change(draft, &mut row);
    draft.contracts[index] = row;
    Some(())
}
