use kamionem::{Action, Entry, Event, Hands, Phase, Variant};
use kamionem_session::model::{Corner, Itinerary, Label, Mark, Side};
use kamionem_session::{Intent, Stage};

use crate::page::{Page, buttons, seat, setup, standard};

fn itinerary(page: &Page) -> Option<Itinerary> {
    match page.model().side {
        Side::Panels(panels) => match panels.corner {
            Corner::Hand { itinerary, .. } => itinerary,
            _ => None,
        },
        _ => None,
    }
}

fn drive_on(page: &Page) -> Option<Intent> {
    let mut buttons = buttons(&page.model()).into_iter();
    buttons
        .find(|button| button.label == Label::DriveOn)?
        .intent
}

fn first_turn() -> Page {
    let mut page = Page::new(setup(Hands::Open, &[], 1));
    page.step_until(|page| drive_on(page).is_some());
    page
}

/// Whatever the hand, the turn goes on to its end unless everyone can see why not.
#[test]
fn driving_on_halts_only_on_public_grounds() {
    let (mut ended, mut halted) = (0, 0);
    for (seed, variant) in (1..).zip([
        Variant::Anytime,
        Variant::Arrival,
        Variant::Simple,
        Variant::Anytime,
    ]) {
        let mut setup = standard(Hands::Flat, 3, seed);
        (setup.rules.variant, setup.rules.two_dice) = (variant, seed == 4);
        let mut page = Page::new(setup);
        while page.view().round() < 25 {
            let is_buying = matches!(
                page.next_intent(),
                Some(Intent::Play(_, Action::Open { .. }))
            );
            let Some(intent) = drive_on(&page).filter(|_| !is_buying) else {
                if page.step() { continue } else { break }
            };
            page.send(Intent::Hide);
            let (turns, known) = (page.view().turns_played(), page.game.events().len());
            page.send(intent);
            page.send(Intent::CardRead);
            assert_eq!(page.viewer(), None);
            let (view, news) = (page.view(), &page.game.events()[known..]);
            if view.turns_played() > turns {
                ended += 1;
                continue;
            }
            let actions = view.without_hand_as(view.turn()).legal_actions();
            let is_new = news
                .iter()
                .any(|event| matches!(event, Event::CardShown { .. }));
            let can_buy = actions
                .iter()
                .any(|action| matches!(action, Action::Open { .. }))
                && (is_new || variant != Variant::Anytime);
            let is_public = can_buy || page.model().dialog.is_some();
            assert!(
                is_public || matches!(view.phase(), Phase::Detour | Phase::Over(_)),
                "{view:?}"
            );
            halted += 1;
        }
    }
    assert!(ended > 3 * halted && halted > 5, "{ended} and {halted}");
}

#[test]
fn driving_on_alone_delivers_every_contract() {
    let mut page = first_turn();
    while page
        .view()
        .hauliers()
        .any(|(_, haulier)| !haulier.is_idle())
    {
        assert!(page.view().round() < 40);
        match drive_on(&page).filter(|_| page.model().dialog.is_none()) {
            Some(intent) => page.send(intent),
            None if matches!(page.view().phase(), Phase::AfterMove { .. })
                && page.model().dialog.is_none() =>
            {
                page.play(page.view().turn(), Action::EndTurn);
            }
            None => assert!(page.step()),
        }
    }
    assert!(
        page.view()
            .hauliers()
            .all(|(_, haulier)| haulier.delivered.len() == 3)
    );
}

#[test]
fn the_arrows_and_driving_on_follow_the_order_that_a_person_chose() {
    let mut page = first_turn();
    let can_swap = |page: &Page| {
        itinerary(page).is_some_and(|tour| {
            tour.stops.len() > 1 && tour.stops[0].0.turns > 0 && tour.stops[1].1.is_some()
        })
    };
    page.step_until(|page| drive_on(page).is_some() && can_swap(page));
    let (turn, shortest) = (page.view().turn(), itinerary(&page).unwrap());
    let wanted = shortest.stops[1].0.city;
    page.send(shortest.stops[1].1.unwrap());
    assert_eq!(page.model().scene.tour[0], wanted);
    let arrows = page.model().scene.choice.targets().to_vec();
    assert!(
        arrows
            .iter()
            .flat_map(|arrow| arrow.course.as_ref()?.errand)
            .all(|errand| errand.city == wanted)
    );

    page.send(Intent::ShortestTour);
    assert_eq!(itinerary(&page), Some(shortest.clone()));
    page.send(shortest.stops[1].1.unwrap());
    let entries = page.game.history().len();
    page.send(Intent::DriveOn(turn));
    let nearest = arrows
        .iter()
        .filter(|arrow| arrow.number.is_some())
        .min_by_key(|arrow| arrow.number);
    let Entry::Action { action, .. } = page.game.history().nth(entries).unwrap().entry else {
        panic!()
    };
    assert_eq!(action, nearest.unwrap().action);
}

#[test]
fn a_touched_card_joins_the_tour_and_is_priced_in_turns() {
    let mut page = first_turn();
    let (own, card) = (itinerary(&page).unwrap(), page.view().market()[0]);
    page.send(Intent::Select(card));
    let tried = itinerary(&page).unwrap();
    assert!(
        tried
            .stops
            .iter()
            .any(|(stop, _)| stop.deliver.contains(&card))
    );
    assert_eq!(tried.trial.unwrap().extra_turns, tried.turns - own.turns);
}

#[test]
fn a_contract_that_does_not_fit_keeps_its_mark_and_a_trailer_says_what_it_would_save() {
    let mut page = first_turn();
    page.step_until(|page| {
        page.model()
            .scene
            .marks
            .iter()
            .any(|mark| mark.1 == Mark::NoRoom)
    });
    page.step_until(|page| {
        drive_on(page).is_some()
            && itinerary(page).is_some_and(|tour| {
                tour.trailer
                    .is_some_and(|(size, _)| size.price() <= page.view()[page.view().turn()].cash())
            })
    });
    let before = itinerary(&page).unwrap();
    let (size, steps) = before.trailer.unwrap();
    page.play(page.view().turn(), Action::BuyTrailer { size });
    assert_eq!(itinerary(&page).unwrap().steps, before.steps - steps);
}

#[test]
fn the_help_is_turned_off_for_one_seat_or_for_all() {
    let mut page = first_turn();
    assert_eq!(page.stage(), Stage::Deciding(seat(0)));
    for (whose, is_left) in [(Some(seat(1)), true), (Some(seat(0)), false), (None, false)] {
        page.send(Intent::SetHelp(None, true));
        page.send(Intent::SetHelp(whose, false));
        let has_help = [
            itinerary(&page).is_some(),
            drive_on(&page).is_some(),
            !page.model().scene.tour.is_empty(),
        ];
        assert_eq!(has_help, [is_left; 3]);
    }
}
