//! A driver neither cheats nor is cheated.

use kamionem::{Action, Bot, Computer, Game, Level, Money, Offer, Phase, Seat, State, Trailer};
use serde_json::json;

use super::{on_europe, step};
use crate::support::seat;

#[test]
fn games_that_differ_only_in_what_a_seat_cannot_see_get_the_same_choice() {
    for variant in ["anytime", "arrival", "simple"] {
        let mut game = on_europe(3, json!({ "variant": variant, "deck": 5 }), 5);
        let (mut moment, mut redealt) = (0, 0);
        while let Some(seat) = game.to_act().first() {
            let view = game.view(Some(seat));
            let twin = State::sample(view, moment);
            let rival = view.seats().iter().find(|&other| other != seat);
            if twin.view(rival).hand() != game.view(rival).hand()
                && (moment % 9 == 0 || view.auction().is_some())
            {
                redealt += 1;
                for &level in Level::ALL {
                    let driver = Computer::new(level, moment as u32);
                    assert_eq!(driver.advise(view), driver.advise(twin.view(Some(seat))));
                }
            }
            step(&mut game, |_| Level::Normal);
            moment += 1;
        }
        assert!(redealt >= 8, "only {redealt} positions had other hands");
    }
}

/// Offers a small trailer at each of the `prices` until the computer in the second seat agrees.
fn haggle(
    game: &mut Game,
    level: Level,
    seller: Seat,
    prices: impl Iterator<Item = i64>,
) -> Option<i64> {
    let buyer = seat(1 - seller.index());
    let mut is_accepted = |&hundreds: &i64| {
        let (size, price) = (Trailer::Small, Money::new(100 * hundreds));
        let offer = Action::OfferTrailer(Offer {
            size,
            seller,
            buyer,
            price,
        });
        game.apply(seat(0), offer).is_ok() && {
            let answer = Computer::new(level, hundreds as u32).choose(game.view(Some(seat(1))));
            game.apply(seat(1), answer.unwrap()).unwrap();
            answer == Some(Action::Accept)
        }
    };
    prices
        .into_iter()
        .find(|price| is_accepted(price))
        .map(|hundreds| 100 * hundreds)
}

#[test]
fn selling_a_trailer_dear_and_buying_it_back_cheap_never_pays() {
    let mut round_trips = 0;
    let mut game = on_europe(2, json!({}), 11);
    while step(&mut game, |_| Level::Normal) {
        let view = game.view(None);
        if view.phase() != Phase::BeforeRoll
            || view.turn() != seat(0)
            || !view.round().is_multiple_of(4)
        {
            continue;
        }
        for &level in Level::ALL {
            let mut game = game.clone();
            if game
                .apply(
                    seat(0),
                    Action::BuyTrailer {
                        size: Trailer::Small,
                    },
                )
                .is_err()
            {
                continue;
            }
            let paid =
                haggle(&mut game, level, seat(0), (0..=30).rev()).expect("a gift is welcome");
            assert!(
                paid < Trailer::Small.price().hp(),
                "the bank's trailers could be resold"
            );
            if let Some(asked) = haggle(&mut game, level, seat(1), 0..=60) {
                assert!(asked > paid, "{level:?} paid {paid} and asked {asked}");
                round_trips += 1;
            }
        }
    }
    assert!(round_trips >= 10, "only {round_trips} trailers came back");
}
