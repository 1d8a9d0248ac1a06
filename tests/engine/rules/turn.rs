use kamionem::RuleError;
use serde_json::json;

use crate::support::staged::stage;

#[test]
fn rule_2_1_before_the_roll_anything_goes_in_any_order() {
    let mut staged = stage("A..B")
        .trucks("a-b-2")
        .hand(0, "ab4 ab5")
        .for_sale("ba1 ba2")
        .start();
    staged.drive(2, "a").next_round();
    staged.play("load ab4, open ba1 1, pass, buy_trailer 4, load ab5, open ba2 1, pass");
    assert_eq!(staged.phase(), "before_roll");
    assert_eq!(staged.shows("players/0/carrying"), json!(["ab4", "ab5"]));
    assert_eq!(staged.refusal("1: buy_trailer 4"), RuleError::NotToAct);
}

#[test]
fn rule_2_2_the_truck_is_pointed_on_every_turn_and_may_turn_back() {
    let mut staged = stage("A.......B")
        .trucks("a-b-3")
        .option("pointFirst", true)
        .start();
    assert_eq!(staged.refusal("roll"), RuleError::HeadingNeeded);
    assert_eq!(staged.refusal("roll a-b-5"), RuleError::NotANeighbour);
    assert_eq!(staged.refusal("roll a-b-3"), RuleError::NotANeighbour);
    staged.play("roll a-b-4, die 2");
    assert_eq!(staged.stops(), ["a-b-5 exact"]);
    staged.play("move a-b-5").next_round();
    assert_eq!(staged.refusal("roll"), RuleError::HeadingNeeded);
    assert_eq!(staged.play("roll a-b-4, die 3").stops(), ["a-b-2 exact"]);
}

#[test]
fn rule_2_2_without_pointing_the_way_is_chosen_after_the_roll() {
    let mut staged = stage("A.......B").trucks("a-b-3").start();
    assert_eq!(staged.refusal("roll a-b-4"), RuleError::HeadingUnwanted);
    assert_eq!(staged.roll(2).stops(), ["a-b-1 exact", "a-b-5 exact"]);
}

#[test]
fn rule_2_2_a_truck_with_no_open_neighbour_rolls_and_its_own_1_frees_it() {
    let mut staged = stage("A....B")
        .trucks("a-b-1")
        .option("pointFirst", true)
        .start();
    staged.play("roll a, die 1, move a").next_round();
    assert_eq!(staged.refusal("roll a-b-1"), RuleError::SpaceClosed);
    assert_eq!(staged.clone().roll(4).stops(), ["a forced"]);
    assert_eq!(staged.roll(1).stops(), ["a-b-1 exact"]);
}

#[test]
fn rule_2_2_nobody_skips_the_roll_and_the_die_has_six_faces() {
    let mut staged = stage("A..B").start();
    assert_eq!(staged.refusal("end_turn"), RuleError::WrongPhase);
    let faces = ["die 1", "die 2", "die 3", "die 4", "die 5", "die 6"];
    assert_eq!(staged.play("roll").legal(), faces);
}

#[test]
fn rule_2_3_even_a_single_stop_waits_for_the_player_and_the_card_follows_it() {
    let mut staged = stage("A..*.B")
        .trucks("a-b-1")
        .option("pointFirst", true)
        .card(json!({ "type": "cash", "amount": 300 }))
        .start();
    staged.play("roll a-b-2, die 2");
    assert_eq!((staged.space(0), staged.balances()[0]), ("a-b-1", 5000));
    assert_eq!(staged.legal(), ["move a-b-3"]);
    staged.play("move a-b-3");
    assert_eq!((staged.space(0), staged.balances()[0]), ("a-b-3", 5300));
}

#[test]
fn rule_2_4_after_the_move_one_loads_and_opens_and_then_ends_the_turn() {
    let mut staged = stage("A..B")
        .trucks("a-b-2")
        .hand(0, "ab1 ab2")
        .for_sale("ab3")
        .start();
    staged
        .drive(2, "a")
        .play("load ab1, open ab3 1, pass, load ab3, load ab2");
    assert_eq!(staged.refusal("buy_trailer 4"), RuleError::WrongPhase);
    assert_eq!(staged.refusal("roll"), RuleError::WrongPhase);
    staged.play("end_turn");
    assert_eq!((staged.to_act(), staged.view().round()), (vec![1], 1));
    staged.wait(1);
    assert_eq!((staged.to_act(), staged.view().round()), (vec![0], 2));
}
