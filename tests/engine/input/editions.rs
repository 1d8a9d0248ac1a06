use kamionem::{Edition, Kind, Problem::*, Shape};
use serde_json::{Value, json};

use super::{at, edition, only_fault, save, with, without};
use crate::support::sketch;

#[track_caller]
fn fault(json: &Value) -> (String, kamionem::Problem) {
    only_fault(Edition::from_json(json).unwrap_err())
}

#[test]
fn each_faulty_value_is_named_with_its_path() {
    let range = |min, max| OutOfRange { min, max };
    let no_such = |kind, id: &str| NoSuch {
        kind,
        id: id.into(),
    };
    let road = |from, to| json!({ "from": from, "to": to, "spaces": 0 });
    let effect = |effect| ("chance/0/effect", effect);
    #[rustfmt::skip]
    let cases = [
        (("format", json!(3)), at("format", Newer { found: 3, known: 2 })),
        (effect(json!({ "type": "lose_load" })), at("format", NeedsFormat { needed: 2 })),
        (effect(json!({ "type": "miss_turns", "turns": 7 })), at("chance[0].effect.turns", range(1, 6))),
        (("photo", json!({ "id": "p", "at": [0, 0], "size": [2, 0] })), at("photo.size", NoArea)),
        (("id", json!("Evropa")), at("id", BadId("Evropa".into()))),
        (("id", json!(7)), at("id", Expected(Shape::String))),
        (("id", json!("x".repeat(101))), at("id", TooLong { limit: 100 })),
        (("standstillRounds", json!(0)), at("standstillRounds", range(1, 10_000))),
        (("cities/0/name", json!({ "cs": " " })), at("cities[0].name", NoText)),
        (("cities/0/name", json!("ž".repeat(1001))), at("cities[0].name", TooLong { limit: 1000 })),
        (("cities/0/name", json!({ "cs": "ž".repeat(1001) })), at("cities[0].name.cs", TooLong { limit: 1000 })),
        (("cities/0/name", json!({ "en": 7 })), at("cities[0].name.en", Expected(Shape::String))),
        (("cities/0/name", json!(7)), at("cities[0].name", Expected(Shape::String))),
        (("cities/0/at/0", json!("14,4")), at("cities[0].at[0]", Expected(Shape::Number))),
        (("cities/0/at/1", json!(91)), at("cities[0].at[1]", range(-90, 90))),
        (("junctions/1", json!({ "id": "w", "at": [0, 0] })), at("junctions[1]", Unreachable("w".into()))),
        (("roads/2/to", json!("mnichov")), at("roads[2].to", no_such(Kind::Place, "mnichov"))),
        (("roads/2/ferry", json!("yes")), at("roads[2].ferry", Expected(Shape::Boolean))),
        (("roads/2/spaces", json!(1.5)), at("roads[2].spaces", Expected(Shape::WholeNumber))),
        (("roads/2/spaces", json!(1016)), at("roads", TooManySpaces { found: 1025, limit: 1024 })),
        (("roads/1/spaces", json!(1)), at("roads", TooFewSpaces { found: 5, least: 6 })),
        (("roads/0/chance", json!([4])), at("roads[0].chance[0]", range(1, 3))),
        (("roads/0/chance", json!([2, 2])), at("roads[0].chance[1]", Repeated("2".into()))),
        (("roads/3", road("a", "a")), at("roads[3]", SameEnds)),
        (("roads/3", road("x", "a")), at("roads[3]", SecondRoad)),
        (("contracts", json!({})), at("contracts", Expected(Shape::List))),
        (("contracts/0", json!([])), at("contracts[0]", Expected(Shape::Object))),
        (("contracts/1/id", json!("ab2_0")), at("contracts[1].id", Repeated("ab2_0".into()))),
        (("contracts/1/to", json!("x")), at("contracts[1].to", no_such(Kind::City, "x"))),
        (("contracts/1/to", json!("a")), at("contracts[1]", SameEnds)),
        (("contracts/1/cargo", json!(7)), at("contracts[1].cargo", range(1, 6))),
        (("contracts/1/pays", json!(250)), at("contracts[1].pays", NotHundreds)),
        (("contracts/1/pays", json!(1e30)), at("contracts[1].pays", range(0, 1_000_000))),
        (("contracts/1/ladder/1", json!(500)), at("contracts[1].ladder", NotRising)),
        (("contracts/1/ladder", json!([100])), at("contracts[1].ladder", TooFew { found: 1, least: 5 })),
        (("contracts/200", json!({})), at("contracts", TooMany { found: 201, limit: 200 })),
        (("cities/128", json!({})), at("cities", TooMany { found: 129, limit: 128 })),
        (("chance/100", json!({})), at("chance", TooMany { found: 101, limit: 100 })),
        (effect(json!({ "type": "roll_again" })), at("chance", AllRollAgain)),
        (effect(json!({ "type": "drive", "spaces": 7 })), at("chance[0].effect.spaces", range(1, 6))),
        (effect(json!({ "type": "go_to" })), at("chance[0].effect.city", Missing)),
        (effect(json!({ "type": "miss_turn", "turns": 2 })), at("chance[0].effect.turns", UnknownField { known: vec!["type"] })),
        (effect(json!({ "type": "detour", "space": "x-a-1" })), at("chance[0].effect.space", no_such(Kind::Space, "x-a-1"))),
    ];
    for ((path, value), expected) in cases {
        assert_eq!(fault(&with(edition(), path, value)), expected, "{path}");
    }
}

#[test]
fn a_ninth_road_at_one_place_is_refused() {
    let star = sketch::edition(
        "x.A x.B x.C x.D x.E x.F x.G x.H AI xI",
        &["ab1".into()],
        &[],
    );
    let crowded = TooManyRoads {
        id: "x".into(),
        limit: 8,
    };
    assert_eq!(fault(&star), at("roads[9]", crowded));
}

#[test]
fn a_saved_game_is_told_from_an_edition() {
    assert_eq!(fault(&save()), at("", NotAnEdition));
}

#[test]
fn every_fault_is_listed_with_a_remedy() {
    let faulty = with(
        without(edition(), "contracts/3/pays"),
        "contracts/5/to",
        "mnichov",
    );
    assert_eq!(
        Edition::from_json(&faulty).unwrap_err().to_string(),
        "contracts[3].pays: this field is missing; add it\n\
         contracts[5].to: no city 'mnichov'; use the id of one that the edition has"
    );
}

#[test]
fn a_list_of_faults_stops_at_a_thousand() {
    let faulty = (0..1500).fold(edition(), |json, number| {
        with(json, &format!("x{number}"), 0)
    });
    let error = Edition::from_json(&faulty).unwrap_err();
    assert_eq!(error.faults().len(), 1000);
    assert!(error.to_string().ends_with("\nand 500 more"));
}

#[test]
fn an_edition_reads_back_as_it_was_written_however_long_its_positions() {
    let long = json!([18.573556555569798, 46.25368916132003]);
    let edition = Edition::from_json(&with(edition(), "cities/0/at", long)).unwrap();
    assert_eq!(edition.cities()[0].at, [18.573556556, 46.253689161]);
    for edition in [&edition, &Edition::europe()] {
        let written = serde_json::to_string(edition).unwrap();
        assert_eq!(&Edition::parse(written).unwrap(), edition);
    }
}
