use kamionem::{Action, Deck, Edition, Game, Kind, Money, Problem::*, Setup, Shape};
use serde_json::{Value, json};

use super::{at, game, only_fault, setup, with};

#[test]
fn each_faulty_field_of_a_setup_is_named() {
    let range = |min, max| OutOfRange { min, max };
    let variants = vec!["anytime", "arrival", "simple"];
    let two_reds = json!(vec![json!({ "name": "Jana", "colour": "red" }); 2]);
    #[rustfmt::skip]
    let cases = [
        ("players", json!([{ "name": "Jana" }]), at("players", TooFew { found: 1, least: 2 })),
        ("players/6", json!({}), at("players", TooMany { found: 7, limit: 6 })),
        ("players/1", json!({}), at("players[1].name", Missing)),
        ("players/1/name", json!("ž".repeat(1001)), at("players[1].name", TooLong { limit: 1000 })),
        ("players", two_reds, at("players[1].colour", Repeated("red".into()))),
        ("players/2", json!({ "name": "Eva" }), at("edition.contracts", TooFewContracts { players: 3, least: 10, found: 7 })),
        ("rules/variant", json!("B"), at("rules.variant", NotOneOf { found: "B".into(), choices: variants })),
        ("rules/deck", json!(0), at("rules.deck", range(1, u32::MAX.into()))),
        ("rules/fine", json!(-100), at("rules.fine", range(0, 1_000_000))),
        ("rules/fine", json!(50), at("rules.fine", NotHundreds)),
        ("rules/pointFirst", json!(0), at("rules.pointFirst", Expected(Shape::Boolean))),
        ("rules/refill", json!("never"), at("rules.refill", NotOneOf { found: "never".into(), choices: vec!["at_once", "on_delivery"] })),
        ("rules/twoDice", json!(2), at("rules.twoDice", Expected(Shape::Boolean))),
        ("seed", json!(1_u64 << 32), at("seed", range(0, u32::MAX.into()))),
        ("order/chance", json!(["n2"]), at("order.chance[0]", NoSuch { kind: Kind::ChanceCard, id: "n2".into() })),
        ("order/contracts", json!(["ab2_0"]), at("order.contracts", LeavesOut("ab2_1".into()))),
        ("order/contracts", json!(["ab2_0", "ab2_0"]), at("order.contracts[1]", Repeated("ab2_0".into()))),
        ("order/deck", json!([]), at("order.deck", UnknownField { known: vec!["contracts", "chance"] })),
        ("edition/contracts/0/cargo", json!(0), at("edition.contracts[0].cargo", range(1, 6))),
    ];
    for (path, value, expected) in cases {
        let game = Setup::from_json(&with(setup(), path, value)).and_then(Game::new);
        assert_eq!(only_fault(game.unwrap_err()), expected, "{path}");
    }
}

/// Otherwise it could start a game whose save would not load.
#[test]
fn a_setup_built_in_rust_is_held_to_the_same_limits() {
    let faulty_field = |spoil: fn(&mut Setup)| {
        let mut setup = Setup::from_json(&setup()).unwrap();
        spoil(&mut setup);
        only_fault(Game::new(setup).unwrap_err()).0
    };
    assert_eq!(faulty_field(|setup| setup.players.clear()), "players");
    assert_eq!(
        faulty_field(|setup| setup.players[0].name = "x".repeat(1001)),
        "players[0].name"
    );
    assert_eq!(
        faulty_field(|setup| setup.rules.deck = Deck::Cards(0)),
        "rules.deck"
    );
    assert_eq!(
        faulty_field(|setup| setup.rules.fine = Money::new(1)),
        "rules.fine"
    );
    assert_eq!(
        faulty_field(|setup| setup.rules.fine = Money::new(i64::MAX)),
        "rules.fine"
    );
    let foreign_cards = |setup: &mut Setup| {
        setup.contract_order = Some(Edition::europe().contracts().collect());
    };
    assert_eq!(faulty_field(foreign_cards), "order.contracts[7]");
}

#[test]
fn each_faulty_field_of_an_action_is_named() {
    let game = game();
    let fault = |action: Value| only_fault(Action::from_json(&action, game.edition()).unwrap_err());
    let no_such = |kind, id: &str| NoSuch {
        kind,
        id: id.into(),
    };
    #[rustfmt::skip]
    let cases = [
        (json!("pass"), at("", Expected(Shape::Object))),
        (json!({}), at("type", Missing)),
        (json!({ "type": "pass", "step": 1 }), at("step", UnknownField { known: vec!["type"] })),
        (json!({ "type": "move" }), at("to", Missing)),
        (json!({ "type": "roll", "heading": "praha" }), at("heading", no_such(Kind::Space, "praha"))),
        (json!({ "type": "load", "contract": "a" }), at("contract", no_such(Kind::Contract, "a"))),
        (json!({ "type": "bid", "step": 6 }), at("step", OutOfRange { min: 1, max: 5 })),
        (json!({ "type": "die", "pips": "3" }), at("pips", Expected(Shape::WholeNumber))),
        (json!({ "type": "buy_trailer", "size": 5 }), at("size", NotOneOf { found: "5".into(), choices: vec!["4", "6"] })),
    ];
    for (action, expected) in cases {
        assert_eq!(fault(action), expected);
    }
    assert!(matches!(fault(json!({ "type": "fly" })).1, NotOneOf { .. }));
}
