use serde_json::{Value, json};

use crate::support::staged::stage;

fn detour(space: &str) -> Value {
    json!({ "type": "detour", "space": space })
}

#[test]
fn rule_8_a_sign_closes_its_space_from_both_sides() {
    let mut staged = stage("A..*.......B")
        .trucks("a-b-1 a-b-8 a-b-4")
        .card(detour("a-b-6"))
        .start();
    staged.drive(2, "a-b-3").play("end_turn");
    assert_eq!(staged.roll(3).stops(), ["a-b-7 forced", "b exact"]);
    staged.play("move b, end_turn");
    assert_eq!(staged.roll(3).stops(), ["a-b-1 exact", "a-b-5 forced"]);
}

#[test]
fn rule_8_a_sign_never_bars_leaving_and_both_may_share_a_space() {
    let mut staged = stage("A..*.....B")
        .trucks("a-b-1 a-b-6")
        .card(detour("a-b-6"))
        .start();
    staged.drive(2, "a-b-3").play("end_turn").roll(1);
    assert_eq!(
        [staged.shows("noEntry"), staged.shows("detour")],
        ["a-b-6"; 2]
    );
    assert_eq!(staged.stops(), ["a-b-5 exact", "a-b-7 exact"]);
}

#[test]
fn rule_8_1_no_entry_stays_where_a_1_was_rolled_until_the_next() {
    let mut staged = stage("A.x....B").trucks("x").start();
    staged.drive(1, "x-b-1").next_round().wait(3);
    assert_eq!(staged.shows("noEntry"), "x");
    let second = staged.space(1).to_owned();
    assert_eq!(staged.roll(1).shows("noEntry"), second);
}

#[test]
fn rule_8_1_the_sign_moves_before_the_move_is_worked_out() {
    let mut staged = stage("A.....B").trucks("a-b-2").start();
    staged.drive(1, "a-b-3").next_round();
    assert_eq!(staged.roll(1).stops(), ["a-b-2 exact", "a-b-4 exact"]);
}

#[test]
fn rule_8_1_a_1_in_a_city_takes_the_sign_off() {
    let mut staged = stage("A.....B").trucks("a-b-5").start();
    assert_eq!(staged.drive(1, "b").next_round().shows("noEntry"), "a-b-5");
    assert_eq!(staged.roll(1).shows("noEntry"), Value::Null);
}

#[test]
fn rule_8_2_the_detour_comes_off_at_the_end_of_the_nth_turn_after() {
    for players in 2..=6 {
        let stage = stage("A..*...B").players(players).trucks("a-b-1");
        let mut staged = stage.card(detour("b")).start();
        staged.drive(2, "a-b-3").next_round().drive(2, "a-b-5");
        assert_eq!(
            (staged.shows("detour"), staged.shows("detourTurnsLeft")),
            (json!("b"), json!(1))
        );
        assert_eq!(staged.play("end_turn").shows("detour"), Value::Null);
    }
}

#[test]
fn rule_8_2_a_new_card_moves_it_and_starts_the_count_again() {
    let mut staged = stage("A..*...*..B")
        .trucks("a-b-1 a-b-9")
        .card(detour("a"))
        .card(detour("b"))
        .start();
    staged
        .drive(2, "a-b-3")
        .play("end_turn")
        .drive(2, "a-b-7")
        .play("end_turn");
    assert_eq!(staged.wait(1).shows("detour"), "b");
    assert_eq!(staged.wait(1).shows("detour"), Value::Null);
}

#[test]
fn rule_8_2_a_missed_turn_counts() {
    let mut staged = stage("A..*...*..B")
        .trucks("a-b-1 a-b-9")
        .card(json!({ "type": "miss_turn" }))
        .card(detour("b"))
        .start();
    staged
        .drive(2, "a-b-3")
        .play("end_turn")
        .drive(2, "a-b-7")
        .play("end_turn");
    assert_eq!(
        (staged.to_act(), staged.shows("detour")),
        (vec![1], json!("b"))
    );
    assert_eq!(staged.wait(1).shows("detour"), Value::Null);
}
