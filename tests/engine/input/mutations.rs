//! Damaged input is refused, or else it is a game like any other.

use std::sync::Arc;

use kamionem::{Edition, Game, Setup};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{
    arbitrary::{any_game, seeded},
    playthrough::{Playthrough, Whim},
};

const MUTANTS_OF_EACH: usize = 25;

/// The JSON pointer of every value.
fn pointers(json: &Value, here: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match json {
        Value::Array(items) => (0..)
            .map(|index: usize| index.to_string())
            .zip(items)
            .collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let below = children
        .into_iter()
        .flat_map(|(key, child)| pointers(child, format!("{here}/{key}")));
    below.chain([here.clone()]).collect()
}

fn mutate_a_value(json: &Value, whim: &mut Whim) -> Value {
    let places = pointers(json, String::new());
    let place = whim.pick(&places).unwrap();
    let field = place.rsplit('/').next().unwrap();
    // A value from a field of the same name is the likeliest to be accepted.
    let namesake = whim
        .pick(places.iter().filter(|other| other.ends_with(field)))
        .unwrap();
    let oddities = json!([
        null,
        true,
        0,
        -1,
        0.5,
        255,
        65_536,
        u32::MAX,
        i64::MIN,
        1e300,
        "",
        "p0",
        [],
        {}
    ]);

    let mut mutant = json.clone();
    match (mutant.pointer_mut(place).unwrap(), whim.below(3)) {
        (Value::Array(items), 0) if !items.is_empty() => {
            drop(items.remove(whim.below(items.len())));
        }
        (Value::Array(items), 1) => items.extend(whim.pick(items.clone())),
        (Value::Object(fields), 0) => fields.retain(|_, _| !whim.one_in(3)),
        (value, 1) => *value = whim.pick(oddities.as_array().unwrap()).unwrap().clone(),
        (value, _) => *value = json.pointer(namesake).unwrap().clone(),
    }
    mutant
}

fn mutate(json: &Value, whim: &mut Whim) -> Vec<u8> {
    if !whim.one_in(4) {
        return mutate_a_value(json, whim).to_string().into_bytes();
    }
    let mut bytes = json.to_string().into_bytes();
    let place = whim.below(bytes.len());
    match whim.below(3) {
        0 => bytes[place] = whim.below(256) as u8,
        1 => bytes.insert(place, bytes[place]),
        _ => drop(bytes.remove(place)),
    }
    bytes
}

fn assert_plays_on_and_saves(game: Game, whim: &mut Whim) {
    let game = Playthrough::new(game, whim.seed()).skip(60).game;
    assert_eq!(Game::load(game.save()).unwrap(), game);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_mutated_save_never_panics(case in any_game(), actions in 0..100_usize) {
        let Playthrough { game, mut whim } = case.play().skip(actions);
        let save = serde_json::from_str(&game.save()).unwrap();
        for _ in 0..MUTANTS_OF_EACH {
            match Game::load(mutate(&save, &mut whim)) {
                Ok(game) => assert_plays_on_and_saves(game, &mut whim),
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }

    #[test]
    fn a_mutated_edition_never_panics(case in any_game()) {
        let mut whim = case.play().whim;
        for _ in 0..MUTANTS_OF_EACH {
            let game = Edition::parse(mutate(&case.setup["edition"], &mut whim)).and_then(|edition| {
                let mut setup = Setup::from_json(&case.setup)?;
                setup.edition = Some(Arc::new(edition));
                Game::new(setup)
            });
            match game {
                Ok(game) => assert_plays_on_and_saves(game, &mut whim),
                Err(error) => prop_assert!(!error.faults().is_empty()),
            }
        }
    }
}
