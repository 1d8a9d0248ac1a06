//! Nothing ends a game unannounced.

use kamionem::{Action, Hands, Phase};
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
        Intent::Play(_, Action::Bid { .. }) => Intent::Play(idler, Action::Pass),
        Intent::Play(_, Action::Open { .. }) => {
            let is_due = |action: &Action| match page.view().phase() {
                Phase::BeforeRoll => matches!(action, Action::Roll { .. }),
                _ => *action == Action::EndTurn,
            };
            let legal = page.game.view(Some(idler)).legal_actions();
            Intent::Play(idler, legal.into_iter().find(is_due).unwrap())
        }
        _ => intent,
    });
    assert_eq!(standings.finishers, [idler].into_iter().collect());
    assert_eq!(
        (race.cards_left, race.idle_at_last_card),
        (1, standings.finishers)
    );
}
