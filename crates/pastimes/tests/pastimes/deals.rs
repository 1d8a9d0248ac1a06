use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use kamionem::{Dice, Edition, Game, Level, Seat, Setup, Style};
use kamionem_pastimes::deal::{Challenge, Date, Deal, LONGEST_CODE, LinkError, fingerprint};
use kamionem_pastimes::hindsight::{decisions, played_by, worst_decision};
use serde_json::{Value, json};

use super::finished;

/// A link as the first release with links made it.
const OLD_LINK: &str = "eNp1kMFqAzEMRP9F54XuloaCCbkUeugvlB5kW-maemUj24Ww7L9XTgNJDjlq5snWzApuJvcDBvB52o3WWhjgmGTBCmYagHEhNff28IGM-yd7UL-4JKq-7KZx1Ilqy2BW8MF1FnNWhnyoIbHO1CRlUmlG9kWFjKWQVyGJJwHDLcYBcsQTifqfK7gUU1MH5My5tORWr-jlKNiGG_RbiPgOBu45IjxYsLHRPT-j-Fv6awBpkco53H9LZU5Se0WBldH0OQWu70GK9lWlkfahz5B_0_h984ixqPiLEpBrr4dPNegHW29O45nXbfsDNA5-QA";

fn day(date: &str) -> Deal {
    Deal::of_day(Date::parse(date).unwrap())
}

fn start(deal: &Deal) -> Game {
    deal.start(|_| "Jana".into())
}

fn family_game(change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = Setup::new(["<b>Jana</b>", "Petr", "Robot"]);
    (setup.seed, setup.players[2].computer) = (Some(7), Some(Level::Hard));
    change(&mut setup);
    finished(Game::new(setup).unwrap(), Level::Easy)
}

fn edited(code: &str, change: impl FnOnce(&mut Value)) -> String {
    let text = miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64.decode(code).unwrap()).unwrap();
    let mut json = serde_json::from_slice(&text).unwrap();
    change(&mut json);
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(
        json.to_string().as_bytes(),
        6,
    ))
}

#[test]
fn a_date_has_the_deal_that_it_always_had() {
    assert_eq!(
        ["2026-12-29", "2026-12-30"].map(|date| day(date).check()),
        ["9354c316", "80910269"]
    );
}

#[test]
fn only_days_of_the_calendar_are_dates() {
    for text in [
        "2026-02-29",
        "2026-13-01",
        "2026-1-1",
        "+026-01-01",
        "0000-01-01",
        "2026-01-01x",
        "2026-01-0é",
        "",
    ] {
        assert_eq!(Date::parse(text), None, "{text}");
    }
    let before = ["2024-03-01", "2027-01-01", "2026-12-29"]
        .map(|date| Date::parse(date).unwrap().day_before().to_string());
    assert_eq!(before, ["2024-02-29", "2026-12-31", "2026-12-28"]);
}

#[test]
fn a_challenge_deals_what_its_game_had_whatever_that_was() {
    let mut own = json!(*Edition::europe());
    own["id"] = json!("attic");
    let games = [
        family_game(|_| {}),
        family_game(|setup| setup.dice = Dice::Table),
        family_game(|setup| setup.contract_order = Some(Edition::europe().contracts().collect())),
        family_game(|setup| setup.edition = Some(Edition::from_json(&own).unwrap().into())),
    ];
    for game in games {
        let sent = Challenge::of(&game, Seat::FIRST);
        let received = Challenge::read(&sent.code().unwrap()).unwrap();
        assert_eq!((&received, &*received.sender.name), (&sent, "<b>Jana</b>"));
        let dealt = start(&received.deal);
        assert_eq!(fingerprint(&dealt), fingerprint(&game));
        let drivers: Vec<_> = dealt
            .players()
            .iter()
            .map(|player| player.computer)
            .collect();
        assert_eq!(drivers, [None, Some(Level::Normal), Some(Level::Hard)]);
    }
}

#[test]
fn an_old_link_deals_the_same_cards() {
    let deal = Challenge::read(OLD_LINK).unwrap().deal;
    assert_eq!(
        fingerprint(&start(&deal)),
        fingerprint(&family_game(|_| {}))
    );
}

#[test]
fn a_link_that_deals_nothing_says_why() {
    let bomb = BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(
        &vec![b' '; 5 << 20],
        1,
    ));
    for (code, error) in [
        ("A".repeat(LONGEST_CODE + 1), LinkError::TooLong),
        (bomb, LinkError::Damaged),
        (
            edited(OLD_LINK, |all| all["setup"] = json!("x")),
            LinkError::Damaged,
        ),
        (
            edited(OLD_LINK, |all| all["setup"]["seed"] = Value::Null),
            LinkError::Damaged,
        ),
        (
            edited(OLD_LINK, |all| all["format"] = json!(2)),
            LinkError::Newer,
        ),
        (
            edited(OLD_LINK, |all| all["setup"]["edition"] = json!("mars")),
            LinkError::Newer,
        ),
        (
            edited(OLD_LINK, |all| {
                all["setup"]["edition"] = json!("czechoslovakia");
            }),
            LinkError::Changed,
        ),
    ] {
        assert_eq!(Challenge::read(&code), Err(error));
    }
    for length in 0..OLD_LINK.len() {
        assert_eq!(
            Challenge::read(&OLD_LINK[..length]),
            Err(LinkError::Damaged)
        );
    }
}

#[test]
fn a_level_does_the_same_from_a_seat_whatever_was_played_there() {
    let deal = day("2026-12-29");
    let outcome =
        |game: &Game| played_by(game, deal.seat(), Level::Normal, |_| Style::Even).unwrap();
    assert_eq!(
        outcome(&start(&deal)),
        outcome(&finished(start(&deal), Level::Easy))
    );
}

#[test]
fn the_worst_decision_is_one_where_the_player_parted_from_hard() {
    let deal = day("2026-12-29");
    let mut game = start(&deal);
    // The player buys the first card at its highest price, and then drives well.
    while game.view(None).turn() != deal.seat() || game.view(None).market().is_empty() {
        let seat = game.to_act().first().unwrap();
        game.apply(seat, *game.legal_actions(seat).last().unwrap())
            .unwrap();
    }
    let (entries, contract) = (game.history().len(), game.view(None).market()[0]);
    game.apply(
        deal.seat(),
        kamionem::Action::Open {
            contract,
            step: kamionem::Step::LAST,
        },
    )
    .unwrap();
    game.finish().unwrap();

    assert!(
        decisions(game.clone(), deal.seat()).any(|it| it.entries == entries && it.is_parting())
    );
    let worst = worst_decision(game, deal.seat()).last().flatten().unwrap();
    assert_eq!(worst.decision.entries, entries);
}
