use kamionem::{Event, RuleError};
use serde_json::{Value, json};

use crate::support::staged::{Stage, Staged, stage};

fn cash(amount: i64) -> Value {
    json!({ "type": "cash", "amount": amount })
}

/// Three players. The first is two steps from the first of two yellow spaces.
fn before(effect: Value) -> Stage {
    stage("A..*.*B....C")
        .players(3)
        .trucks("a-b-1")
        .card(effect)
        .card(cash(700))
}

fn draw(stage: Stage) -> Staged {
    let mut staged = stage.start();
    staged.drive(2, "a-b-3");
    staged
}

/// The same with five crates aboard, for B and C.
fn draw_loaded(stage: Stage) -> Staged {
    let mut staged = stage.hand(0, "ac2 ab3").start();
    staged
        .drive(2, "a")
        .play("load ac2, load ab3")
        .next_round()
        .drive(3, "a-b-3");
    staged
}

#[test]
fn rule_7_1_the_top_card_is_obeyed_and_goes_under_the_deck() {
    let mut staged = before(cash(100)).start();
    let balances = ["a-b-3", "a-b-5", "a-b-3", "a-b-5", "a-b-3"]
        .map(|space| staged.drive(2, space).next_round().balances()[0]);
    assert_eq!(balances, [5100, 5800, 5900, 6600, 6700]);
}

#[test]
fn rule_7_1_passing_yellow_draws_nothing_and_a_forced_stop_on_it_does() {
    assert_eq!(
        before(cash(100)).start().drive(3, "a-b-4").balances()[0],
        5000
    );
    let mut blocked = before(cash(100)).trucks("a-b-1 a-b-4").start();
    assert_eq!(blocked.drive(3, "a-b-3").balances()[0], 5100);
}

#[test]
fn rule_7_1_a_truck_that_ends_where_it_began_draws_nothing() {
    let mut staged = stage("A.*..B")
        .trucks("a-b-2 a-b-3 a-b-4")
        .card(cash(100))
        .start();
    assert_eq!(staged.drive(2, "a-b-2").view().chance_draws(), 0);
}

#[test]
fn rule_7_1_without_a_chance_deck_yellow_does_nothing() {
    let mut staged = stage("A..*B").trucks("a-b-1").start();
    assert_eq!(staged.drive(2, "a-b-3").phase(), "after_move");
    assert_eq!(staged.view().chance_draws(), 0);
}

#[test]
fn rule_7_2_a_move_by_a_card_draws_no_further_card() {
    let mut staged = draw(before(json!({ "type": "drive", "spaces": 2 })));
    assert_eq!(staged.play("move a-b-5").view().chance_draws(), 1);
}

#[test]
fn rule_7_2_a_move_by_a_card_allows_loading_but_opening_only_in_anytime() {
    let effects = [
        json!({ "type": "drive", "spaces": 3 }),
        json!({ "type": "go_to", "city": "b" }),
    ];
    for effect in effects {
        for variant in ["anytime", "arrival", "simple"] {
            let stage = before(effect.clone()).hand(0, "bc1").for_sale("bc2");
            let mut staged = draw(stage.option("variant", variant));
            if staged.phase() == "move" {
                staged.play("move b");
            }
            assert!(staged.allows("load bc1") && staged.allows("end_turn"));
            assert_eq!(staged.allows("open bc2 1"), variant == "anytime");
        }
    }
}

#[test]
fn rule_7_cash() {
    assert_eq!(draw(before(cash(400))).balances(), [5400, 5000, 5000]);
    assert_eq!(draw(before(cash(-400))).balances(), [4600, 5000, 5000]);
}

#[test]
fn rule_7_cash_per_cargo_counts_the_crates_aboard() {
    let per_crate = |amount| before(json!({ "type": "cash_per_cargo", "amount": amount }));
    assert_eq!(draw(per_crate(200).hand(0, "ab6")).balances()[0], 5000);
    assert_eq!(draw_loaded(per_crate(200)).balances()[0], 6000);
    assert_eq!(draw_loaded(per_crate(-200)).balances()[0], 4000);
}

