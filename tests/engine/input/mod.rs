//! What becomes of files and values that people wrote, edited or damaged.

mod editions;
mod files;
mod formats;
mod limits;
mod mutations;
mod revisions;
mod saves;
mod setups;

use kamionem::{Game, InputError, LoadError, Problem, Setup};
use serde_json::{Value, json};

use crate::support::{playthrough::Playthrough, sketch};

/// Three cities and a junction, seven contracts and one chance card.
fn edition() -> Value {
    let contracts: Vec<_> = (0..7).map(|number| format!("ab2_{number}")).collect();
    let effect = json!({ "type": "cash", "amount": 100 });
    sketch::edition("A.*.x..B xC", &contracts, &[effect])
}

fn setup() -> Value {
    json!({ "players": [{ "name": "Žofie 🚚" }, { "name": "Petr" }], "seed": 7, "edition": edition() })
}

/// Thirty actions into a game on that edition.
fn game() -> Game {
    let game = Game::new(Setup::from_json(&setup()).unwrap()).unwrap();
    Playthrough::new(game, 1).skip(30).game
}

fn save() -> Value {
    serde_json::from_str(&game().save()).unwrap()
}

/// Sets the value at a path such as `roads/0/to`. An index just past a list's end appends.
fn with(mut json: Value, path: &str, value: impl Into<Value>) -> Value {
    let mut place = &mut json;
    for key in path.split('/') {
        place = match (key.parse::<usize>(), place) {
            (Ok(index), Value::Array(list)) => {
                list.resize(list.len().max(index + 1), Value::Null);
                &mut list[index]
            }
            (_, object) => &mut object[key],
        };
    }
    *place = value.into();
    json
}

fn without(mut json: Value, path: &str) -> Value {
    let path = format!("/{path}");
    let (parent, field) = path.rsplit_once('/').unwrap();
    let object = json.pointer_mut(parent).unwrap().as_object_mut().unwrap();
    object.remove(field).unwrap();
    json
}

/// The one fault that a bad input must have, as its path and problem.
#[track_caller]
fn only_fault(error: InputError) -> (String, Problem) {
    let [fault] = error.faults() else {
        panic!("more than one fault:\n{error}");
    };
    (fault.path.clone(), fault.problem.clone())
}

#[track_caller]
fn load_fault(file: impl AsRef<[u8]>) -> (String, Problem) {
    match Game::load(file).unwrap_err() {
        LoadError::Input(error) => only_fault(error),
        other => panic!("not a fault of the input: {other}"),
    }
}

fn at(path: &str, problem: Problem) -> (String, Problem) {
    (path.to_owned(), problem)
}
