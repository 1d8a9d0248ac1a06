use std::collections::BTreeSet;

use kamionem::{Event, Money, Refill, Trailer, Variant};
use proptest::prelude::*;

use crate::support::arbitrary::{any_game, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn balances_equal_the_ledger(case in any_game()) {
        let mut ledger = [Money::new(5000); 6];
        case.play().each_action(|played| {
            for event in played.events {
                if let Event::Paid { seat, amount, balance, .. } = *event {
                    ledger[seat.index()] += amount;
                    assert_eq!(ledger[seat.index()], balance);
                }
            }
            for (seat, haulier) in played.after.hauliers() {
                assert_eq!(haulier.balance, ledger[seat.index()]);
                assert_eq!(haulier.balance.hp() % 100, 0);
            }
        });
    }

    #[test]
    fn no_truck_is_overloaded_and_no_trailer_lost(case in any_game()) {
        case.play().each_action(|played| {
            let view = played.after;
            for (_, haulier) in view.hauliers() {
                let aboard: u8 = haulier.carrying.iter().map(|card| view.edition()[card].cargo).sum();
                let room = 6 + haulier.trailers().map(Trailer::capacity).sum::<u8>();
                assert_eq!((haulier.crates, haulier.capacity()), (aboard, room));
                assert!(aboard <= room);
            }
            let stock = if view.rules().variant == Variant::Simple { 0 } else { 4 };
            for size in Trailer::ALL {
                let owned = view.hauliers().flat_map(|(_, haulier)| haulier.trailers());
                let owned = owned.filter(|&trailer| trailer == size).count();
                assert_eq!(owned + usize::from(view.trailers_in_bank(size)), stock);
            }
        });
    }

    #[test]
    fn trucks_share_a_space_only_in_shared_cities(case in any_game()) {
        case.play().each_action(|played| {
            let (view, mut taken) = (played.after, BTreeSet::new());
            for space in view.hauliers().filter_map(|(_, haulier)| haulier.space) {
                assert!(taken.insert(space) || view.rules().shared_cities && view.edition().is_city(space));
            }
        });
    }

    #[test]
    fn no_contract_is_lost_or_doubled(case in any_game()) {
        case.play().each_position(|game, _| {
            let view = game.view(None);
            let mut cards = view.market().to_vec();
            for (seat, haulier) in view.hauliers() {
                let hand = game.view(Some(seat)).hand();
                assert_eq!(hand.len(), usize::from(haulier.hand_size));
                assert!(haulier.known_hand.iter().all(|card| hand.contains(card)));
                cards.extend(hand.iter().chain(haulier.carrying.iter()).chain(haulier.delivered.iter()).chain(haulier.lost.iter()));
            }
            assert_eq!(BTreeSet::from_iter(&cards).len(), cards.len());

            let players = view.seats().len();
            let for_sale = view.rules().deck.size(players, view.edition().contracts().len());
            let in_play = if game.history().len() < players { 0 } else { 3 * players + for_sale };
            assert_eq!(cards.len() + view.deck_size(), in_play);
        });
    }

    #[test]
    fn the_market_gets_a_card_for_each_sale_or_each_delivery_that_it_has_room_for(case in any_game()) {
        case.play().each_action(|played| {
            let before = played.before;
            let (mut market, mut deck) = (before.market().len(), before.deck_size());
            for event in played.events {
                let refill = match event {
                    Event::Sold { .. } => {
                        market -= 1;
                        Refill::AtOnce
                    }
                    Event::Delivered { .. } | Event::LoadLost { .. } => Refill::OnDelivery,
                    Event::Dealt => return,
                    _ => continue,
                };
                if refill == before.rules().refill && market < 4 && deck > 0 {
                    (market, deck) = (market + 1, deck - 1);
                }
            }
            assert_eq!((played.after.market().len(), played.after.deck_size()), (market, deck));
        });
    }

    #[test]
    fn every_chance_card_comes_once_before_any_comes_again(case in any_game()) {
        let game = case.play().finish();
        let drawn: Vec<_> = game.events().iter().filter_map(|event| match event {
            Event::ChanceDrawn { card, .. } => Some(*card),
            _ => None,
        }).collect();
        let first_pass = &drawn[..drawn.len().min(game.edition().chance_cards().len())];
        prop_assert_eq!(BTreeSet::from_iter(first_pass).len(), first_pass.len());
        prop_assert_eq!(game.view(None).chance_seen(), first_pass);
        prop_assert!(drawn.iter().eq(first_pass.iter().cycle().take(drawn.len())));
    }

    #[test]
    fn a_pledge_is_an_unfinished_contract_of_a_player_in_debt(case in any_game()) {
        case.play().each_action(|played| {
            for (_, haulier) in played.after.hauliers() {
                if let Some(card) = haulier.pledged {
                    assert!(haulier.balance < Money::ZERO);
                    assert!(haulier.known_hand.contains(card) || haulier.carrying.contains(card));
                }
            }
        });
    }
}
