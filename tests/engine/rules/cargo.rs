use kamionem::{Money, RuleError};
use serde_json::json;

use crate::support::staged::{Staged, stage};

/// The first truck has just stopped in A, three steps from B.
fn in_a(hand: &'static str) -> Staged {
    let mut staged = stage("A..B..C").trucks("a-b-2").hand(0, hand).start();
    staged.drive(2, "a");
    staged
}

fn short_of(price: i64, cash: i64) -> RuleError {
    RuleError::NotEnoughCash {
        price: Money::new(price),
        cash: Money::new(cash),
    }
}

#[test]
fn rule_4_1_truck_and_trailers_are_one_pool() {
    let mut staged = in_a("ab5 ab5_2 ab6");
    assert_eq!(staged.haulier(0).capacity(), 6);
    staged
        .next_round()
        .play("buy_trailer 4, load ab5, load ab5_2");
    assert_eq!(
        (staged.haulier(0).capacity(), staged.balances()[0]),
        (10, 3000)
    );
    staged.play("buy_trailer 6, load ab6");
    assert_eq!(
        (staged.haulier(0).capacity(), staged.balances()[0]),
        (16, 0)
    );
}

#[test]
fn rule_4_2_a_contract_is_loaded_whole_at_its_origin_if_it_fits() {
    let mut staged = in_a("ab4 ab3 bc1");
    assert_eq!(staged.refusal("load bc1"), RuleError::NotAtOrigin);
    assert_eq!(staged.refusal("load yz1_1"), RuleError::NotInHand);
    staged.play("load ab4");
    assert_eq!(
        staged.refusal("load ab3"),
        RuleError::NoRoom { crates: 3, free: 2 }
    );
    assert_eq!(staged.refusal("load ab4"), RuleError::NotInHand);
}

#[test]
fn rule_4_2_loading_is_a_choice_and_several_may_be_loaded() {
    let mut staged = in_a("ab1 ab2 ac3");
    assert_eq!(staged.haulier(0).crates, 0);
    assert!(staged.allows("end_turn"));
    assert_eq!(
        staged
            .play("load ab1, load ab2, load ac3")
            .haulier(0)
            .crates,
        6
    );
}

#[test]
fn rule_4_3_a_stop_delivers_all_that_ends_there_and_is_paid_in_full() {
    let mut staged = in_a("ab1 ab2 ac3");
    staged
        .play("load ab1, load ab2, load ac3")
        .next_round()
        .drive(3, "b");
    assert_eq!(staged.balances(), [11_000, 5000]);
    assert_eq!(staged.shows("players/0/carrying"), json!(["ac3"]));
    assert_eq!(staged.shows("players/0/deliveries"), 2);
}

#[test]
fn rule_4_3_a_contract_still_in_the_hand_is_not_delivered() {
    let mut staged = in_a("ab1");
    staged.next_round().drive(3, "b");
    assert_eq!(
        (staged.balances()[0], staged.haulier(0).hand_size),
        (5000, 3)
    );
}

#[test]
fn rule_4_4_no_action_gets_rid_of_a_contract() {
    let mut staged = in_a("ab1 ab2");
    staged.play("load ab1");
    assert_eq!(staged.refusal("open ab1 1"), RuleError::NotInMarket);
    assert_eq!(staged.refusal("open ab2 1"), RuleError::NotInMarket);
    let mut about_own_cards = staged.legal();
    about_own_cards.retain(|action| action.contains("ab"));
    assert_eq!(about_own_cards, ["load ab2"]);
}

#[test]
fn rule_4_5_trailers_are_bought_before_the_roll_for_cash() {
    let mut staged = stage("A.B").start();
    staged.play("buy_trailer 4, buy_trailer 4");
    assert_eq!(staged.shows("players/0/trailers"), json!([4, 4]));
    assert_eq!(staged.refusal("buy_trailer 4"), short_of(2000, 1000));
    staged.wait(1).roll(2);
    assert_eq!(staged.refusal("buy_trailer 4"), RuleError::WrongPhase);
}

#[test]
fn rule_4_5_the_bank_has_four_of_each_size() {
    let mut staged = stage("A.B").players(5).start();
    for _ in 0..4 {
        staged.play("buy_trailer 4, buy_trailer 6").wait(1);
    }
    assert_eq!(staged.refusal("buy_trailer 4"), RuleError::TrailersSoldOut);
    assert_eq!(staged.refusal("buy_trailer 6"), RuleError::TrailersSoldOut);
}

#[test]
fn rule_4_6_a_trailer_is_sold_or_bought_if_the_other_accepts() {
    let mut staged = stage("A.B").players(3).start();
    staged.play("buy_trailer 6, offer_trailer 6 0 2 5000");
    assert_eq!(
        (staged.to_act(), staged.legal()),
        (vec![2], vec!["accept".into(), "decline".into()])
    );
    assert_eq!(staged.play("decline").balances(), [2000, 5000, 5000]);
    staged.play("offer_trailer 6 0 2 1200, 2: accept");
    assert_eq!(staged.balances(), [3200, 5000, 3800]);
    assert_eq!(staged.shows("players/2/trailers"), json!([6]));
    staged.play("offer_trailer 6 2 0 0, 2: accept");
    assert_eq!(staged.shows("players/0/trailers"), json!([6]));
    assert_eq!(
        (staged.phase(), staged.balances()),
        ("before_roll", vec![3200, 5000, 3800])
    );
}

#[test]
fn rule_4_6_an_offer_needs_two_parties_a_trailer_and_a_price_in_cash() {
    let mut staged = stage("A.B").players(3).start();
    staged.play("buy_trailer 6");
    assert_eq!(
        staged.refusal("offer_trailer 6 0 1 5100"),
        short_of(5100, 5000)
    );
    assert_eq!(
        staged.refusal("offer_trailer 6 0 1 150"),
        RuleError::BadPrice
    );
    assert_eq!(
        staged.refusal("offer_trailer 4 0 1 100"),
        RuleError::NoSuchTrailer
    );
    assert_eq!(
        staged.refusal("offer_trailer 6 0 0 100"),
        RuleError::NotAParty
    );
    assert_eq!(
        staged.refusal("offer_trailer 6 0 3 100"),
        RuleError::NoSuchSeat
    );
    staged.wait(1);
    assert_eq!(
        staged.refusal("offer_trailer 6 0 2 100"),
        RuleError::NotAParty
    );
}

#[test]
fn rule_4_6_a_buyer_in_debt_can_only_be_given_a_trailer() {
    let mut staged = stage("A.B").for_sale("ab1").start();
    staged
        .play("buy_trailer 6, open ab1 5")
        .wait(1)
        .play("buy_trailer 4");
    assert_eq!(staged.refusal("offer_trailer 4 1 0 100"), short_of(100, 0));
    assert!(staged.allows("offer_trailer 4 1 0 0"));
}

#[test]
fn rule_4_6_the_sellers_cargo_must_fit_without_the_trailer() {
    let mut staged = in_a("ab6 ab1");
    staged.next_round().play("buy_trailer 4, load ab6");
    assert!(staged.allows("offer_trailer 4 0 1 0"));
    staged.play("load ab1");
    assert_eq!(
        staged.refusal("offer_trailer 4 0 1 0"),
        RuleError::TrailerInUse
    );
}
