use std::collections::BTreeSet;

use kamionem::{
    Action, Dice, Effect, Event, Game, Hands, Money, Offer, Phase, Pips, Refill, Step, Trailer,
    Variant,
};
use kamionem_session::model::{Dialog, Label, Picture, Prompt, Side, Task};
use kamionem_session::{Arrival, Conditions, Intent, Pace, Sheet, Stage};

use crate::page::{Page, offered, seat, setup};

fn loads(page: &Page) -> usize {
    let events = page.game.events().iter();
    events
        .filter(|event| matches!(event, Event::Loaded { .. }))
        .count()
}

#[test]
fn only_the_childrens_game_loads_by_itself() {
    let loads_by_itself = |hands, variant| {
        let mut setup = setup(hands, &[], 4);
        setup.rules.variant = variant;
        let (mut page, mut asked) = (Page::new(setup), 0);
        while let Some(intent) = page.next_intent() {
            asked += usize::from(matches!(intent, Intent::Play(_, Action::Load { .. })));
            page.send(intent);
        }
        asked < loads(&page)
    };
    assert!(loads_by_itself(Hands::Open, Variant::Simple));
    assert!(!loads_by_itself(Hands::Passed, Variant::Simple));
    assert!(!loads_by_itself(Hands::Open, Variant::Anytime));
}

#[test]
fn the_panels_do_not_tell_a_chance_card_before_it_is_read_and_no_tap_skips_it() {
    let mut page = Page::open(
        Game::new(setup(Hands::Open, &[], 1)).unwrap(),
        Arrival::NewGame,
        100,
    );
    let pays = |page: &Page| {
        let drawn = page
            .game
            .history()
            .next_back()
            .into_iter()
            .flat_map(|moment| moment.events);
        drawn.into_iter().any(|event| {
            matches!(*event, Event::ChanceDrawn { card, .. }
            if matches!(page.view().edition()[card].effect, Effect::Cash { .. }))
        })
    };
    page.step_until(pays);
    let turn = page.view().turn();
    let balance = |page: &Page| match page.model().side {
        Side::Panels(panels) => panels.players.0[turn.index()].balance,
        _ => panic!("the panels show"),
    };
    for _ in 0..2 {
        page.send(page.model().skip.unwrap());
        assert!(matches!(page.model().dialog, Some(Dialog::Chance(_))));
        assert_ne!(balance(&page), page.view()[turn].balance);
    }
    page.send(Intent::CardRead);
    assert_eq!(balance(&page), page.view()[turn].balance);
}

#[test]
fn computers_wait_while_the_page_is_hidden_or_a_dialog_is_open() {
    let hidden = |is_held_up| {
        Intent::Adapt(Conditions {
            is_held_up,
            ..Conditions::default()
        })
    };
    for (hold, release) in [
        (hidden(true), hidden(false)),
        (Intent::Open(Sheet::Menu), Intent::Close),
    ] {
        let mut page = Page::new(setup(Hands::Open, &[0, 1], 1));
        page.send(hold);
        let late_answer = page.pending.pop_front().unwrap();
        page.send(late_answer);
        assert_eq!((page.game.history().len(), page.pending.len()), (0, 0));
        page.send(release);
        page.step();
        assert_eq!(page.game.history().len(), 1);
    }
}

#[test]
fn skipping_ahead_runs_to_the_next_decision_of_a_person() {
    let mut page = Page::open(
        Game::new(setup(Hands::Open, &[0, 1], 1)).unwrap(),
        Arrival::NewGame,
        100,
    );
    page.send(Intent::SetPace(Pace::Skip));
    while let Some(answer) = page.pending.pop_front() {
        assert!(matches!(answer, Intent::Advised(..)));
        page.send(answer);
    }
    assert_eq!(page.stage(), Stage::Deciding(seat(2)));
    page.step();
    assert_eq!(page.stage(), Stage::Showing);
}

