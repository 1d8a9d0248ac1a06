//! Tiny editions, drawn as text.
//!
//! In `"A.*x..B xC"`, capitals are cities and small letters junctions. A dot is a space and a
//! star a yellow one, so this map has the spaces `a-x-1`, `a-x-2` (yellow), `x-b-1` and `x-b-2`.
//! A blank starts another stretch of road.
//!
//! A contract such as `ab3` takes 3 crates from A to B. Each pays 3,000 and is priced from 500 to
//! 2,500. A suffix, as in `ab3_2`, tells equal ones apart.

use std::collections::BTreeSet;

use serde_json::{Value, json};

pub fn edition(map: &str, contracts: &[String], effects: &[Value]) -> Value {
    let places: BTreeSet<char> = map.chars().filter(char::is_ascii_alphabetic).collect();
    let cities: Vec<_> = places
        .iter()
        .filter(|place| place.is_ascii_uppercase())
        .map(|&city| json!({ "id": id(city), "name": city, "at": [0, 0] }))
        .collect();
    let junctions: Vec<_> = places
        .iter()
        .filter(|place| place.is_ascii_lowercase())
        .map(|&junction| json!({ "id": junction, "at": [0, 0] }))
        .collect();
    let chance: Vec<_> = (1..)
        .zip(effects)
        .map(|(number, effect)| chance_card(number, effect))
        .collect();
    json!({
        "format": 1,
        "id": "sketch",
        "cities": cities,
        "junctions": junctions,
        "roads": map.split_whitespace().flat_map(roads).collect::<Vec<_>>(),
        "contracts": contracts.iter().map(|id| contract(id)).collect::<Vec<_>>(),
        "chance": chance,
    })
}

/// A list of effects makes one card of them all.
pub fn chance_card(number: usize, effects: &Value) -> Value {
    let all = effects
        .as_array()
        .map_or(std::slice::from_ref(effects), |all| all);
    json!({ "id": format!("n{number}"), "text": "…", "effect": all[0], "also": all[1..] })
}

fn id(place: char) -> char {
    place.to_ascii_lowercase()
}

fn roads(stretch: &str) -> Vec<Value> {
    let places: Vec<_> = stretch
        .char_indices()
        .filter(|(_, mark)| mark.is_ascii_alphabetic())
        .collect();
    let road = |ends: &[(usize, char)]| {
        let [(start, from), (end, to)] = [ends[0], ends[1]];
        let between = &stretch[start + 1..end];
        let yellow: Vec<_> = between.match_indices('*').map(|(at, _)| at + 1).collect();
        json!({ "from": id(from), "to": id(to), "spaces": between.len(), "chance": yellow })
    };
    places.windows(2).map(road).collect()
}

fn contract(id: &str) -> Value {
    json!({
        "id": id,
        "from": id[0..1],
        "to": id[1..2],
        "cargo": id[2..3].parse::<u8>().unwrap(),
        "pays": 3000,
        "ladder": [500, 1000, 1500, 2000, 2500],
    })
}
