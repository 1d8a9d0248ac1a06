//! A market that deliveries refill, and what that means for the endings.

use serde_json::{Value, json};

use crate::support::staged::{Staged, stage};

/// The first player has loaded their whole hand in A, and is to roll. A 4 leads to B.
fn laden(deck: u32) -> Staged {
    let mut staged = stage("A..*B")
        .trucks("a-b-2")
        .hand(0, "ab1 ab2 ab3")
        .for_sale("ba1 ba2 ba3 ba4 ba5 ba6")
        .card(json!({ "type": "go_to", "city": "b" }))
        .option("refill", "on_delivery")
        .option("deck", deck)
        .start();
    staged.drive(2, "a").play("load ab1, load ab2, load ab3");
    staged.next_round();
    staged
}

/// The second player buys that many cards from the front of the market.
fn sell(staged: &mut Staged, cards: usize) -> &mut Staged {
    for _ in 0..cards {
        let card = staged.shows("market/0");
        staged.play(&format!("open {} 1, bid 2, pass", card.as_str().unwrap()));
    }
    staged
}

#[test]
fn rule_5_6_a_sale_leaves_its_place_empty() {
    let mut staged = laden(6);
    assert_eq!(
        sell(&mut staged, 1).shows("market"),
        json!(["ba2", "ba3", "ba4"])
    );
    assert_eq!(staged.view().deck_size(), 2);
}

#[test]
fn rule_5_6_each_delivery_turns_up_a_card_while_there_is_room() {
    for (sold, market, deck) in [(2, 4, 4), (3, 4, 3), (4, 3, 3)] {
        let mut staged = laden(10);
        let view = sell(&mut staged, sold).drive(4, "b").view();
        assert_eq!((view.market().len(), view.deck_size()), (market, deck));
    }
}

#[test]
fn rule_5_6_a_delivery_to_a_full_market_earns_no_card_later() {
    let mut staged = laden(6);
    sell(staged.drive(4, "b"), 1);
    assert_eq!(
        staged.next_round().shows("market"),
        json!(["ba2", "ba3", "ba4"])
    );
}

#[test]
fn rule_5_6_a_delivery_by_a_chance_card_turns_up_cards_too() {
    let mut staged = laden(6);
    sell(&mut staged, 2).drive(3, "a-b-3");
    assert_eq!(staged.shows("market"), json!(["ba3", "ba4", "ba5", "ba6"]));
}

#[test]
fn rule_9_cards_that_the_last_delivery_turns_up_count_first() {
    let mut staged = laden(5);
    assert!(
        sell(&mut staged, 4)
            .roll(4)
            .view()
            .stops()
            .iter()
            .all(|stop| !stop.ends_game)
    );
    assert_eq!(staged.play("move b").shows("market"), json!(["ba5"]));
    assert_eq!(
        staged.shows("countdown"),
        json!({ "ending": "last_card_unsold", "turnsLeft": 7 })
    );

    let mut staged = laden(4);
    assert_eq!(
        sell(&mut staged, 4).drive(4, "b").shows("result/ending"),
        "market_empty"
    );
}

#[test]
fn rule_9_neither_printed_ending_comes_while_the_deck_lasts() {
    let mut staged = laden(6);
    sell(staged.drive(4, "b"), 3);
    assert_eq!(staged.shows("countdown/ending"), "standstill");
    assert_eq!(sell(&mut staged, 1).shows("market"), json!([]));
    assert_eq!(staged.shows("result"), Value::Null);
}

#[test]
fn undo_takes_back_a_sale_but_not_a_delivery_that_showed_a_card() {
    let mut staged = laden(6);
    assert!(staged.play("open ba1 5").game.can_undo().is_some());
    assert_eq!(staged.drive(4, "b").game.can_undo(), None);
}
