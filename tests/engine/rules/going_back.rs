use kamionem::{Action, Entry, Game, Seat};
use serde_json::json;

use crate::support::{look_alike, seat, staged::stage};

/// Undoes all that can be undone, and counts the steps.
fn undo_all(game: &mut Game) -> usize {
    std::iter::from_fn(|| game.undo().then_some(())).count()
}

#[test]
fn undo_goes_back_through_ones_own_choices_as_far_as_the_deal() {
    let mut staged = stage("A.B").start();
    let dealt = staged.game.clone();
    staged.play("buy_trailer 4, buy_trailer 6");
    assert_eq!(undo_all(&mut staged.game), 2);
    assert!(look_alike(&staged.game, &dealt));
}

#[test]
fn undo_stops_at_a_roll_of_the_app() {
    let mut staged = stage("A.B").app_dice(1).start();
    let game = &mut staged.play("roll").game;
    assert_eq!((game.can_undo(), game.undo()), (None, false));
}

#[test]
fn a_mistyped_die_is_undone_with_its_sign_but_the_heading_stands() {
    let mut staged = stage("A.....B")
        .trucks("a-b-2")
        .option("pointFirst", true)
        .start();
    staged.play("roll a-b-3, die 1, move a-b-3");
    assert_eq!(undo_all(&mut staged.game), 1);
    assert_eq!((staged.phase(), staged.view().no_entry()), ("die", None));
    assert_eq!(staged.play("die 3").stops(), ["a-b-5 exact"]);
}

#[test]
fn undo_stops_at_a_drawn_card() {
    let mut staged = stage("A..*B")
        .trucks("a-b-1")
        .card(json!({ "type": "miss_turn" }))
        .start();
    assert_eq!(staged.drive(2, "a-b-3").game.can_undo(), None);
}

#[test]
fn a_purchase_can_be_undone_only_if_it_turned_up_no_card() {
    for (deck, undoer) in [(5, None), (4, Some(Seat::FIRST))] {
        let mut staged = stage("A.B").for_sale("ab1").option("deck", deck).start();
        assert_eq!(staged.play("open ab1 5").game.can_undo(), undoer);
    }
}

#[test]
fn undo_stops_at_another_players_choice() {
    let mut staged = stage("A.B").players(3).for_sale("ab1").start();
    staged.play("open ab1 1, 2: bid 2");
    assert_eq!(staged.game.can_undo(), Some(seat(2)));
    assert_eq!(undo_all(&mut staged.game), 1);
    assert_eq!(staged.shows("auction/leader"), 0);
}

#[test]
fn the_end_of_the_game_cannot_be_undone() {
    let mut game = stage("A.B").start().game;
    game.finish().unwrap();
    assert!(!game.undo());
}

#[test]
fn a_new_action_forgets_the_redo_and_a_refused_one_does_not() {
    let mut staged = stage("A.B").start();
    assert!(staged.play("buy_trailer 4").game.undo());
    assert!(staged.game.apply(Seat::FIRST, Action::Pass).is_err());
    assert_eq!(staged.game.can_redo(), Some(Seat::FIRST));
    assert!(!staged.play("buy_trailer 6").game.redo());
}

#[test]
fn taking_back_shows_in_the_record_and_stays_counted() {
    let mut staged = stage("A.B").for_sale("ab1").start();
    let last = |game: &Game| game.history().next_back().unwrap().entry;
    staged.play("open ab1 5").wait(1);
    assert!(staged.game.take_back(3));
    assert!(matches!(
        last(&staged.game),
        Entry::TakeBack { actions: 4, .. }
    ));
    assert_eq!(staged.game.can_undo(), None);
    assert!(staged.game.take_back(2));
    assert!(matches!(
        last(&staged.game),
        Entry::TakeBack { actions: 5, .. }
    ));
    assert_eq!(staged.balances(), [5000, 5000]);
    assert!(!staged.game.take_back(3) && !staged.game.take_back(usize::MAX));
}
