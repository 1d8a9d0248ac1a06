//! Random editions and options, for proptest.

use std::{collections::BTreeSet, fmt};

use kamionem::{Game, Setup};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};

use super::{is_full_run, playthrough::Playthrough, sketch::chance_card};

/// The same `cases` on every run, and eight times as many in the full one.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: if is_full_run() { cases * 8 } else { cases },
        rng_seed: RngSeed::Fixed(1989),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    }
}

/// A setup, and the seed of everyone's choices.
#[derive(Clone)]
pub struct Case {
    pub setup: Value,
    pub choices: u64,
}

impl Case {
    pub fn play(&self) -> Playthrough {
        let game = Game::new(Setup::from_json(&self.setup).unwrap()).unwrap();
        Playthrough::new(game, self.choices)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "choices {} from {}", self.choices, self.setup)
    }
}

/// A game on a small map that is anything from a tree to a tangle.
pub fn any_game() -> impl Strategy<Value = Case> {
    game_on(map(2..=5, 0..=6, 0..=3))
}

/// A game on a map of many places with few spaces between, where a move has thousands of ways.
pub fn dense_game() -> impl Strategy<Value = Case> {
    let packed = prop_oneof![map(3..=8, 40..=70, 0..=0), map(3..=8, 30..=60, 0..=1)];
    game_on(packed)
}

fn game_on(map: impl Strategy<Value = Map>) -> impl Strategy<Value = Case> {
    let cards = (vec(contract(), 26), 1..=8_usize, vec(effect(), 0..=8));
    let table = (2..=6_usize, rules(), select(&["app", "table"]), 1..=8);
    (map, cards, table, any::<(u32, u64)>()).prop_map(|(map, cards, table, (seed, choices))| {
        let (contracts, spare, effects) = cards;
        let (players, rules, dice, standstill_rounds) = table;
        let mut edition = map.edition(&contracts[..3 * players + spare], &effects);
        edition["standstillRounds"] = json!(standstill_rounds);
        let players = vec![json!({ "name": "Driver" }); players];
        let setup = json!({ "players": players, "rules": rules, "seed": seed, "dice": dice, "edition": edition });
        Case { setup, choices }
    })
}

fn rules() -> impl Strategy<Value = Value> {
    let variant = select(&["anytime", "arrival", "simple"]);
    let deck = select(vec![
        json!("short"),
        json!("full"),
        json!(1),
        json!(2),
        json!(5),
    ]);
    let refill = select(&["at_once", "on_delivery"]);
    (variant, deck, select(&[0, 300]), refill, any::<[bool; 3]>()).prop_map(
        |(variant, deck, fine, refill, [point_first, shared_cities, two_dice])| {
            json!({
                "variant": variant,
                "deck": deck,
                "fine": fine,
                "pointFirst": point_first,
                "sharedCities": shared_cities,
                "refill": refill,
                "twoDice": two_dice,
            })
        },
    )
}

/// A contract without its id, and its two cities.
fn contract() -> impl Strategy<Value = (Value, [Index; 2])> {
    (1..=6, 0..=60, 0..=10, 1..=12, any::<[Index; 2]>()).prop_map(
        |(cargo, pays, first, rise, ends)| {
            let ladder = [0, 1, 2, 3, 4].map(|step| 100 * (first + step * rise));
            (
                json!({ "cargo": cargo, "pays": 100 * pays, "ladder": ladder }),
                ends,
            )
        },
    )
}

/// The effects of a card, and the place that the last one names if it is one that does.
fn effect() -> impl Strategy<Value = (Value, Index)> {
    let paying = select(&["cash", "cash_per_cargo", "cash_from_each"]);
    let quiet = prop_oneof![
        3 => (paying, -40..=40).prop_map(|(kind, amount)| json!({ "type": kind, "amount": 100 * amount })),
        2 => select(&["miss_turn", "lose_load"]).prop_map(|kind| json!({ "type": kind })),
        1 => (1..=3).prop_map(|turns| json!({ "type": "miss_turns", "turns": turns })),
    ];
    let last = prop_oneof![
        5 => quiet.clone(),
        3 => select(&["roll_again", "go_to", "detour"]).prop_map(|kind| json!({ "type": kind })),
        1 => Just(json!({ "type": "detour", "space": null })),
        2 => (select(&["drive", "go_back"]), 1..=6).prop_map(|(kind, spaces)| json!({ "type": kind, "spaces": spaces })),
    ];
    let before = prop_oneof![3 => Just(Vec::new()), 1 => vec(quiet, 1..=3)];
    let effects = (before, last)
        .prop_map(|(before, last)| Value::from_iter(before.into_iter().chain([last])));
    (effects, any::<Index>())
}

#[derive(Clone, Debug)]
struct Map {
    cities: usize,
    positions: Vec<[f64; 2]>,
    roads: Vec<Road>,
}

