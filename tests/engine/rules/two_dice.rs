//! The house rule of two dice.

use kamionem::{Event, Game, Pips, RuleError, Seat};
use serde_json::{Value, json};

use crate::support::staged::{Stage, stage};

/// Seeds, named after the first two dice that they roll.
const TWO_AND_ONE: u32 = 7;
const THREE_AND_THREE: u32 = 117;

fn two_dice() -> Stage {
    stage("A.......B").trucks("a-b-3").option("twoDice", true)
}

#[test]
fn rule_2_2_of_two_dice_the_player_sees_both_and_keeps_one() {
    let mut staged = two_dice().app_dice(TWO_AND_ONE).start();
    assert_eq!(staged.shows("faces"), Value::Null);
    staged.play("roll");
    assert!(matches!(staged.last_events(), [Event::RolledTwo { .. }]));
    assert_eq!(
        (staged.shows("faces"), staged.shows("pips")),
        (json!([2, 1]), Value::Null)
    );
    assert_eq!(staged.legal(), ["die 1", "die 2"]);
    assert_eq!(staged.refusal("die 3"), RuleError::FaceNotRolled);
    staged.play("die 2");
    assert_eq!(
        (staged.shows("faces"), staged.shows("pips")),
        (Value::Null, json!(2))
    );
    assert_eq!(staged.stops(), ["a-b-1 exact", "a-b-5 exact"]);
}

#[test]
fn rule_2_2_two_equal_dice_still_wait_for_the_player() {
    let mut staged = two_dice().app_dice(THREE_AND_THREE).start();
    assert_eq!(staged.play("roll").shows("faces"), json!([3, 3]));
    assert_eq!(staged.legal(), ["die 3"]);
    assert!(staged.view().forced_action(Seat::FIRST).is_some());
    assert_eq!(staged.play("die 3").game.can_undo(), None);
}

#[test]
fn rule_2_2_of_two_real_dice_the_kept_one_is_entered() {
    let mut staged = two_dice().start();
    assert_eq!(staged.play("roll").shows("faces"), Value::Null);
    assert_eq!(staged.legal().len(), 6);
    assert_eq!(staged.play("die 2").phase(), "move");
}

#[test]
fn rule_8_1_a_1_that_is_not_kept_moves_no_sign() {
    let mut staged = two_dice().app_dice(TWO_AND_ONE).start();
    assert_eq!(staged.play("roll").shows("noEntry"), Value::Null);
    assert_eq!(staged.clone().play("die 2").shows("noEntry"), Value::Null);
    assert_eq!(staged.play("die 1").shows("noEntry"), "a-b-3");
}

#[test]
fn the_stops_of_a_1_reckon_with_the_sign_that_it_moves() {
    let mut staged = two_dice().start();
    staged.drive(1, "a-b-4").next_round().play("roll");
    let stops_with = |count| {
        let stops = staged.view().stops_with(Pips::new(count).unwrap());
        let ids = stops
            .iter()
            .map(|stop| staged.game.edition().space_id(stop.space).unwrap());
        ids.collect::<Vec<_>>()
    };
    assert_eq!(stops_with(1), ["a-b-3", "a-b-5"]);
    assert_eq!(stops_with(2), ["a-b-6"]);
}

#[test]
fn a_kept_die_is_undone_with_its_sign_but_the_roll_stands() {
    let mut staged = two_dice().app_dice(TWO_AND_ONE).start();
    let rolled = staged.play("roll").game.clone();
    assert!(staged.play("die 1").game.undo());
    assert_eq!(staged.game.state(), rolled.state());
    assert!(!staged.game.undo());
}

#[test]
fn a_game_saved_between_the_roll_and_the_choice_keeps_its_faces() {
    let mut staged = two_dice().app_dice(TWO_AND_ONE).start();
    let loaded = Game::load(staged.play("roll").game.save()).unwrap();
    assert_eq!(loaded.view(None).faces().unwrap().map(Pips::count), [2, 1]);
}