#[test]
fn rule_7_cash_from_each_goes_either_way_whatever_the_payer_has() {
    let each = |amount| {
        draw(before(
            json!({ "type": "cash_from_each", "amount": amount }),
        ))
    };
    assert_eq!(each(6000).balances(), [17_000, -1000, -1000]);
    assert_eq!(each(-300).balances(), [4400, 5300, 5300]);
}

#[test]
fn rule_7_miss_turn_skips_the_next_turn_only() {
    let mut staged = draw(before(json!({ "type": "miss_turn" })));
    assert_eq!((staged.phase(), staged.to_act()), ("after_move", vec![0]));
    staged.play("end_turn").wait(2);
    assert_eq!((staged.to_act(), staged.view().round()), (vec![1], 2));
    assert_eq!(staged.wait(2).to_act(), [0]);
}

#[test]
fn rule_7_miss_turn_leaves_the_player_in_auctions_and_offers() {
    let mut staged = draw(before(json!({ "type": "miss_turn" })).for_sale("ab1"));
    staged
        .play("end_turn, open ab1 1, 0: bid 5, buy_trailer 4, offer_trailer 4 1 0 100, 0: accept");
    assert_eq!(staged.balances(), [2400, 3100, 5000]);
}

#[test]
fn rule_7_roll_again_goes_back_before_the_roll_and_can_draw_again() {
    let mut staged = draw(before(json!({ "type": "roll_again" })));
    assert_eq!(staged.refusal("end_turn"), RuleError::WrongPhase);
    staged.play("0: buy_trailer 4").drive(2, "a-b-5");
    assert_eq!(
        (staged.balances()[0], staged.view().turns_played()),
        (3700, 0)
    );
}

#[test]
fn rule_7_drive_goes_any_way_by_the_rules_of_moving() {
    let stage = before(json!({ "type": "drive", "spaces": 5 }));
    let mut staged = stage.hand(0, "bc1").option("pointFirst", true).start();
    staged.play("roll a-b-2, die 2, move a-b-3");
    assert_eq!(staged.stops(), ["a forced", "b early", "b-c-2 exact"]);
    assert_eq!(staged.play("move b").legal(), ["load bc1"]);
}

#[test]
fn rule_7_drive_delivers() {
    let mut staged = draw_loaded(before(json!({ "type": "drive", "spaces": 3 })));
    assert_eq!(staged.play("move b").balances()[0], 8000);
}

#[test]
fn rule_7_a_drive_of_1_moves_no_sign() {
    let mut staged = draw(before(json!({ "type": "drive", "spaces": 1 })));
    assert_eq!(staged.play("move a-b-4").view().no_entry(), None);
}

#[test]
fn rule_7_go_to_puts_the_truck_in_the_city_and_delivers() {
    let staged = draw_loaded(before(json!({ "type": "go_to", "city": "c" })));
    assert_eq!((staged.space(0), staged.balances()[0]), ("c", 8000));
}

#[test]
fn rule_7_go_to_ignores_signs_even_on_the_city() {
    let mut staged = stage("A..*.*B..C")
        .trucks("a-b-1")
        .card(json!({ "type": "detour", "space": "c" }))
        .card(json!({ "type": "go_to", "city": "c" }))
        .start();
    staged.drive(2, "a-b-3").next_round().drive(2, "a-b-5");
    assert_eq!((staged.space(0), staged.shows("detour")), ("c", json!("c")));
}

#[test]
fn rule_7_go_to_needs_room() {
    for (shared, space) in [(false, "a-b-3"), (true, "c")] {
        let stage = before(json!({ "type": "go_to", "city": "c" })).trucks("b-c-3 a-b-1");
        let mut staged = stage.option("sharedCities", shared).start();
        staged.drive(2, "c").play("end_turn").drive(2, "a-b-3");
        assert_eq!((staged.space(1), staged.phase()), (space, "after_move"));
    }
}

#[test]
fn rule_7_detour_goes_on_the_named_space_whatever_is_there() {
    for space in ["a-b-3", "b", "y-z-4"] {
        let staged = draw(before(json!({ "type": "detour", "space": space })));
        assert_eq!(
            (staged.shows("detour"), staged.phase()),
            (json!(space), "after_move")
        );
    }
}

