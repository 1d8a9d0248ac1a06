//! What came with format 2 of editions.

use kamionem::{Edition, Game, Problem, Setup};
use serde_json::{Value, json};

use super::{edition, with};

const PICTURE: &str = "data:image/jpeg;base64,AAAA";

fn second(path: &str, value: Value) -> Value {
    with(with(edition(), "format", 2), path, value)
}

fn photo(data: &str) -> Value {
    second(
        "photo",
        json!({ "id": "p", "at": [0, 0], "size": [4, 3], "data": data }),
    )
}

fn problem(file: &Value) -> Problem {
    Edition::from_json(file).unwrap_err().faults()[0]
        .problem
        .clone()
}

#[test]
fn an_edition_is_written_in_the_oldest_format_that_has_all_of_it() {
    for (file, format) in [
        (second("id", json!("plain")), 1),
        (second("chance/0/also", json!([])), 1),
        (second("chance/0/also", json!([{ "type": "miss_turn" }])), 2),
        (
            second("chance/0/effect", json!({ "type": "go_back", "spaces": 1 })),
            2,
        ),
        (
            second(
                "chance/0/effect",
                json!({ "type": "miss_turns", "turns": 1 }),
            ),
            2,
        ),
        (second("chance/0/effect", json!({ "type": "lose_load" })), 2),
        (photo(PICTURE), 2),
    ] {
        let edition = Edition::from_json(&file).unwrap();
        assert_eq!(json!(edition)["format"], format, "{file}");
        assert_eq!(Edition::from_json(&json!(edition)).unwrap(), edition);
    }
}

#[test]
fn a_picture_is_handed_over_and_never_gets_into_a_save() {
    let (edition, picture) = Edition::parse_with_picture(photo(PICTURE).to_string()).unwrap();
    assert_eq!(picture.as_deref(), Some(PICTURE));
    let mut setup = Setup::new(["Jana", "Petr"]);
    setup.edition = Some(edition.into());
    let save = Game::new(setup).unwrap().save();
    assert!(save.contains(r#""photo":{"id":"p""#) && !save.contains("base64"));
    assert_eq!(
        problem(&photo("https://example.invalid/a.jpg")),
        Problem::NotAPhoto
    );
}

#[test]
fn only_a_cards_last_effect_may_hand_play_on() {
    let (cash, again) = (
        json!({ "type": "cash", "amount": 100 }),
        json!({ "type": "roll_again" }),
    );
    let also = |effects| problem(&second("chance/0/also", effects));
    assert_eq!(also(json!([again, cash])), Problem::NotLast("roll_again"));
    assert_eq!(also(json!([again])), Problem::AllRollAgain);
    assert_eq!(
        also(json!([cash, cash, cash, cash])),
        Problem::TooMany { found: 4, limit: 3 }
    );
}
