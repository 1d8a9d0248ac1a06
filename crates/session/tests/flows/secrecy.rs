//! Whatever is tapped, however often, no hand shows unless its owner has asked for it.

use kamionem::{Action, Dice, Edition, Event, Game, Hands, Level, Refill, Seat, Step, Variant};
use kamionem_session::model::Mark;
use kamionem_session::{Arrival, Intent, Sheet, Stage, Tab};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::page::{Page, buttons, offered, seat, setup, standard};

#[derive(Clone, Debug)]
enum Deed {
    /// What the page or a sensible person would do next.
    GoOn,
    Press(Index),
    /// Something that may not be on the screen at all.
    Stray(Index),
    /// The latest intent once more, as a double tap or a held key would send it.
    Repeat,
    Reload,
    VisitTheRules,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        20 => Just(Deed::GoOn),
        5 => any::<Index>().prop_map(Deed::Press),
        4 => any::<Index>().prop_map(Deed::Stray),
        6 => Just(Deed::Repeat),
        1 => Just(Deed::Reload),
        1 => Just(Deed::VisitTheRules),
    ]
}

fn game() -> impl Strategy<Value = Game> {
    let hands = prop_oneof![Just(Hands::Passed), Just(Hands::Flat)];
    let variant = prop_oneof![
        Just(Variant::Anytime),
        Just(Variant::Arrival),
        Just(Variant::Simple)
    ];
    let computers = proptest::sample::subsequence(vec![0, 1, 2], 0..=2);
    (hands, variant, computers, any::<[bool; 4]>(), any::<u32>()).prop_map(
        |(hands, variant, computers, flags, seed)| {
            let mut setup = setup(hands, &computers, seed);
            (
                setup.rules.variant,
                setup.rules.two_dice,
                setup.rules.point_first,
            ) = (variant, flags[0], flags[1]);
            setup.rules.refill = if flags[2] {
                Refill::OnDelivery
            } else {
                Refill::AtOnce
            };
            setup.dice = if flags[3] { Dice::Table } else { Dice::App };
            Game::new(setup).unwrap()
        },
    )
}

fn strays(page: &Page) -> Vec<Intent> {
    let mut intents = vec![
        Intent::Undo,
        Intent::Redo,
        Intent::Hint,
        Intent::Hide,
        Intent::Resume,
        Intent::DoneLooking,
        Intent::CardRead,
        Intent::Confirm,
        Intent::AdvanceStop(1),
        Intent::AdvanceStop(2),
        Intent::Tab(Tab::Market),
        Intent::Open(Sheet::Log),
        Intent::Open(Sheet::ConfirmHands(Hands::Flat)),
        Intent::Open(Sheet::ConfirmHands(Hands::Passed)),
        Intent::Open(Sheet::ConfirmTakeBack(
            page.game.history().len().saturating_sub(4),
        )),
    ];
    for seat in page.view().seats().iter() {
        let view = page.game.view(Some(seat));
        intents.extend([
            Intent::Look(seat),
            Intent::Open(Sheet::Player(seat)),
            Intent::NobodyBids(seat),
            Intent::DriveOn(seat),
            Intent::BidUpTo(seat, Step::ALL[3]),
        ]);
        intents.extend([None, Some(Level::Easy)].map(|level| Intent::SetComputer(seat, level)));
        intents.extend(view.hand().iter().take(1).map(Intent::Select));
        intents.extend(
            view.legal_actions()
                .first()
                .map(|&action| Intent::Play(seat, action)),
        );
    }
    intents
}

fn people(game: &Game) -> Vec<Seat> {
    let is_person = |seat: &Seat| game.players()[seat.index()].computer.is_none();
    game.view(None).seats().iter().filter(is_person).collect()
}

