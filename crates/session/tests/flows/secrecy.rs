//! Whatever is tapped, however often, the public part tells nothing, and no hand shows unasked.

use kamionem::{
    Action, Dice, Edition, Event, Game, Hands, Level, Refill, Seat, Setup, Step, Variant,
};
use kamionem_session::model::{Prompt, Task};
use kamionem_session::{Arrival, Help, Intent, Sheet, Stage, Voice, Wish};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::is_full_run;
use crate::page::{Page, buttons, offered, seat, setup};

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

fn table(most_computers: usize) -> impl Strategy<Value = Setup> {
    let hands = prop_oneof![Just(Hands::Passed), Just(Hands::Flat)];
    let variant = prop_oneof![
        Just(Variant::Anytime),
        Just(Variant::Arrival),
        Just(Variant::Simple)
    ];
    let computers = proptest::sample::subsequence(vec![0, 1, 2], 0..=most_computers);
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
            setup
        },
    )
}

/// What may be sent at any time. None of it names a secret card.
fn strays(page: &Page) -> Vec<Intent> {
    let (view, entries) = (page.view(), page.game.history().len());
    let mut intents = vec![
        Intent::Undo,
        Intent::Redo,
        Intent::Resume,
        Intent::DoneLooking,
        Intent::CardRead,
        Intent::Confirm,
        Intent::Close,
        Intent::Open(Sheet::Log),
        Intent::Open(Sheet::ConfirmHands(Hands::Flat)),
        Intent::Open(Sheet::ConfirmHands(Hands::Passed)),
        Intent::Open(Sheet::ConfirmTakeBack(entries.saturating_sub(4))),
    ];
    for seat in view.seats().iter() {
        let city = view
            .edition()
            .spaces()
            .nth((entries + seat.index()) % 20)
            .unwrap();
        let wishes = [
            Wish::GoTo(city),
            Wish::BidUpTo(Step::ALL[3]),
            Wish::Hint,
            Wish::ShowCode(true),
            Wish::Answer(false),
        ];
        let wishes = wishes
            .into_iter()
            .chain(view.market().first().map(|&it| Wish::Select(it)));
        intents.extend(
            wishes.flat_map(|it| [Voice::Aloud(seat).says(it), Voice::Aside(seat).says(it)]),
        );
        intents
            .extend([Sheet::Look, Sheet::Player, Sheet::Prices].map(|it| Intent::Open(it(seat))));
        intents.extend([
            Intent::Look(seat),
            Intent::Hide(seat),
            Intent::NobodyBids(seat),
        ]);
        intents.extend([Help::None, Help::Counting].map(|help| Intent::SetHelp(seat, help)));
        intents.push(Voice::Aloud(seat).says(Wish::Drive));
    }
    intents
}

/// These can give a secret away, as their owner means them to, or change who keeps one.
fn telling_strays(page: &Page) -> Vec<Intent> {
    let mut intents = strays(page);
    for seat in page.view().seats().iter() {
        let view = page.game.view(Some(seat));
        let own = view.hand().iter().take(1).map(Wish::Select);
        let wishes = own.chain(view.legal_actions().first().copied().map(Wish::Play));
        let wishes = wishes
            .chain(view[seat].space.map(Wish::LoadIn))
            .chain([Wish::Drive]);
        intents.extend(
            wishes.flat_map(|it| [Voice::Aloud(seat).says(it), Voice::Aside(seat).says(it)]),
        );
        intents.extend([None, Some(Level::Easy)].map(|level| Intent::SetComputer(seat, level)));
        intents.push(Intent::SetHelp(seat, Help::CoDriver));
    }
    intents
}

fn people(game: &Game) -> Vec<Seat> {
    let is_person = |seat: &Seat| game.players()[seat.index()].computer.is_none();
    game.view(None).seats().iter().filter(is_person).collect()
}

/// Checks that no part of the model names a dealt card, but its owner's.
fn check_names(page: &Page) -> Result<(), TestCaseError> {
    let (model, lookers) = (page.model(), page.lookers());
    let private = model.private.iter().zip(lookers.into_iter().map(Some));
    let private = private.map(|(part, owner)| (format!("{part:?}"), owner));
    for (text, audience) in private.chain([(format!("{:?}", model.public), None)]) {
        for (owner, haulier) in page.view().hauliers().filter(|it| Some(it.0) != audience) {
            let hand = page.game.view(Some(owner)).hand().iter();
            let mut secrets = hand.filter(|&card| !haulier.known_hand.contains(card));
            prop_assert!(
                !secrets.any(|card| text.contains(&format!("{card:?}"))),
                "{owner}"
            );
        }
    }
    Ok(())
}

/// Checks that a look, and asking about things in it, leaves the public part as it is.
fn check_peeks(page: &Page, looker: Seat) -> Result<(), TestCaseError> {
    let (mut page, public) = (page.clone(), page.model().public);
    if page.dialog().is_some() || !page.pending.is_empty() {
        return Ok(());
    }
    page.look(looker);
    let market = page.view().market().first().map(|&card| Wish::Select(card));
    for wish in market.into_iter().chain([Wish::Hint]) {
        page.send(Voice::Aside(looker).says(wish));
        page.wait();
        prop_assert_eq!(&page.model().public, &public);
    }
    page.send(Intent::Hide(looker));
    prop_assert_eq!(page.model().public, public);
    Ok(())
}

