use kamionem::draft::{Contract, Draft, Part, PlaceKey};
use kamionem::{Edition, Problem, Text};
use kamionem_editor::{Column, Edit, History, Tongue, suggest};

use super::{editing, europe};

fn add_city(history: &mut History, name: &str, at: [f64; 2]) -> PlaceKey {
    history.edit(Edit::AddPlace(at, true));
    let key = history.draft().places.last().unwrap().key;
    history.edit(Edit::NamePlace(key, Text::new(name, "")));
    key
}

fn enter(history: &mut History, column: Column, text: &str) {
    for length in 1..=text.chars().count() {
        history.edit(Edit::Type(0, column, text.chars().take(length).collect()));
    }
    history.edit(Edit::Settle(0, column));
}

fn cells(history: &History) -> [&str; 10] {
    let draft = history.draft();
    Column::ALL.map(|column| column.text(draft, &draft.contracts[0], Tongue::En))
}

fn one_row() -> History {
    let mut history = editing(europe());
    history.edit(Edit::ReplaceContracts(vec![Contract::default()]));
    history
}

#[test]
fn a_row_completes_its_cities_numbers_ladder_and_goods() {
    let mut history = one_row();
    let typed = ["mnich", "PARIZ", "3", "3 900"];
    for (column, text) in Column::ALL
        .into_iter()
        .zip(typed)
        .chain([(Column::Goods, "pivo")])
    {
        enter(&mut history, column, text);
    }
    assert_eq!(
        cells(&history).join(" "),
        "Munich Paris 3 3900 700 900 1200 1800 3500 Beer"
    );
    assert!(history.draft().check().is_ok());
    history.undo();
    assert_eq!(cells(&history)[9], "");
}

#[test]
fn a_ladder_that_was_typed_stays_when_the_pay_changes() {
    let mut history = one_row();
    enter(&mut history, Column::Pays, "2000");
    enter(&mut history, Column::Price(0), "100");
    enter(&mut history, Column::Pays, "3000");
    assert_eq!(
        cells(&history)[3..9],
        ["3000", "100", "500", "600", "900", "1800"]
    );
}

#[test]
fn a_contract_waits_for_its_city_follows_its_name_and_outlives_it() {
    let mut history = one_row();
    enter(&mut history, Column::End(0), "tabor");
    let key = add_city(&mut history, "Tábor", [14.66, 49.41]);
    assert_eq!(history.draft().contracts[0].ends[0].city, Some(key));
    history.edit(Edit::NamePlace(key, Text::new("Písek", "")));
    history.edit(Edit::RemovePlace(key));
    assert_eq!(
        (
            cells(&history)[0],
            history.draft().contracts[0].ends[0].city
        ),
        ("Písek", None)
    );
}

#[test]
fn a_flaw_names_the_place_that_it_is_in() {
    let mut history = editing(europe());
    let key = add_city(&mut history, "Tábor", [14.66, 49.41]);
    let flaws = history.draft().check().unwrap_err();
    let found: Vec<_> = flaws
        .iter()
        .map(|flaw| (flaw.part, &flaw.problem))
        .collect();
    assert_eq!(
        found,
        [(Part::Place(key), &Problem::Unreachable("tabor".into()))]
    );
}

#[test]
fn a_copy_is_its_original_until_it_is_changed() {
    let mut history = editing(europe());
    history.edit(Edit::Ferry(0, history.draft().roads[0].ferry));
    assert!(!history.can_undo());
    history.edit(Edit::Spaces(0, 9));
    assert_eq!(history.draft().check().unwrap().id(), "mine");
    history.undo();
    assert_eq!(history.draft().check().unwrap(), *Edition::europe());
}

#[test]
fn a_map_suggests_its_roads_spaces_and_a_whole_deck() {
    let mut history = editing(Draft::new("mine"));
    let [a, b, c] = [("A", 0.0), ("B", 1.0), ("C", 3.0)]
        .map(|(name, east)| add_city(&mut history, name, [east, 0.0]));
    assert_eq!(suggest::deck(history.draft(), suggest::DECK, 1), None);
    for ends in [[a, b], [b, c], [c, b], [a, a]] {
        history.edit(Edit::AddRoad(ends));
    }
    assert_eq!(
        Vec::from_iter(history.draft().roads.iter().map(|road| road.spaces)),
        [3, 7]
    );
    history.edit(Edit::AddContracts(
        suggest::deck(history.draft(), suggest::DECK, 1).unwrap(),
    ));
    let edition = history.draft().check().unwrap();
    assert!(kamionem::presets(6, &edition).is_ok());
}

#[test]
fn any_pay_from_500_gets_a_rising_ladder_that_it_covers() {
    for pays in (500..=1_000_000).step_by(100) {
        let ladder = suggest::ladder(pays).unwrap();
        assert!(
            ladder.is_sorted_by(|low, high| low < high) && ladder[4] <= pays,
            "{pays}"
        );
    }
}