#[test]
fn rule_7_detour_without_a_space_is_the_players_pick() {
    let mut staged = before(json!({ "type": "detour" })).trucks("a-b-2").start();
    staged.drive(1, "a-b-3");
    assert_eq!(staged.refusal("detour b"), RuleError::SpaceIsCity);
    assert_eq!(staged.refusal("detour a-b-3"), RuleError::SpaceTaken);
    assert_eq!(staged.refusal("detour y-z-4"), RuleError::SpaceTaken);
    assert_eq!(staged.refusal("detour a-b-2"), RuleError::SpaceClosed);
    staged.play("detour a-b-5");
    assert_eq!(
        (staged.shows("detour"), staged.phase()),
        (json!("a-b-5"), "after_move")
    );
}

#[test]
fn rule_7_detour_does_nothing_with_no_space_to_pick() {
    let mut staged = stage("A.*....B")
        .without_lay_by()
        .trucks("a-b-1 a-b-3 a-b-4 a-b-5 a-b-6")
        .card(json!({ "type": "detour" }))
        .start();
    staged.drive(1, "a-b-2");
    assert!(matches!(
        staged.last_events(),
        [.., Event::ChanceVoid { .. }]
    ));
    assert_eq!(
        (staged.view().detour(), staged.phase()),
        (None, "after_move")
    );
}

#[test]
fn rule_7_miss_turns_skips_that_many_and_they_add_up() {
    let effects = json!([{ "type": "miss_turns", "turns": 2 }, { "type": "miss_turn" }]);
    let mut staged = draw(before(effects));
    assert_eq!(staged.shows("players/0/turnsToMiss"), 3);
    staged.next_round();
    assert_eq!(
        (staged.view().round(), staged.haulier(0).misses_turn),
        (5, false)
    );
}

#[test]
fn rule_7_go_back_turns_the_truck_round() {
    let staged = draw(before(json!({ "type": "go_back", "spaces": 3 })));
    assert_eq!(staged.stops(), ["a exact"]);
}

#[test]
fn rule_7_go_back_leaves_the_truck_where_its_own_1_has_closed_the_way() {
    let stage = before(json!({ "type": "go_back", "spaces": 2 }));
    assert_eq!(
        stage.trucks("a-b-2").start().drive(1, "a-b-3").stops(),
        ["a-b-3 forced"]
    );
}

#[test]
fn rule_7_lose_load_takes_one_contract_unpaid_and_unfined() {
    let lose = || before(json!({ "type": "lose_load" })).option("fine", 100);
    let mut staged = draw_loaded(lose());
    assert_eq!(staged.shows("players/0/lost"), json!(["ac2"]));
    assert_eq!((staged.haulier(0).crates, staged.balances()[0]), (3, 5000));
    staged.game.finish().unwrap();
    assert_eq!(staged.shows("result/fines/0"), 200);
    assert_eq!(draw(lose()).shows("players/0/lost"), json!([]));
}

#[test]
fn rule_7_lose_load_takes_the_contract_that_pays_least() {
    let mut setup = before(json!({ "type": "lose_load" }))
        .hand(0, "ac2 ab3")
        .setup();
    setup["edition"]["contracts"][1]["pays"] = json!(2900);
    let game = kamionem::Game::new(kamionem::Setup::from_json(&setup).unwrap()).unwrap();
    let mut staged = Staged { game };
    staged
        .play("place a-b-1, place y-z-4, place y-z-7")
        .drive(2, "a");
    staged
        .play("load ac2, load ab3")
        .next_round()
        .drive(3, "a-b-3");
    assert_eq!(staged.shows("players/0/lost"), json!(["ab3"]));
}

#[test]
fn rule_7_several_effects_happen_in_order() {
    let per_crate = json!({ "type": "cash_per_cargo", "amount": 100 });
    let effects = json!([per_crate, { "type": "lose_load" }, per_crate, { "type": "roll_again" }]);
    let staged = draw_loaded(before(effects));
    assert_eq!(
        (staged.balances()[0], staged.phase()),
        (5800, "before_roll")
    );
}