/// Checks that the model names no dealt card, and marks no city for one, but those of `asker`.
fn check(page: &Page, asker: Option<Seat>) -> Result<(), TestCaseError> {
    let (model, view) = (page.model(), page.view());
    let everything = format!("{model:?}");
    let mut origins = Vec::new();
    for (owner, haulier) in view.hauliers() {
        for card in page.game.view(Some(owner)).hand().iter() {
            if asker == Some(owner) || haulier.known_hand.contains(card) {
                origins.push(view.edition()[card].from);
            } else {
                prop_assert!(
                    !everything.contains(&format!("{card:?}")),
                    "{owner} in {:?}",
                    model.stage
                );
            }
        }
    }
    let mut loads = model
        .scene
        .marks
        .iter()
        .filter(|mark| matches!(mark.1, Mark::Load | Mark::NoRoom));
    prop_assert!(loads.all(|mark| origins.contains(&mark.0)));
    // A tour, a price in turns and a limit are all made beside a hand, and so never without one.
    if page.viewer().is_none() && model.stage != Stage::Over {
        let has_advice =
            ["Itinerary", "Appraisal", "Limit {", "Leg {"].map(|part| everything.contains(part));
        prop_assert_eq!((has_advice, model.scene.tour.len()), ([false; 4], 0));
    }
    // Everyone around a flat tablet sees its map, so a peek must leave no trace there.
    if !model.stations.is_empty() && model.stage != Stage::Over {
        let is_known = |city| {
            let mut bought = view.hauliers().flat_map(|(_, it)| it.known_hand.iter());
            bought.any(|card| view.edition()[card].from == city)
        };
        let mut loads = model.scene.marks.iter().filter(|it| it.1 == Mark::Load);
        prop_assert!(model.scene.tour.is_empty() && loads.all(|mark| is_known(mark.0)));
    }
    prop_assert!(page.viewer().is_none_or(|viewer| Some(viewer) == asker));
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        cases: if std::env::var_os("KAMIONEM_FULL").is_some() { 400 } else { 40 },
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn no_hand_shows_without_its_owners_own_request(
        game in game(),
        tempo in prop_oneof![Just(0), Just(100)],
        is_tablet in any::<bool>(),
        deeds in proptest::collection::vec(deed(), 300),
    ) {
        // Setting a game up alone is asking for one's hand.
        let mut asker = (people(&game).len() == 1).then(|| people(&game)[0]);
        let mut page = Page::open(game, Arrival::NewGame, tempo);
        if is_tablet {
            page = page.on_a_tablet();
        }
        let mut latest = Intent::Look(seat(0));
        for deed in deeds {
            let before = page.game.clone();
            let intent = match deed {
                Deed::GoOn => page.next_intent(),
                Deed::Press(which) => which.get(&buttons(&page.model())).intent,
                Deed::Stray(which) => Some(*which.get(&strays(&page))),
                Deed::Repeat => Some(latest),
                Deed::Reload => {
                    (page, asker) = (page.reload(), None);
                    None
                }
                Deed::VisitTheRules => {
                    asker = asker.filter(|_| people(&page.game).len() == 1);
                    page = page.visit_the_rules();
                    None
                }
            };
            if let Some(intent) = intent {
                latest = intent;
                page.send(intent);
                if let Intent::Look(seat) = intent && page.viewer() == Some(seat) {
                    prop_assert!(people(&page.game).contains(&seat));
                    asker = Some(seat);
                } else if let Intent::Look(seat) = intent && page.viewer().is_none() {
                    asker = Some(seat).filter(|seat| people(&page.game).contains(seat)).or(asker);
                }
            }
            // A request lapses when the seats change, and when a turn begins in company.
            let mut news = page.game.events().iter().skip(before.events().len());
            let is_new_turn = news.any(|event| matches!(event, Event::TurnBegan { .. }));
            let is_handed_over = is_new_turn && people(&page.game).len() > 1;
            if is_handed_over || people(&before) != people(&page.game) {
                asker = None;
            }
            check(&page, asker)?;
        }
    }
}

/// The race, the remarks and all else: with every hand hidden, two games that differ only in their
/// dealt cards look the same for as long as the same is played in both.
#[test]
fn what_shows_beside_no_hand_is_the_same_whatever_the_hands() {
    let deal = |is_swapped| {
        let mut setup = standard(Hands::Flat, 3, 1);
        setup.players[2].computer = Some(Level::Easy);
        let mut order: Vec<_> = Edition::europe().contracts().collect();
        if is_swapped {
            order[..6].rotate_left(3);
        }
        setup.contract_order = Some(order);
        Page::new(setup).on_a_tablet()
    };
    let (mut pages, mut remarks) = ([deal(false), deal(true)], 0);
    while pages[0].view().round() < 15 {
        assert_eq!(pages[0].model(), pages[1].model());
        remarks += usize::from(pages[0].model().remark.is_some());
        let public = offered(&pages[0].model()).into_iter();
        let quiet = public
            .rev()
            .find(|action| !matches!(action, Action::Bid { .. }));
        let is_persons = pages[0].pending.is_empty() && pages[0].model().dialog.is_none();
        let actor = pages[0].game.to_act().first().unwrap();
        for page in &mut pages {
            match quiet.filter(|_| is_persons) {
                Some(action) => page.play(actor, action),
                None => assert!(page.step()),
            }
        }
    }
    assert!(remarks > 0);
}
