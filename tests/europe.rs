//! What the built-in edition promises.

use std::collections::HashSet;
use std::mem::discriminant;

use kamionem::{Contract, Edition, Effect, Money};

fn contracts(edition: &Edition) -> impl Iterator<Item = &Contract> {
    edition.contracts().map(|id| &edition[id])
}

fn effects(edition: &Edition) -> impl Iterator<Item = Effect> {
    edition.chance_cards().map(|id| edition[id].effect)
}

#[test]
fn the_map_has_its_stated_size_and_no_dead_end() {
    let europe = Edition::europe();
    let spaces = europe.spaces().len();
    let yellow = europe
        .spaces()
        .filter(|&space| europe.is_yellow(space))
        .count();
    assert!((30..=36).contains(&europe.cities().len()));
    assert!((180..=260).contains(&spaces));
    assert!(
        (spaces / 7..=spaces / 5).contains(&yellow),
        "{yellow} of {spaces}"
    );
    assert!((3..=8).contains(&europe.roads().iter().filter(|road| road.ferry).count()));
    assert!(
        europe
            .spaces()
            .all(|space| europe.neighbours(space).len() >= 2)
    );
}

#[test]
fn the_contracts_use_every_city_and_every_size_of_cargo() {
    let europe = Edition::europe();
    let cities: HashSet<_> = contracts(&europe)
        .flat_map(|card| [card.from, card.to])
        .collect();
    let sizes: HashSet<_> = contracts(&europe).map(|card| card.cargo).collect();
    assert_eq!(europe.contracts().len(), 52);
    assert_eq!(cities.len(), europe.cities().len());
    assert_eq!(sizes, (1..=6).collect());
    assert!(contracts(&europe).all(|card| card.goods.is_some()));
}

#[test]
fn prices_run_from_about_18_to_about_90_percent_of_the_pay() {
    for card in contracts(&Edition::europe()) {
        let percent = card.ladder.map(|price| 100 * price.hp() / card.pays.hp());
        assert!(
            (14..=22).contains(&percent[0]) && (86..=94).contains(&percent[4]),
            "{card:?}"
        );
    }
}

#[test]
fn longer_and_heavier_contracts_pay_more_on_average() {
    let europe = Edition::europe();
    let steps = |card: &Contract| europe.steps_to_city(card.from, card.to).unwrap();
    let crates = |card: &Contract| u16::from(card.cargo);
    for measure in [&steps as &dyn Fn(&Contract) -> u16, &crates] {
        let mut cards: Vec<_> = contracts(&europe).collect();
        cards.sort_by_key(|card| measure(card));
        let pay = |half: &[&Contract]| half.iter().map(|card| card.pays).sum::<Money>();
        assert!(pay(&cards[..26]) < pay(&cards[26..]));
    }
}

#[test]
fn the_rulebooks_contract_is_among_them() {
    let europe = Edition::europe();
    let ends = ["praha", "munchen"].map(|id| europe.find_space(id).unwrap());
    let card = contracts(&europe)
        .find(|card| [card.from, card.to] == ends)
        .unwrap();
    assert_eq!(card.ladder[..4], [500, 1000, 1500, 2000].map(Money::new));
}

#[test]
fn each_chance_card_has_its_own_line_in_each_language() {
    let europe = Edition::europe();
    let texts = europe.chance_cards().map(|id| &europe[id].text);
    let lines: HashSet<_> = texts.flat_map(|text| [&text.cs, &text.en]).collect();
    assert_eq!(europe.chance_cards().len(), 31);
    assert_eq!(lines.len(), 2 * 31);
}

#[test]
fn chance_uses_every_effect_and_is_more_often_good_than_bad() {
    let europe = Edition::europe();
    let (mut good, mut bad, mut detours) = (0, 0, 0);
    for effect in effects(&europe) {
        match effect {
            Effect::Cash { amount }
            | Effect::CashPerCargo { amount }
            | Effect::CashFromEach { amount } => {
                *(if amount > Money::ZERO {
                    &mut good
                } else {
                    &mut bad
                }) += 1;
            }
            Effect::RollAgain | Effect::Drive { .. } => good += 1,
            // Being sent across Europe seldom helps.
            Effect::MissTurn | Effect::GoTo { .. } => bad += 1,
            _ => detours += 1,
        }
    }
    let kinds: HashSet<_> = effects(&europe)
        .map(|effect| discriminant(&effect))
        .collect();
    assert_eq!(kinds.len(), 8);
    assert!(
        bad < good && 2 * good <= 3 * bad,
        "{good} good and {bad} bad"
    );
    assert!(detours >= 3);
}
