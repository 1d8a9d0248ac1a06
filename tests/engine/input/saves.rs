use kamionem::{Game, Hands, Level, LoadError, Problem, RuleError, Seat, Shape};
use serde_json::{Value, json};

use super::{at, edition, game, load_fault, save, with, without};

fn refusal(save: &Value) -> LoadError {
    Game::load(save.to_string()).unwrap_err()
}

#[test]
fn a_foreign_file_is_no_game() {
    for file in [json!([]), json!(7), with(save(), "game", "chess")] {
        assert_eq!(load_fault(file.to_string()), at("", Problem::NotAGame));
    }
}

#[test]
fn an_edition_is_told_from_a_saved_game() {
    assert_eq!(
        load_fault(edition().to_string()),
        at("", Problem::EditionForGame)
    );
}

#[test]
fn a_newer_file_says_only_that_it_is_newer() {
    for (field, known) in [
        ("format", 1),
        ("rulesRevision", 2),
        ("setup/edition/format", 2),
    ] {
        let found = known + 1;
        let newer = with(with(save(), field, found), "log/0/weather", "snow");
        let expected = at(&field.replace('/', "."), Problem::Newer { found, known });
        assert_eq!(load_fault(newer.to_string()), expected);
    }
}

#[test]
fn a_save_leaves_nothing_to_defaults() {
    for field in [
        "seed",
        "dice",
        "order/contracts",
        "order/chance",
        "rules/deck",
        "rules/pointFirst",
    ] {
        let path = format!("setup/{field}");
        let expected = at(&path.replace('/', "."), Problem::Missing);
        assert_eq!(load_fault(without(save(), &path).to_string()), expected);
    }
}

#[test]
fn a_save_without_its_edition_is_not_checked_against_another() {
    let save = without(save(), "setup/edition").to_string();
    assert_eq!(load_fault(save), at("setup.edition", Problem::Missing));
}

#[test]
fn a_damaged_value_is_named_with_its_path() {
    let fault = |path, value: Value| load_fault(with(save(), path, value).to_string());
    assert_eq!(
        fault("log/1/seat", json!("1")),
        at("log[1].seat", Problem::Expected(Shape::WholeNumber))
    );
    assert_eq!(
        fault("setup/players/1/colour", json!("red")),
        at("setup.players[1].colour", Problem::Repeated("red".into()))
    );
}

#[test]
fn an_entry_against_the_rules_is_named() {
    let error = refusal(&with(save(), "log/1/action/space", "a"));
    assert!(matches!(
        error,
        LoadError::Illegal {
            index: 1,
            cause: RuleError::SpaceIsCity,
            ..
        }
    ));
    assert_eq!(
        error.to_string(),
        "log[1]: a city cannot be chosen for this"
    );
    let error = refusal(&with(save(), "log/5", json!({ "finish": true })));
    assert!(matches!(
        error,
        LoadError::Illegal {
            index: 6,
            cause: RuleError::GameOver,
            ..
        }
    ));
}

#[test]
fn a_loaded_die_is_noticed() {
    let save = save();
    let log = save["log"].as_array().unwrap();
    let roll = log.iter().position(|entry| entry["pips"].is_u64()).unwrap();
    let (path, other_face) = (
        format!("log/{roll}/pips"),
        log[roll]["pips"].as_u64().unwrap() % 6 + 1,
    );
    for edited in [
        with(save.clone(), &path, other_face),
        without(save.clone(), &path),
    ] {
        assert!(matches!(refusal(&edited), LoadError::WrongPips { index, .. } if index == roll));
    }
}

#[test]
fn who_drives_and_how_hands_are_kept_is_saved() {
    let mut game = game();
    game.set_computer(Seat::FIRST, Some(Level::Hard)).unwrap();
    game.set_hands(Hands::Flat);
    let loaded = Game::load(game.save()).unwrap();
    assert_eq!(
        (loaded.players()[0].computer, loaded.hands()),
        (Some(Level::Hard), Hands::Flat)
    );
    assert_eq!(
        game.set_computer(Seat::new(2).unwrap(), None),
        Err(RuleError::NoSuchSeat)
    );
}
