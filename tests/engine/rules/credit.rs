use kamionem::RuleError;
use serde_json::{Value, json};

use crate::support::staged::{Staged, stage};

/// The first truck has just stopped on yellow, two steps from A, and is left with `balance`.
fn with_balance(balance: i64) -> Staged {
    let mut staged = stage("A.*..B")
        .trucks("a-b-4")
        .hand(0, "ab1")
        .for_sale("ab2 ab3")
        .card(json!({ "type": "cash", "amount": balance - 5000 }))
        .start();
    staged.drive(2, "a-b-2");
    staged
}

/// Takes `contract` from A to B, for 3,000.
fn haul(staged: &mut Staged, contract: &str) {
    staged
        .next_round()
        .drive(2, "a")
        .play(&format!("load {contract}"));
    staged.next_round().drive(5, "b");
}

fn pledged(staged: &Staged) -> Value {
    staged.shows("players/0/pledged")
}

#[test]
fn rule_6_1_income_repays_debt() {
    let mut staged = with_balance(-1000);
    haul(&mut staged, "ab1");
    assert_eq!(staged.balances()[0], 2000);
}

#[test]
fn rule_6_2_what_cash_does_not_cover_is_owed_twice() {
    let after = |balance, step| {
        let script = format!("open ab2 {step}, pass");
        with_balance(balance).play(&script).balances()[0]
    };
    assert_eq!(after(500, 4), -3000);
    assert_eq!(after(-300, 1), -1300);
    assert_eq!(after(0, 1), -1000);
    assert_eq!(after(2000, 4), 0);
}

#[test]
fn rule_6_3_only_a_contract_bought_on_credit_is_pledged() {
    assert_eq!(
        pledged(with_balance(500).play("open ab2 1, pass")),
        Value::Null
    );
    assert_eq!(pledged(with_balance(400).play("open ab2 1, pass")), "ab2");
}

#[test]
fn rule_6_3_the_pledge_ends_when_the_balance_is_back_at_zero() {
    for (cash, balance, pledge) in [(500, 0, json!(null)), (400, -200, json!("ab2"))] {
        let mut staged = with_balance(cash);
        haul(staged.play("open ab2 4, pass"), "ab1");
        assert_eq!((staged.balances()[0], pledged(&staged)), (balance, pledge));
    }
}

#[test]
fn rule_6_3_selling_a_trailer_can_end_the_pledge() {
    let mut staged = stage("A.B").for_sale("ab1").start();
    assert_eq!(pledged(staged.play("buy_trailer 6, open ab1 5")), "ab1");
    assert_eq!(
        pledged(staged.play("offer_trailer 6 0 1 1000, accept")),
        Value::Null
    );
}

#[test]
fn rule_6_3_the_pledge_ends_on_delivery_even_in_debt() {
    let mut staged = with_balance(0);
    haul(staged.play("open ab2 5"), "ab2");
    assert_eq!(
        (staged.balances()[0], pledged(&staged)),
        (-2000, Value::Null)
    );
    assert!(staged.allows("open ab3 1"));
}

#[test]
fn rule_6_4_a_pledge_bars_opening_and_bidding_but_not_passing() {
    let mut staged = with_balance(0);
    assert_eq!(
        staged.play("open ab2 5").refusal("open ab3 1"),
        RuleError::Pledged
    );
    staged.play("end_turn, open ab3 1");
    assert_eq!(staged.refusal("0: bid 2"), RuleError::Pledged);
    assert_eq!(staged.legal_for(0), ["pass"]);
}

#[test]
fn rule_6_5_debt_from_a_card_is_not_doubled_and_puts_nobody_out() {
    let mut staged = with_balance(-900_000);
    assert_eq!(
        (staged.balances()[0], pledged(&staged)),
        (-900_000, Value::Null)
    );
    assert!(staged.next_round().allows("open ab2 1"));
}