/// That is the one way to tell, by its button or by a tap on the city that the table is asked about.
fn says_i_load_here(intent: Intent, prompt: &Prompt) -> bool {
    match intent {
        Intent::Say(_, Wish::LoadIn(_) | Wish::Play(Action::Load { .. })) => true,
        Intent::Say(_, Wish::Play(Action::Move { to })) => {
            *prompt == Prompt::Task(Task::LoadOrPass(to))
        }
        _ => false,
    }
}

fn open(setup: Setup, tempo: u32, is_tablet: bool) -> Page {
    let page = Page::open(Game::new(setup).unwrap(), Arrival::NewGame, tempo);
    if is_tablet { page.on_a_tablet() } else { page }
}

proptest! {
    #![proptest_config(Config {
        cases: if is_full_run() { 400 } else { 40 },
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    })]

    #[test]
    fn the_public_part_is_the_same_whoever_peeks_and_no_hand_shows_unasked(
        setup in table(2),
        tempo in prop_oneof![Just(0), Just(100)],
        is_tablet in any::<bool>(),
        deeds in proptest::collection::vec(deed(), 300),
    ) {
        let (mut page, mut askers) = (open(setup, tempo, is_tablet), Vec::new());
        let mut latest = Intent::Look(seat(0));
        for (number, deed) in deeds.into_iter().enumerate() {
            let before = page.game.clone();
            let intent = match deed {
                Deed::GoOn => page.next_intent(),
                Deed::Press(which) => which.get(&buttons(&page.model())).intent,
                Deed::Stray(which) => Some(*which.get(&telling_strays(&page))),
                Deed::Repeat => Some(latest),
                Deed::Reload => {
                    (page, askers) = (page.reload(), Vec::new());
                    prop_assert!(page.lookers().is_empty());
                    None
                }
                Deed::VisitTheRules => {
                    (page, askers) = (page.visit_the_rules(), Vec::new());
                    None
                }
            };
            if let Some(intent) = intent {
                latest = intent;
                page.send(intent);
            }
            // A request lapses when the seats change, and on a held screen when a turn begins.
            let mut news = page.game.events().iter().skip(before.events().len());
            let is_new_turn = news.any(|event| matches!(event, Event::TurnBegan { .. }));
            let is_held = page.model().public.stations.is_empty();
            if (is_new_turn && is_held) || people(&before) != people(&page.game) {
                askers.clear();
            } else if let Some(Intent::Look(seat)) = intent {
                askers.push(seat);
            }
            let (people, lookers) = (people(&page.game), page.lookers());
            let has_asked = |seat| people.contains(seat) && (askers.contains(seat) || people.len() == 1);
            prop_assert!(lookers.iter().all(has_asked));
            askers.retain(|seat| lookers.contains(seat));
            check_names(&page)?;
            if number % 5 == 0 && page.stage() != Stage::Over {
                check_peeks(&page, seat(number % 3))?;
            }
        }
    }

    /// Two games differ only in the people's dealt cards, and get the same intents.
    #[test]
    fn the_public_part_is_the_same_whatever_the_unseen_cards_are(
        setup in table(1),
        tempo in prop_oneof![Just(0), Just(100)],
        is_tablet in any::<bool>(),
        deeds in proptest::collection::vec(deed(), 300),
    ) {
        let mut pages = [false, true].map(|is_redealt| {
            let (mut setup, mut order) = (setup.clone(), Vec::from_iter(Edition::europe().contracts()));
            let is_persons = |&card: &usize| is_redealt && setup.players[card / 3].computer.is_none();
            for card in (0..9).filter(is_persons) {
                order.swap(card, 30 + card);
            }
            setup.contract_order = Some(order);
            open(setup, tempo, is_tablet)
        });
        let mut latest = Intent::Resume;
        for deed in deeds {
            let mut public = pages[0].model();
            public.private.clear();
            let aloud = |action| Voice::Aloud(pages[0].game.to_act().first().unwrap_or(seat(0))).says(Wish::Play(action));
            latest = match deed {
                Deed::GoOn if !pages[0].pending.is_empty() => {
                    pages.iter_mut().for_each(Page::wait);
                    continue;
                }
                Deed::GoOn => match (pages[0].question(), offered(&public).last()) {
                    // Whoever plays on while holding the device plays by their cards.
                    (Some(question), _) => match question.yes {
                        Intent::Say(voice, _) if public.public.stations.is_empty() => Intent::Hide(voice.seat()),
                        yes => yes,
                    },
                    (None, Some(&action)) if pages[0].dialog().is_none() => aloud(action),
                    (None, _) => pages[0].next_intent().unwrap_or(latest),
                },
                Deed::Press(which) => which.get(&buttons(&public)).intent.unwrap_or(latest),
                Deed::Stray(which) => *which.get(&strays(&pages[0])),
                Deed::Repeat => latest,
                Deed::Reload => {
                    pages = pages.map(|page| page.reload());
                    continue;
                }
                Deed::VisitTheRules => {
                    pages = pages.map(Page::visit_the_rules);
                    continue;
                }
            };
            if !says_i_load_here(latest, &public.public.situation.dock.prompt) {
                pages.iter_mut().for_each(|page| page.send(latest));
            }
            prop_assert_eq!(pages[0].model().public, pages[1].model().public, "after {:?}", latest);
        }
    }
}
