use kamionem::RuleError;
use serde_json::json;

use crate::support::staged::stage;

#[test]
fn rule_3_1_cities_and_junctions_count_and_trucks_are_passed() {
    let mut staged = stage("A......Bx....C").trucks("a-b-6 x-c-1").start();
    assert_eq!(staged.roll(5).stops(), ["a-b-1 exact", "x-c-3 exact"]);
    assert_eq!(staged.refusal("move x-c-2"), RuleError::NotAStop);
}

#[test]
fn rule_3_2_later_forks_are_chosen_after_the_roll() {
    let mut staged = stage("A..x...B x...C")
        .trucks("a-x-1")
        .option("pointFirst", true)
        .start();
    staged.play("roll a-x-2, die 4");
    assert_eq!(staged.stops(), ["x-b-2 exact", "x-c-2 exact"]);
}

#[test]
fn rule_3_2_no_space_is_entered_twice_nor_the_start() {
    // A ring of four: x, A, B and C.
    let ring = || stage("xABCx x.D").option("pointFirst", true);
    let mut from_the_ring = ring().trucks("x").start();
    assert_eq!(from_the_ring.play("roll a, die 4").stops(), ["c forced"]);
    let mut from_outside = ring().trucks("x-d-1").start();
    assert_eq!(
        from_outside.play("roll x, die 6").stops(),
        ["a forced", "c forced"]
    );
}

#[test]
fn rule_3_3_a_dead_end_may_be_chosen_and_loses_the_rest() {
    let mut staged = stage("A.......B").trucks("a-b-2").start();
    assert_eq!(staged.roll(5).stops(), ["a forced", "a-b-7 exact"]);
    assert_eq!(staged.play("move a").phase(), "after_move");
}

#[test]
fn rule_3_3_a_closed_space_is_never_entered() {
    let mut staged = stage("A........B").trucks("a-b-5 a-b-2").start();
    staged.drive(1, "a-b-6").play("end_turn");
    assert_eq!(staged.roll(6).stops(), ["a forced", "a-b-4 forced"]);
}

#[test]
fn rule_3_4_an_early_stop_for_a_load_must_be_followed_by_one() {
    let mut staged = stage("A......B.C...D")
        .trucks("a-b-6")
        .hand(0, "bd1 bd2")
        .for_sale("ab1")
        .start();
    assert_eq!(
        staged.roll(5).stops(),
        ["a-b-1 exact", "b early", "c-d-2 exact"]
    );
    staged.play("move b");
    assert_eq!(staged.legal(), ["load bd1", "load bd2"]);
    assert_eq!(staged.refusal("end_turn"), RuleError::MustLoad);
    assert_eq!(staged.refusal("open ab1 1"), RuleError::MustLoad);
    assert!(staged.play("load bd2").allows("end_turn"));
}

#[test]
fn rule_3_4_an_early_stop_that_delivers_obliges_nobody_to_load() {
    let mut staged = stage("A..B.....C")
        .trucks("a-b-2")
        .hand(0, "ab1 bc1")
        .start();
    staged.drive(2, "a").play("load ab1").next_round();
    assert_eq!(staged.roll(5).stops(), ["b early", "b-c-2 exact"]);
    assert!(staged.play("move b").allows("end_turn"));
}

#[test]
fn rule_3_4_a_contract_that_does_not_fit_allows_no_early_stop() {
    let mut staged = stage("A..B.....C")
        .trucks("a-b-2")
        .hand(0, "ac4 bc3")
        .start();
    staged.drive(2, "a").play("load ac4").next_round();
    assert_eq!(staged.roll(5).stops(), ["b-c-2 exact"]);
}

#[test]
fn rule_3_4_the_city_of_departure_is_no_early_stop() {
    let mut staged = stage("A.....B").trucks("a-b-2").hand(0, "ab1").start();
    staged.drive(2, "a").next_round();
    assert_eq!(staged.roll(3).stops(), ["a-b-3 exact"]);
}

#[test]
fn rule_3_4_driving_through_handles_no_cargo() {
    let mut staged = stage("A..B.....C")
        .trucks("a-b-2")
        .hand(0, "ab1 bc1")
        .start();
    staged
        .drive(2, "a")
        .play("load ab1")
        .next_round()
        .drive(5, "b-c-2");
    assert_eq!(staged.shows("players/0/carrying"), json!(["ab1"]));
    assert_eq!(staged.refusal("load bc1"), RuleError::NotAtOrigin);
}

#[test]
fn rule_3_5_a_truck_falls_back_behind_others_at_worst_to_its_start() {
    let stops = |trucks| {
        let mut staged = stage("A......B")
            .trucks(trucks)
            .option("pointFirst", true)
            .start();
        staged.play("roll a-b-2, die 3").stops()
    };
    assert_eq!(stops("a-b-1 a-b-4"), ["a-b-3 forced"]);
    assert_eq!(stops("a-b-1 a-b-4 a-b-3"), ["a-b-2 forced"]);
    assert_eq!(stops("a-b-1 a-b-4 a-b-3 a-b-2"), ["a-b-1 forced"]);
}

#[test]
fn rule_3_5_holds_for_every_reason_to_stop_unless_cities_are_shared() {
    let stops = |shared: bool, pips| {
        let mut staged = stage("A......B......C")
            .trucks("b-c-2 a-b-4")
            .hand(1, "bc1")
            .option("sharedCities", shared)
            .option("pointFirst", true)
            .start();
        staged.play("roll b-c-1, die 2, move b, end_turn, roll a-b-5");
        staged.play(&format!("die {pips}")).stops()
    };
    assert_eq!(stops(false, 3), ["a-b-6 forced"]);
    assert_eq!(stops(false, 5), ["a-b-6 forced", "b-c-2 exact"]);
    assert_eq!(stops(true, 3), ["b exact"]);
    assert_eq!(stops(true, 5), ["b early", "b-c-2 exact"]);
}

#[test]
fn rule_3_5_holds_at_a_dead_end_and_a_junction_is_never_shared() {
    let mut staged = stage("x.......A")
        .trucks("x-a-2 x")
        .option("sharedCities", true)
        .start();
    assert_eq!(staged.roll(4).stops(), ["x-a-1 forced", "x-a-6 exact"]);
}

#[test]
fn rule_3_6_exact_counts_before_forced_and_early() {
    // B is two steps from x one way and five the other.
    let mut staged = stage("x.B x...C CB B.D")
        .trucks("x")
        .hand(0, "bd1")
        .for_sale("bd2")
        .option("variant", "arrival")
        .start();
    assert!(staged.roll(5).stops().contains(&"b exact".into()));
    staged.play("move b");
    assert_eq!(staged.legal(), ["end_turn", "load bd1", "open bd2 1"]);
}

#[test]
fn rule_3_6_forced_counts_before_early() {
    let mut staged = stage("A....B...C")
        .trucks("a-b-4 b-c-1")
        .hand(0, "bc1")
        .start();
    assert_eq!(staged.roll(2).stops(), ["a-b-2 exact", "b forced"]);
    assert!(staged.play("move b").allows("end_turn"));
}