#[test]
fn two_dice_show_where_each_would_lead() {
    let mut setup = setup(Hands::Open, &[], 1);
    setup.rules.two_dice = true;
    let (mut page, mut choices) = (Page::new(setup), 0);
    while page.step() {
        let (Some(faces), model) = (page.view().faces(), page.model()) else {
            continue;
        };
        assert_ne!(faces[0], faces[1], "equal faces leave no choice");
        assert_eq!(
            model.dock.picture,
            Picture::Dice {
                faces: faces.into(),
                are_rolling: false
            }
        );
        for button in &model.dock.buttons {
            let Label::Keep(pips, Some(best), others) = &button.label else {
                panic!("{button:?}")
            };
            let mut kept = Game::clone(&page.game);
            kept.apply(page.view().turn(), Action::Die { pips: *pips })
                .unwrap();
            let stops = kept.view(Some(page.view().turn())).stops();
            assert!(stops.iter().any(|stop| stop.space == best.space));
            assert_eq!(stops.len(), others + 1);
            choices += 1;
        }
    }
    assert!(choices > 20);
}

#[test]
fn a_real_die_without_a_heading_takes_one_tap() {
    let mut setup = setup(Hands::Open, &[], 1);
    (setup.dice, setup.rules.point_first) = (Dice::Table, false);
    let mut page = Page::new(setup);
    page.step_until(|page| {
        page.view().phase() == Phase::BeforeRoll && page.stage() == Stage::Deciding(seat(0))
    });
    let mut buttons = page.model().dock.buttons.into_iter();
    let four = buttons.find(|button| button.label == Label::Face(Pips::ALL[3]));
    page.send(four.unwrap().intent.unwrap());
    assert_eq!(page.view().pips(), Some(Pips::ALL[3]));
}

#[test]
fn a_sold_cards_place_waits_for_a_delivery() {
    let mut setup = setup(Hands::Open, &[], 1);
    setup.rules.refill = Refill::OnDelivery;
    let mut page = Page::new(setup);
    page.step_until(|page| {
        page.view().phase() == Phase::BeforeRoll && page.stage() == Stage::Deciding(seat(0))
    });
    for empty_places in [1, 1] {
        page.play(
            seat(0),
            Action::Open {
                contract: page.view().market()[0],
                step: Step::FIRST,
            },
        );
        page.send(Intent::NobodyBids(seat(1)));
        let Side::Panels(panels) = page.model().side else {
            panic!("the panels show")
        };
        assert_eq!(
            panels.market.empty_places, empty_places,
            "the deck holds one card"
        );
    }
}

/// The engine's generated types are the one list of phases that cannot fall behind.
#[test]
fn every_phase_has_a_prompt_of_its_own_and_a_way_on() {
    let types = include_str!("../../../js/package/types.d.ts");
    let declared = types
        .split("type Phase =")
        .nth(1)
        .unwrap()
        .split(';')
        .next()
        .unwrap();
    let phases: BTreeSet<_> = declared.split('"').skip(1).step_by(2).collect();

    let mut prompts = Vec::new();
    for seed in 0.. {
        let mut setup = setup(Hands::Open, &[], seed);
        setup.dice = Dice::Table;
        let mut page = Page::new(setup);
        page.step_until(|page| {
            page.view().phase() == Phase::BeforeRoll && page.stage() == Stage::Deciding(seat(0))
        });
        let offer = Offer {
            size: Trailer::Small,
            seller: seat(0),
            buyer: seat(1),
            price: Money::ZERO,
        };
        page.play(seat(0), Action::BuyTrailer { size: offer.size });
        page.play(seat(0), Action::OfferTrailer(offer));
        for mut page in [Page::new(self::setup(Hands::Open, &[], seed)), page] {
            loop {
                let model = page.model();
                if model.dialog.is_none() && model.stage != Stage::Dealt {
                    assert!(model.stage == Stage::Over || !offered(&model).is_empty());
                    prompts.push((model.phase.name(), model.dock.prompt));
                }
                if !page.step() {
                    break;
                }
            }
        }
        if phases
            .iter()
            .all(|phase| prompts.iter().any(|seen| seen.0 == *phase))
        {
            break;
        }
        assert!(seed < 20, "some phase of {phases:?} never came");
    }
    let ends_turn = |prompt| prompt == Prompt::Task(Task::End);
    assert!(
        prompts
            .iter()
            .all(|&(phase, prompt)| phase == "after_move" || !ends_turn(prompt))
    );
}
