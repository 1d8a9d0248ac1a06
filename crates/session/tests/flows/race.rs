//! Nothing ends a game unannounced.

use kamionem::Hands;
use kamionem_session::Intent;
use kamionem_session::model::{ComingEnd, Race, Side, Standings};

use crate::page::{Page, seat, standard};

/// The last that the race showed of a game for two, and the standings. Each intent may be `overruled`.
fn ending(overruled: impl Fn(&Page, Intent) -> Intent) -> (Race, Standings) {
    let (mut page, mut race) = (Page::new(standard(Hands::Open, 2, 1)), None);
    loop {
        let model = page.model();
        race = model.race.or(race);
        if let Side::Standings(standings) = model.side {
            return (race.unwrap(), standings);
        }
        let intent = page.next_intent().unwrap();
        page.send(overruled(&page, intent));
    }
}

#[test]
fn a_last_delivery_is_announced() {
    let (race, standings) = ending(|_, intent| intent);
    assert_eq!(standings.finishers.len(), 1);
    assert_eq!(
        race.coming_end,
        Some(ComingEnd::WithinReach(standings.finishers))
    );
}

#[test]
fn a_sale_that_ends_the_game_is_announced_with_the_player_who_has_nothing_to_haul() {
    let idler = seat(0);
    let (race, standings) = ending(|page, intent| match intent {
        Intent::Play(seat, _) if seat != idler => intent,
        _ => page.without_buying(intent),
    });
    assert_eq!(standings.finishers, [idler].into_iter().collect());
    assert_eq!(
        (race.cards_left, race.idle_at_last_card),
        (1, standings.finishers)
    );
}
