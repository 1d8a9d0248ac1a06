use std::collections::BTreeSet;

use kamionem::{
    Action, Edition, Game, Money, Offer, Phase, Pips, Seat, State, Step, Trailer, Variant, View,
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

use crate::support::{
    all_seats,
    arbitrary::{any_game, seeded},
    snapshot,
};

/// Every action but an offer that can be put together from the spaces and cards of `edition`.
fn conceivable_actions(edition: &Edition) -> Vec<Action> {
    use Action::*;
    let mut actions = vec![Accept, Decline, Pass, EndTurn, Roll { heading: None }];
    actions.extend(Trailer::ALL.map(|size| BuyTrailer { size }));
    actions.extend(Step::ALL.map(|step| Bid { step }));
    actions.extend(Pips::ALL.map(|pips| Die { pips }));
    for space in edition.spaces() {
        let heading = Some(space);
        actions.extend([
            Place { space },
            Detour { space },
            Move { to: space },
            Roll { heading },
        ]);
    }
    for contract in edition.contracts() {
        actions.push(Load { contract });
        actions.extend(Step::ALL.map(|step| Open { contract, step }));
    }
    actions
}

fn assert_accepts_just_the_listed(game: &Game, seat: Seat, candidates: &[Action]) {
    let (before, listed) = (game.state(), game.view(Some(seat)).legal_actions());
    let (mut state, mut accepted) = (before.clone(), 0);
    for &action in candidates {
        let mut events = 0;
        let result = state.apply(seat, action, |_| events += 1);
        assert_eq!(
            result.is_ok(),
            listed.contains(&action),
            "{seat}: {action:?}"
        );
        if result.is_ok() {
            accepted += 1;
            state = before.clone();
        } else {
            assert_eq!(events, 0);
        }
    }
    assert_eq!(state, before, "a refused action changed something");
    assert_eq!(accepted, listed.len(), "an action is listed twice");
}

/// Rule 4.6, read anew.
fn is_fair_offer(view: View, seat: Seat, offer: Offer) -> bool {
    let (Some(seller), Some(buyer)) = (view.haulier(offer.seller), view.haulier(offer.buyer))
    else {
        return false;
    };
    let price = offer.price.hp();
    view.rules().variant != Variant::Simple
        && view.phase() == Phase::BeforeRoll
        && seat == view.turn()
        && offer.seller != offer.buyer
        && [offer.seller, offer.buyer].contains(&seat)
        && seller.trailers().any(|size| size == offer.size)
        && seller.crates <= seller.capacity() - offer.size.capacity()
        && price % 100 == 0
        && (0..=buyer.balance.hp().max(0)).contains(&price)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_legal_list_is_what_is_accepted_and_a_refusal_changes_nothing(case in any_game()) {
        let playthrough = case.play();
        let candidates = conceivable_actions(playthrough.game.edition());
        playthrough.each_position(|game, _| {
            for seat in all_seats() {
                assert_accepts_just_the_listed(game, seat, &candidates);
            }
        });
    }

    #[test]
    fn an_offer_is_accepted_just_when_it_is_fair(case in any_game()) {
        case.play().each_position(|game, whim| {
            let view = game.view(None);
            for seat in all_seats().chain([view.turn(); 30]) {
                let offer = whim.offer(view);
                let mut state = game.state();
                let is_made = state.apply(seat, Action::OfferTrailer(offer), |_| {}).is_ok();
                assert_eq!(is_made, is_fair_offer(view, seat, offer), "{seat}: {offer:?}");
                if is_made {
                    let other = if seat == offer.buyer { offer.seller } else { offer.buyer };
                    assert!(state.view(None).to_act().iter().eq([other]));
                } else {
                    assert_eq!(state, game.state());
                }
            }
        });
    }

    #[test]
    fn ids_of_another_edition_and_seats_not_in_the_game_never_panic(case in any_game()) {
        let europe = Edition::europe();
        let foreign = conceivable_actions(&europe);
        let far = europe.spaces().last().unwrap();
        case.play().each_position(|game, whim| {
            let seat = whim.pick(all_seats().chain(game.to_act().iter())).unwrap();
            let (view, edition) = (game.view(Some(seat)), game.edition());
            if whim.one_in(5) {
                assert_accepts_just_the_listed(game, seat, &foreign);
                assert_eq!(snapshot(game, Some(seat))["seat"], seat.index());
            }
            let is_seated = view.seats().contains(seat);
            assert_eq!(view.score(seat).is_some(), is_seated);
            assert!(is_seated || view.forced_action(seat).is_none() && view.hand().is_empty());
            assert_eq!(State::sample(view, 1).view(Some(seat)).stops(), view.stops());
            view.ends_if_bought_by(seat);

            let near = edition.spaces().next().unwrap();
            assert_eq!([view.open_way(near, far), view.open_way(far, near)], [None, None]);
            assert_eq!([edition.steps_to_city(far, near), edition.steps_to_city(near, far)], [None; 2]);
            assert!(!view.is_closed(far) && !edition.is_yellow(far) && !edition.is_city(far));
            assert!(edition.neighbours(far).is_empty() && edition.space_id(far).is_none());
            assert!(serde_json::to_string(&edition.named(&far)).is_err());
            assert!(view[Seat::FIRST].purchase(Money::new(i64::MAX)).is_on_credit());
        });
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_unfinished_game_always_has_an_action_and_every_game_ends(case in any_game()) {
        let mut has_ended = false;
        case.play().each_position(|game, _| {
            has_ended = game.view(None).outcome().is_some();
            assert_eq!(game.to_act().is_empty(), has_ended);
            for seat in all_seats() {
                let has_action = !game.view(Some(seat)).legal_actions().is_empty();
                assert_eq!(has_action, game.to_act().contains(seat));
            }
        });
        prop_assert!(has_ended);
    }
}

/// The properties would prove little if random play never got far.
#[test]
fn random_play_meets_every_kind_of_event_and_every_ending_by_the_rules() {
    let mut runner = TestRunner::new(seeded(1));
    let (mut kinds, mut endings) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..60 {
        let game = any_game()
            .new_tree(&mut runner)
            .unwrap()
            .current()
            .play()
            .finish();
        for event in game.events() {
            let event = serde_json::to_value(event).unwrap();
            kinds.insert(event["type"].to_string());
            endings.extend(event["ending"].as_str().map(str::to_owned));
        }
    }
    assert_eq!(kinds.len(), 28, "{kinds:?}");
    assert!(
        endings
            .iter()
            .eq(["last_card_unsold", "market_empty", "standstill"])
    );
}
