use kamionem::{RuleError, Step};
use serde_json::json;

use crate::support::staged::{Stage, Staged, stage};

/// Four players. The first is two steps from P, where two of the market's cards start.
fn near_p(variant: &str) -> Stage {
    stage("A....P....M")
        .players(4)
        .trucks("a-p-3")
        .for_sale("pm3 pa1 ma1 am1 am2")
        .option("variant", variant)
}

fn in_p(variant: &str) -> Staged {
    let mut staged = near_p(variant).start();
    staged.drive(2, "p");
    staged
}

fn step(number: u8) -> Step {
    Step::new(number).unwrap()
}

#[test]
fn rule_5_1_any_card_is_opened_at_any_step_from_anywhere_and_again() {
    let mut staged = near_p("anytime").start();
    let openings = staged
        .legal()
        .iter()
        .filter(|it| it.starts_with("open"))
        .count();
    assert_eq!(openings, 4 * 5);
    assert_eq!(staged.refusal("open am2 1"), RuleError::NotInMarket);
    assert_eq!(staged.refusal("1: open ma1 1"), RuleError::NotToAct);
    staged.play("open ma1 3, pass, pass, pass, open am2 2, pass, pass, pass");
    assert_eq!(staged.balances(), [2500, 5000, 5000, 5000]);
}

#[test]
fn rule_5_1_all_but_the_leader_raise_or_pass_for_good_in_any_order() {
    let mut staged = near_p("anytime").start();
    assert_eq!(staged.play("open ma1 1").to_act(), [1, 2, 3]);
    assert_eq!(staged.play("3: bid 3, 1: pass").to_act(), [0, 2]);
    assert_eq!(staged.legal_for(0), ["bid 4", "bid 5", "pass"]);
    assert_eq!(
        staged.refusal("0: bid 3"),
        RuleError::BidTooLow { present: step(3) }
    );
    assert_eq!(staged.refusal("1: bid 4"), RuleError::NotToAct);
    assert_eq!(staged.refusal("3: pass"), RuleError::NotToAct);
    assert_eq!(staged.play("0: bid 4").to_act(), [2, 3]);
    assert_eq!(
        staged.play("3: pass, 2: pass").balances(),
        [3000, 5000, 5000, 5000]
    );
}

#[test]
fn rule_5_1_step_5_buys_at_once() {
    let mut staged = near_p("anytime").start();
    staged.play("open ma1 5, open am1 1, 2: bid 5");
    assert_eq!(
        (staged.phase(), staged.balances()),
        ("before_roll", vec![2500, 5000, 2500, 5000])
    );
}

#[test]
fn rule_5_2_the_rulebooks_auction_bid_for_bid() {
    // Red, Green, Blue and Yellow. The card pm3 is Praha–Mnichov.
    let mut staged = in_p("arrival");
    let bids = [
        ("0: open pm3 1", 0, 1, vec![1, 2, 3]),
        ("1: bid 2", 1, 2, vec![0, 2, 3]),
        ("2: bid 3", 2, 3, vec![0, 1, 3]),
        ("3: pass", 2, 3, vec![0, 1]),
        ("0: bid 3", 0, 3, vec![1, 2]),
        ("1: bid 4", 1, 4, vec![0, 2]),
        ("2: pass", 1, 4, vec![0]),
        ("0: bid 4", 0, 4, vec![1]),
    ];
    for (action, leader, number, awaited) in bids {
        let auction = staged.play(action).view().auction().unwrap();
        assert_eq!(
            (auction.leader.index(), auction.step),
            (leader, step(number)),
            "{action}"
        );
        assert_eq!(staged.to_act(), awaited, "{action}");
    }
    assert_eq!(staged.play("1: pass").balances(), [3000, 5000, 5000, 5000]);
    assert_eq!(staged.shows("players/0/knownHand"), json!(["pm3"]));
}

#[test]
fn rule_5_2_an_exact_stop_opens_once_at_step_1_on_a_card_from_there() {
    let mut staged = near_p("arrival").hand(0, "pm1").start();
    assert_eq!(staged.refusal("open pm3 1"), RuleError::NoExactStop);
    staged.drive(2, "p").play("load pm1");
    assert_eq!(staged.legal(), ["end_turn", "open pa1 1", "open pm3 1"]);
    assert_eq!(staged.refusal("open pm3 2"), RuleError::MustOpenAtFirstStep);
    assert_eq!(staged.refusal("open ma1 1"), RuleError::NoExactStop);
    staged.play("open pm3 1, 1: bid 2, pass, pass, pass");
    assert_eq!(staged.refusal("open pa1 1"), RuleError::NoExactStop);
}

