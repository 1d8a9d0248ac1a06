use kamionem::{Colour, Edition, Game, RuleError, Rules, Setup, State};
use serde_json::{Value, json};

use crate::support::{seat, snapshot, staged::stage};

#[test]
fn options_default_to_the_printed_game() {
    let game = Game::new(Setup::new(["Jana", "Petr"])).unwrap();
    assert_eq!(
        snapshot(&game, None)["rules"],
        json!({ "variant": "anytime", "deck": "short", "fine": 0, "pointFirst": true, "sharedCities": false, "refill": "at_once", "twoDice": false })
    );
}

#[test]
fn rule_1_1_two_to_six_play() {
    let europe = Edition::europe();
    let can_play = |&players: &usize| State::new(&europe, players, Rules::default(), 1).is_ok();
    assert_eq!((0..9).filter(can_play).collect::<Vec<_>>(), [2, 3, 4, 5, 6]);
}

#[test]
fn rule_1_1_whoever_names_no_colour_gets_a_spare_one() {
    let players =
        json!([{ "name": "Jana" }, { "name": "Petr", "colour": "red" }, { "name": "Eva" }]);
    let game = Game::new(Setup::from_json(&json!({ "players": players })).unwrap()).unwrap();
    let colours: Vec<_> = game.players().iter().map(|player| player.colour).collect();
    assert_eq!(colours, [Colour::Green, Colour::Red, Colour::Blue]);
}

#[test]
fn rule_1_2_each_starts_with_5000_and_the_bank_never_runs_out() {
    let mut staged = stage("A..*B")
        .trucks("a-b-1")
        .card(json!({ "type": "cash", "amount": 1_000_000 }))
        .start();
    assert_eq!(staged.balances(), [5000, 5000]);
    staged.drive(2, "a-b-3");
    assert_eq!(staged.balances(), [1_005_000, 5000]);
}

#[test]
fn rule_1_3_trucks_are_placed_in_seat_order_on_free_spaces_outside_cities() {
    let mut staged = stage("A.x.B").players(3).open();
    assert_eq!(staged.refusal("1: place x"), RuleError::NotToAct);
    assert_eq!(staged.refusal("place a"), RuleError::SpaceIsCity);
    staged.play("0: place x");
    assert_eq!(staged.refusal("1: place x"), RuleError::SpaceTaken);
    staged.play("1: place a-x-1, 2: place x-b-1");
    assert_eq!((staged.phase(), staged.to_act()), ("before_roll", vec![0]));
}

#[test]
fn rule_1_3_starting_on_yellow_draws_nothing() {
    let staged = stage("A**B")
        .trucks("a-b-1 a-b-2")
        .card(json!({ "type": "cash", "amount": 100 }))
        .start();
    assert_eq!(staged.view().chance_draws(), 0);
}

#[test]
fn rule_1_4_cards_are_dealt_only_after_the_last_truck_is_placed() {
    let mut staged = stage("A..B")
        .hand(0, "ab1 ab2 ab3")
        .hand(1, "ba1 ba2 ba3")
        .for_sale("ab4 ab5 ab6 ba4 ba5")
        .open();
    staged.play("place a-b-1");
    assert_eq!(
        (staged.hand(0), staged.shows("market")),
        (json!([]), json!([]))
    );
    staged.play("place a-b-2");
    assert_eq!(staged.hand(0), json!(["ab1", "ab2", "ab3"]));
    assert_eq!(staged.hand(1), json!(["ba1", "ba2", "ba3"]));
    assert_eq!(staged.shows("market"), json!(["ab4", "ab5", "ab6", "ba4"]));
}

#[test]
fn rule_1_4_the_deck_counts_the_cards_after_the_deal() {
    // The stage always leaves 30 cards.
    let for_sale = |players, deck: Value| {
        let staged = stage("A.B").players(players).option("deck", deck).start();
        (staged.view().market().len(), staged.view().deck_size())
    };
    let short = [2, 3, 4, 5, 6].map(|players| for_sale(players, json!("short")));
    assert_eq!(short, [(4, 8), (4, 12), (4, 16), (4, 20), (4, 20)]);
    assert_eq!(for_sale(3, json!("full")), (4, 26));
    assert_eq!(for_sale(3, json!(1)), (1, 0));
    assert_eq!(for_sale(3, json!(5)), (4, 1));
    assert_eq!(for_sale(3, json!(1000)), (4, 26));
}

#[test]
fn rule_1_5_a_view_names_no_hidden_card() {
    let staged = stage("A.B")
        .hand(0, "ab1")
        .hand(1, "ab2")
        .for_sale("ba1 ba2 ba3 ba4 ba5 ba6")
        .option("deck", 5)
        .card(json!({ "type": "miss_turn" }))
        .start();
    let named = |viewer| {
        let text = snapshot(&staged.game, viewer).to_string();
        let cards = ["ab1", "ab2", "ba4", "ba5", "ba6", "n1"].into_iter();
        cards.filter(|id| text.contains(id)).collect::<Vec<_>>()
    };
    assert_eq!(named(None), ["ba4"]);
    assert_eq!(named(Some(seat(0))), ["ab1", "ba4"]);
    assert_eq!(named(Some(seat(1))), ["ab2", "ba4"]);
}

#[test]
fn rule_1_5_cargo_trailers_money_and_purchases_are_public() {
    let mut staged = stage("A..B")
        .trucks("a-b-2")
        .hand(0, "ab1")
        .for_sale("ba1")
        .start();
    staged
        .play("buy_trailer 4, open ba1 5")
        .drive(2, "a")
        .play("load ab1");
    let player = staged.shows("players/0");
    assert_eq!(player["carrying"], json!(["ab1"]));
    assert_eq!(player["trailers"], json!([4]));
    assert_eq!(player["balance"], 500);
    assert_eq!(player["handSize"], 3);
    assert_eq!(player["knownHand"], json!(["ba1"]));
    assert_eq!(player["hand"], Value::Null);
}
