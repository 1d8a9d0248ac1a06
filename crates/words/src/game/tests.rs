use std::collections::BTreeSet;
use std::sync::LazyLock;

use kamionem::{Action, Effect, Ending, Event, Money, Offer, Setup, Trailer};
use unicode_bidi::{BidiInfo, Level};

use super::kinds::{kind, kinds, with_every_effect};
use super::*;

const NAMES: [&str; 6] = ["Jana", "Petr", "Eva", "Ota", "Ida", "Jan"];

/// All that happened in a few games of random actions, with one die and with two.
static EVENTS: LazyLock<Vec<Event>> = LazyLock::new(|| (0..12).flat_map(random_events).collect());

fn random_events(seed: u32) -> Vec<Event> {
    let mut setup = Setup::new(NAMES);
    (setup.seed, setup.rules.two_dice) = (Some(seed), seed.is_multiple_of(2));
    setup.edition = Some(with_every_effect());
    let mut game = Game::new(setup).unwrap();
    let mut random = fastrand::Rng::with_seed(seed.into());
    while let Some(seat) = game.to_act().first() {
        let view = game.view(Some(seat));
        // The list of legal actions leaves offers out.
        let offer = Action::OfferTrailer(Offer {
            size: Trailer::Small,
            seller: seat,
            buyer: Seat::FIRST,
            price: Money::ZERO,
        });
        let action = random.choice(view.legal_actions()).unwrap();
        if random.u8(..8) > 0 || game.apply(seat, offer).is_err() {
            game.apply(seat, action).unwrap();
        }
    }
    game.events().to_vec()
}

fn words(language: Language, names: [&str; 6]) -> Words {
    Words::new(language, with_every_effect(), &Setup::new(names).players)
}

/// The kinds that have words, each time in full and in both languages.
fn worded<T: Copy>(
    values: impl IntoIterator<Item = T>,
    kind: impl Fn(T) -> String,
    tell: impl Fn(&Words, T) -> String,
) -> BTreeSet<String> {
    let both = Language::ALL.map(|language| words(language, NAMES));
    // A missing message shows as its key, and a missing argument in braces.
    let is_whole = |text: &str| text.contains([' ', '\u{a0}']) && !text.contains('{');
    let has_words = |&value: &T| {
        let texts = both.each_ref().map(|words| tell(words, value));
        let is_told = texts.iter().any(|text| !text.is_empty());
        assert!(
            !is_told || texts.iter().all(|text| is_whole(text)),
            "{texts:?}"
        );
        is_told
    };
    values.into_iter().filter(has_words).map(kind).collect()
}

#[test]
fn every_kind_of_event_but_the_start_of_a_turn_has_a_sentence() {
    let tell = |words: &Words, event| words.sentence(event).unwrap_or_default();
    let mut told = worded(EVENTS.iter(), kind, tell);
    assert!(told.insert("turn_began".into()));
    assert_eq!(told, kinds("GameEvent"));
}

#[test]
fn every_reason_for_a_payment_has_words() {
    let reasons = EVENTS.iter().filter_map(|event| match *event {
        Event::Paid { reason, .. } => Some(reason),
        _ => None,
    });
    assert_eq!(worded(reasons, kind, Words::purpose), kinds("Reason"));
}

#[test]
fn every_effect_has_words() {
    let europe = with_every_effect();
    for tell in [Words::effect, Words::instructions] {
        let cards = europe.chance_cards();
        let told = worded(cards, |card| kind(europe[card].effect), tell);
        assert_eq!(told, kinds("Effect"));
    }
}

#[test]
fn a_printed_card_says_who_pays_whom() {
    let words = words(Language::English, NAMES);
    let (edition, mut checked) = (words.edition(), 0);
    for card in edition.chance_cards() {
        if let Effect::Cash { amount }
        | Effect::CashPerCargo { amount }
        | Effect::CashFromEach { amount } = edition[card].effect
        {
            let told = words.instructions(card);
            let verb = if amount.hp() < 0 { "Pay " } else { "Take " };
            assert!(told.starts_with(verb) && !told.contains('−'), "{told}");
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn no_two_spaces_of_europe_have_one_name() {
    let words = words(Language::English, NAMES);
    let spaces = words.edition().spaces();
    let mut places: Vec<_> = spaces.map(|space| words.place(space)).collect();
    places.sort();
    let twins: Vec<_> = places.windows(2).filter(|it| it[0] == it[1]).collect();
    assert!(twins.is_empty(), "{twins:?}");
    let brenner = words.edition().find_space("munchen-verona-1").unwrap();
    assert_eq!(
        words.place(brenner),
        "Munich\u{a0}1 · Milan\u{a0}4 · Zurich\u{a0}4"
    );
}

#[test]
fn every_ending_has_words() {
    let endings = [
        Ending::MarketEmpty,
        Ending::LastCardUnsold,
        Ending::Standstill,
        Ending::Agreed,
    ];
    assert_eq!(worded(endings, kind, Words::ending), kinds("Ending"));
}

fn first(wanted: &str) -> &'static Event {
    EVENTS.iter().find(|event| kind(event) == wanted).unwrap()
}

#[test]
fn with_two_dice_a_roll_is_the_die_that_was_kept() {
    let mut rules = Rules::default();
    rules.two_dice = true;
    let one = words(Language::English, NAMES);
    let two = one.clone().with_rules(rules);
    assert!(
        one.sentence(first("rolled"))
            .unwrap()
            .starts_with("Jana rolls a ")
    );
    assert!(
        two.sentence(first("rolled"))
            .unwrap()
            .starts_with("Jana keeps the ")
    );
}

#[test]
fn a_headline_leaves_a_cards_story_out() {
    let (words, event) = (words(Language::English, NAMES), first("chance_drawn"));
    let Event::ChanceDrawn { card, .. } = *event else {
        unreachable!()
    };
    assert!(words.sentence(event).unwrap().contains(words.card(card)));
    assert!(!words.brief(event).unwrap().contains(words.card(card)));
}

/// The letters from left to right, as a browser lays a line out, less those that do not show.
fn on_screen(text: &str) -> String {
    let bidi = BidiInfo::new(text, Some(Level::ltr()));
    let line = bidi.reorder_line(&bidi.paragraphs[0], 0..text.len());
    line.replace(
        |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        "",
    )
}

#[test]
fn no_name_changes_the_order_of_the_sentence_around_it() {
    // Each name, and how it reads from the left.
    for (name, shown) in [
        ("דנה", "הנד"),
        ("ليلى", "ىليل"),
        ("דנה 2", "2 הנד"),
        ("\u{202e}Jan", "naJ"),
        ("\u{2069}\u{202e}Jan", "naJ"),
        ("\u{2067}דנה", "הנד"),
    ] {
        for language in Language::ALL {
            let (plain, turned) = (words(language, ["§"; 6]), words(language, [name; 6]));
            for event in EVENTS.iter().take(400) {
                let wanted = plain.sentence(event).map(|text| text.replace('§', shown));
                assert_eq!(turned.sentence(event).as_deref().map(on_screen), wanted);
            }
        }
    }
}

#[test]
fn a_list_of_names_keeps_its_order() {
    let list = Language::English.list(&["אב", "גד", "הו"]);
    assert_eq!(on_screen(&list), "בא, דג and וה");
}