#[derive(Clone, Debug)]
struct Road {
    ends: [usize; 2],
    /// For each space, whether it is yellow.
    spaces: Vec<bool>,
}

type Count = std::ops::RangeInclusive<usize>;

/// Joins each place to an earlier one, and then adds what it can of some more roads.
fn map(cities: Count, more_roads: Count, road_length: Count) -> impl Strategy<Value = Map> {
    let road = || {
        (
            any::<[Index; 2]>(),
            vec(proptest::bool::weighted(0.4), road_length.clone()),
        )
    };
    let places = vec(([-180.0..180.0, -90.0..90.0], road()), 14);
    let junctions = if *more_roads.start() == 0 {
        0..=3_usize
    } else {
        6..=6
    };
    (cities, junctions, places, vec(road(), more_roads)).prop_map(
        |(cities, junctions, mut places, more_roads)| {
            places.truncate(cities + junctions);
            let mut map = Map {
                cities,
                positions: places.iter().map(|(position, _)| *position).collect(),
                roads: Vec::new(),
            };
            for (place, (_, ([earlier, _], spaces))) in places.into_iter().enumerate().skip(1) {
                // Looking back no further than this keeps a place within its limit of roads.
                map.join([place, place - 1 - earlier.index(place.min(6))], spaces);
            }
            for (ends, spaces) in more_roads {
                map.join(ends.map(|end| end.index(cities + junctions)), spaces);
            }
            while map.spaces().len() < cities + 6 {
                map.roads[0].spaces.push(true);
            }
            map
        },
    )
}

impl Map {
    fn join(&mut self, ends: [usize; 2], spaces: Vec<bool>) {
        let neighbours = |place| -> BTreeSet<usize> {
            let roads = self.roads.iter().filter(|road| road.ends.contains(&place));
            roads
                .flat_map(|road| road.ends)
                .filter(|&end| end != place)
                .collect()
        };
        let is_new = ends[0] != ends[1] && !neighbours(ends[0]).contains(&ends[1]);
        if is_new && ends.iter().all(|&end| neighbours(end).len() < 8) {
            self.roads.push(Road { ends, spaces });
        }
    }

    fn spaces(&self) -> Vec<String> {
        let on_roads = self.roads.iter().flat_map(
            |Road {
                 ends: [from, to],
                 spaces,
             }| {
                (1..=spaces.len()).map(move |number| format!("p{from}-p{to}-{number}"))
            },
        );
        (0..self.positions.len()).map(id).chain(on_roads).collect()
    }

    fn edition(&self, contracts: &[(Value, [Index; 2])], effects: &[(Value, Index)]) -> Value {
        let place = |place| json!({ "id": id(place), "at": self.positions[place] });
        let city = |city| json!({ "id": id(city), "name": "Město", "at": self.positions[city] });
        let road = |Road { ends, spaces }: &Road| {
            let yellow: Vec<_> = (1..=spaces.len())
                .filter(|number| spaces[number - 1])
                .collect();
            json!({ "from": id(ends[0]), "to": id(ends[1]), "spaces": spaces.len(), "chance": yellow })
        };
        json!({
            "format": 2,
            "id": "random",
            "cities": Value::from_iter((0..self.cities).map(city)),
            "junctions": Value::from_iter((self.cities..self.positions.len()).map(place)),
            "roads": Value::from_iter(self.roads.iter().map(road)),
            "contracts": Value::from_iter(contracts.iter().enumerate().map(|card| self.contract(card))),
            "chance": self.chance_cards(effects),
        })
    }

    fn contract(&self, (number, (card, [from, ahead])): (usize, &(Value, [Index; 2]))) -> Value {
        let from = from.index(self.cities);
        let mut card = card.clone();
        card["id"] = json!(format!("c{number}"));
        card["from"] = json!(id(from));
        card["to"] = json!(id((from + 1 + ahead.index(self.cities - 1)) % self.cities));
        card
    }

    fn chance_cards(&self, effects: &[(Value, Index)]) -> Vec<Value> {
        if effects
            .iter()
            .all(|(effect, _)| effect.to_string().contains("roll_again"))
        {
            return Vec::new();
        }
        let card = |(number, (effect, place)): (usize, &(Value, Index))| {
            let mut effects = effect.clone();
            let effect = effects.as_array_mut().unwrap().last_mut().unwrap();
            if effect["type"] == "go_to" {
                effect["city"] = json!(id(place.index(self.cities)));
            } else if let Some(space) = effect.get_mut("space") {
                *space = json!(place.get(&self.spaces()));
            }
            chance_card(number, &effects)
        };
        effects.iter().enumerate().map(card).collect()
    }
}

fn id(place: usize) -> String {
    format!("p{place}")
}
