//! Input past a limit is refused, and any game that can be played stays within the limits.

use kamionem::{Action, Edition, Game, Money, Offer, Problem, RuleError, Setup, Trailer};
use serde_json::{Value, json};

use super::{at, load_fault, only_fault, save, with};
use crate::support::{seat, staged::stage};

const MAX_VALUES: usize = 2_500_000;

#[test]
fn a_file_past_its_size_is_refused_unread() {
    let limit = Game::MAX_FILE_SIZE;
    assert_eq!(
        load_fault(vec![0; limit + 1]),
        at("", Problem::TooLarge { limit })
    );
    let limit = Edition::MAX_FILE_SIZE;
    let error = Edition::parse(vec![0; limit + 1]).unwrap_err();
    assert_eq!(only_fault(error), at("", Problem::TooLarge { limit }));
}

#[test]
fn nesting_is_refused_where_it_gets_too_deep() {
    let (_, problem) = load_fault("[".repeat(1_000_000));
    assert!(matches!(
        problem,
        Problem::TooDeep {
            limit: 16,
            line: 1,
            column: 17..=18
        }
    ));
}

#[test]
fn a_flood_of_values_is_refused_before_its_end() {
    let unclosed = format!("[{}", "0,".repeat(MAX_VALUES + 1));
    assert_eq!(
        load_fault(unclosed),
        at("", Problem::TooManyValues { limit: MAX_VALUES })
    );
}

#[test]
fn too_long_a_log_is_refused_before_any_entry_is_read() {
    let (limit, found) = (Game::MAX_ENTRIES, Game::MAX_ENTRIES + 1);
    let file = with(save(), "log", vec![0; found]).to_string();
    assert_eq!(
        load_fault(file),
        at("log", Problem::TooMany { found, limit })
    );
}

#[test]
fn a_full_record_can_still_be_ended_saved_and_loaded() {
    let mut game = stage("A.B").start().play("buy_trailer 4").game.clone();
    let offer = Action::OfferTrailer(Offer {
        size: Trailer::Small,
        seller: seat(0),
        buyer: seat(1),
        price: Money::ZERO,
    });
    let mut haggling = [(seat(0), offer), (seat(1), Action::Decline)]
        .into_iter()
        .cycle();
    let refusal = haggling.find_map(|(seat, action)| game.apply(seat, action).err());
    assert_eq!(
        refusal,
        Some(RuleError::RecordFull {
            limit: Game::MAX_ENTRIES
        })
    );
    assert_eq!(game.legal_actions(game.to_act().first().unwrap()), []);
    game.finish().unwrap();
    assert_eq!(game.history().len(), Game::MAX_ENTRIES);
    assert!(Game::load(game.save()).unwrap() == game);
}

/// Every list and text at its limit, in the characters that JSON spells longest.
fn bulkiest_setup() -> Value {
    let id = |number: usize| format!("{:0100}", number % 1024);
    let (text, position) = ("\u{1}".repeat(1000), [-179.123_456_789, -89.123_456_789]);
    let city = |n| json!({ "id": id(n), "name": text, "at": position, "label": "nw" });
    let junction = |n| json!({ "id": id(n), "at": position });
    let road = |n: usize| {
        let (from, to) = (id(n / 4), id(n / 4 + 1 + n % 4));
        json!({ "from": from, "to": to, "spaces": 0, "ferry": true, "via": vec![position; 32] })
    };
    let contract = |n| {
        let ladder = [999_600, 999_700, 999_800, 999_900, 1_000_000];
        json!({ "id": id(n), "from": id(0), "to": id(1), "cargo": 6, "pays": 1_000_000, "ladder": ladder, "goods": text })
    };
    let card =
        |n| json!({ "id": id(n), "text": text, "effect": { "type": "detour", "space": id(0) } });
    let edition = json!({
        "format": 1,
        "id": id(0),
        "name": text,
        "cities": Value::from_iter((0..128).map(city)),
        "junctions": Value::from_iter((128..1024).map(junction)),
        "roads": Value::from_iter((0..4096).map(road)),
        "contracts": Value::from_iter((0..200).map(contract)),
        "chance": Value::from_iter((0..100).map(card)),
    });
    json!({ "players": vec![json!({ "name": text }); 6], "seed": u32::MAX, "edition": edition })
}

fn count_values(json: &Value) -> usize {
    1 + match json {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(fields) => fields.values().map(count_values).sum(),
        _ => 0,
    }
}

#[test]
fn the_bulkiest_edition_leaves_room_for_a_full_record_of_the_bulkiest_entries() {
    let game = Game::new(Setup::from_json(&bulkiest_setup()).unwrap()).unwrap();
    let save = game.save();
    assert!(Game::load(&save).unwrap() == game);

    let longest_space = format!("{0}-{0}-1000", "x".repeat(100));
    let roll = json!({ "seat": 0, "action": { "type": "roll", "heading": longest_space }, "pips": [6, 6] });
    let bytes = save.len() + Game::MAX_ENTRIES * format!("{roll},").len();
    assert!(bytes <= Game::MAX_FILE_SIZE, "{bytes} bytes");

    let offer = json!({ "type": "offer_trailer", "size": 4, "seller": 0, "buyer": 1, "price": 0 });
    let entry = json!({ "seat": 0, "action": offer });
    let values = count_values(&serde_json::from_str(&save).unwrap())
        + Game::MAX_ENTRIES * count_values(&entry);
    assert!(values <= MAX_VALUES, "{values} values");
}