#[test]
fn rule_5_2_the_right_to_open_does_not_last_until_the_next_turn() {
    let mut staged = in_p("arrival");
    assert_eq!(
        staged.next_round().refusal("open pm3 1"),
        RuleError::NoExactStop
    );
}

#[test]
fn rule_5_2_an_early_or_forced_stop_opens_nothing() {
    let mut early = near_p("arrival").hand(0, "pm1").start();
    early.drive(4, "p").play("load pm1");
    assert_eq!(early.legal(), ["end_turn"]);
    let mut forced = near_p("arrival").trucks("a-p-3 p-m-1").start();
    assert_eq!(forced.drive(3, "p").legal(), ["end_turn"]);
}

#[test]
fn rule_5_2_the_opener_only_matches_and_rivals_only_raise() {
    let mut staged = in_p("arrival");
    staged.play("open pm3 1, 1: bid 2");
    assert_eq!(staged.legal_for(0), ["bid 2", "pass"]);
    assert_eq!(
        staged.refusal("0: bid 3"),
        RuleError::OpenerOnlyMatches { present: step(2) }
    );
    assert_eq!(staged.legal_for(2), ["bid 3", "bid 4", "bid 5", "pass"]);
}

#[test]
fn rule_5_2_at_step_5_only_the_opener_is_awaited() {
    let mut staged = in_p("arrival");
    staged.play("open pm3 1, 2: bid 5");
    assert_eq!(staged.to_act(), [0]);
    assert_eq!(
        staged.clone().play("bid 5").balances(),
        [2500, 5000, 5000, 5000]
    );
    assert_eq!(staged.play("pass").balances(), [5000, 5000, 2500, 5000]);
}

#[test]
fn rule_5_2_step_5_buys_at_once_when_the_opener_has_passed() {
    let mut staged = in_p("arrival");
    staged.play("open pm3 1, 1: bid 2, 0: pass, 2: bid 5");
    assert_eq!(
        (staged.phase(), staged.balances()),
        ("after_move", vec![5000, 5000, 2500, 5000])
    );
}

#[test]
fn rule_5_3_an_exact_stop_may_buy_one_card_at_step_1() {
    let mut staged = in_p("simple");
    assert_eq!(staged.legal(), ["end_turn", "open pa1 1", "open pm3 1"]);
    staged.play("open pm3 1");
    assert_eq!(staged.balances(), [4500, 5000, 5000, 5000]);
    assert_eq!(staged.legal(), ["end_turn", "load pm3"]);
}

#[test]
fn rule_5_3_there_are_no_trailers() {
    let staged = near_p("simple").start();
    assert_eq!(staged.legal(), ["roll"]);
    assert_eq!(
        staged.refusal("buy_trailer 4"),
        RuleError::NoTrailersInThisGame
    );
    assert_eq!(
        staged.refusal("offer_trailer 4 0 1 0"),
        RuleError::NoTrailersInThisGame
    );
}

#[test]
fn rule_5_5_the_card_lies_in_the_market_until_the_deck_fills_its_place() {
    let mut staged = near_p("anytime").option("deck", 5).start();
    staged.play("open pa1 1, 3: bid 2, pass, pass");
    assert_eq!(staged.shows("market"), json!(["pm3", "pa1", "ma1", "am1"]));
    assert_eq!(staged.balances(), [5000; 4]);
    staged.play("pass");
    assert_eq!(staged.shows("market"), json!(["pm3", "am2", "ma1", "am1"]));
    assert_eq!(
        (staged.haulier(3).hand_size, staged.view().deck_size()),
        (4, 0)
    );
    assert_eq!(
        staged.play("open am2 5").shows("market"),
        json!(["pm3", "ma1", "am1"])
    );
}

#[test]
fn rule_5_4_the_turn_goes_on_where_it_was() {
    let mut staged = near_p("anytime").start();
    staged.play("open pa1 1, 3: bid 5");
    assert_eq!((staged.phase(), staged.to_act()), ("before_roll", vec![0]));
    staged.drive(2, "p").play("open pm3 1, 2: bid 5");
    assert_eq!((staged.phase(), staged.to_act()), ("after_move", vec![0]));
}
