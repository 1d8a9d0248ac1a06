//! Each finished game counts once, whatever becomes of it.

use kamionem::{Game, Level, Seat};
use kamionem_pastimes::book::{Join, Scoresheet};
use kamionem_pastimes::puzzle::Mastery;
use kamionem_store::{Failure, Marks};

use crate::support::*;

#[track_caller]
fn only_sheet(store: &Tab) -> Scoresheet {
    let [sheet] = store.book().unwrap().sheets.try_into().unwrap();
    sheet
}

#[test]
fn a_game_stays_in_the_book_with_its_marks_after_it_is_erased() {
    let store = Memory::new(1).open();
    let (hinted, copy) = (
        store.add_game(&game(1, 1), &deal("1989-11-17")),
        store.add_game(&game(2, 1), &replayed()),
    );
    add(&store, &game(3, 1));
    store.mark_hinted(hinted).unwrap();
    save(&store, hinted, &finished(game(1, 1)));
    save(&store, copy, &finished(game(2, 1)));
    erase(&store, &ids(&store)).unwrap();

    let sheets = store.book().unwrap().sheets;
    let mut marks: Vec<_> = (sheets
        .iter()
        .map(|it| (it.deal.as_deref(), it.hinted, it.taken_back)))
    .collect();
    marks.sort();
    assert_eq!(
        marks,
        [(None, false, true), (Some("1989-11-17"), true, false)]
    );
}

#[test]
fn emptying_the_bin_while_a_write_fails_costs_the_book_no_game() {
    let device = Memory::new(1);
    let games = [1, 2, 3].map(|seed| add(&device.open(), &finished(game(seed, 2))));
    (games.iter()).for_each(|&id| device.open().set_deleted(id, true).unwrap());
    device
        .state()
        .texts
        .retain(|key, _| !key.starts_with("record."));
    for write in 0..30 {
        for mishap in [
            Mishap::Stops(write),
            Mishap::WriteFails(write, Failure::Full),
        ] {
            let device = device.copy();
            let store = device.open();
            device.fill();
            device.suffer(Some(mishap));
            let erased = store.erase_games(&games);
            let found = Snapshot::of(&device);
            assert_eq!(
                (found.book.sheets.len(), found.games.is_empty()),
                (3, erased.is_ok())
            );
        }
    }
}

#[test]
fn a_game_that_is_taken_back_and_finished_again_counts_once_also_after_an_older_backup() {
    for is_erased in [false, true] {
        let device = Memory::new(1);
        let (store, first) = (device.open(), finished(game(1, 6)));
        let id = add(&store, &first);
        let older = back_up(&store);
        device.state().time = 1;
        let second = finished(played(taken_back(first, 3), 4, 9));
        save(&store, id, &second);
        if is_erased {
            erase(&store, &[id]).unwrap();
        }
        assert_eq!(restore(&store, &older).games, usize::from(is_erased));

        let other = Memory::new(2).open();
        restore(&other, &older);
        restore(&other, &back_up(&store));
        for store in [store, other] {
            let sheets = store.book().unwrap().sheets;
            assert_eq!(
                (sheets.len(), sheets[0].taken_back, ids(&store).len()),
                (1, true, 1)
            );
        }
    }
}

#[test]
fn a_game_that_is_taken_back_stays_in_the_book_though_its_scoresheet_was_never_stored() {
    let device = Memory::new(1);
    let id = add(&device.open(), &finished(game(1, 2)));
    device
        .state()
        .texts
        .retain(|key, _| !key.starts_with("record."));
    save(&device.open(), id, &taken_back(finished(game(1, 2)), 1));
    assert_eq!(device.open().book().unwrap().sheets.len(), 1);
}

#[test]
fn a_game_that_is_imported_after_it_was_erased_counts_once_and_is_found_from_the_book() {
    let store = Memory::new(1).open();
    erase(&store, &[add(&store, &finished(game(1, 2)))]).unwrap();
    let id = imported(&store, &finished(game(1, 2)));
    let games: Vec<_> = (store.book().unwrap().sheets.into_iter().map(|it| it.game)).collect();
    assert_eq!(games, [id.to_string()]);
}

#[test]
fn two_spellings_are_joined_and_stay_parted_after_an_older_backup() {
    let store = Memory::new(1).open();
    let join = Join {
        other: "Jirka".into(),
        kept: "Jiří".into(),
    };
    store.set_joined(&join, true).unwrap();
    let older = back_up(&store);
    assert_eq!(store.book().unwrap().joins, std::slice::from_ref(&join));
    store.set_joined(&join, false).unwrap();
    restore(&store, &older);
    assert_eq!(store.book().unwrap().joins, []);
}

#[test]
fn a_removed_entry_comes_back_only_when_it_is_put_back() {
    let (store, game) = (Memory::new(1).open(), finished(game(1, 2)));
    let id = add(&store, &game);
    let (older, sheet) = (back_up(&store), only_sheet(&store));
    store.set_removed(&sheet, true).unwrap();
    let other = Memory::new(2).open();
    restore(&other, &back_up(&store));
    erase(&store, &[id]).unwrap();
    imported(&store, &game);
    for store in [&store, &other] {
        restore(store, &older);
        assert!(only_sheet(store).removed);
    }
    store.set_removed(&only_sheet(&store), false).unwrap();
    restore(&store, &back_up(&other));
    assert!(!only_sheet(&store).removed);
}

#[test]
fn marks_travel_in_a_games_file_also_to_a_copy_that_lacked_them() {
    let marks = Marks {
        hinted: true,
        reseated: true,
        ..deal("1989-11-17")
    };
    let game = finished(game(1, 2));
    let file = marks.export(game.save());
    assert_eq!(Marks::default().export(game.save()), game.save());
    assert_eq!(Game::load(&file).as_ref(), Ok(&game));

    for has_copy in [false, true] {
        let store = Memory::new(1).open();
        if has_copy {
            imported(&store, &game);
            assert!(!only_sheet(&store).hinted);
        }
        let id = store.import_game(format!("\u{feff}{file}\r\n").as_bytes());
        assert_eq!(id, Ok(imported(&store, &game)));
        assert_eq!(store.marks(id.unwrap()).as_ref(), Ok(&marks));
        assert!(
            only_sheet(&store)
                .marks()
                .eq(["hinted", "reseated", "cut-short"])
        );
    }
}

#[test]
fn a_file_from_before_a_hint_washes_nothing_off_and_finishing_it_is_no_second_game() {
    let store = Memory::new(1).open();
    let id = add(&store, &game(1, 2));
    store.mark_hinted(id).unwrap();
    save(&store, id, &finished(game(1, 4)));
    let [copy, other] = [1, 2].map(|seed| imported(&store, &game(seed, 2)));
    let hinted = [copy, other].map(|id| store.marks(id).unwrap().hinted);
    assert_eq!(hinted, [true, false]);

    save(&store, copy, &finished(game(1, 3)));
    let sheets = store.book().unwrap().sheets;
    assert!(sheets[0].fingerprint.is_some() && sheets[0].fingerprint == sheets[1].fingerprint);
}

#[test]
fn a_backup_adds_its_marks_to_the_entry_of_an_erased_game() {
    let ([hinted, plain], game) = (
        [1, 2].map(|it| Memory::new(it).open()),
        finished(game(1, 2)),
    );
    let marks = Marks {
        hinted: true,
        ..Marks::default()
    };
    erase(&hinted, &[hinted.add_game(&game, &marks)]).unwrap();
    erase(&plain, &[add(&plain, &game)]).unwrap();
    restore(&plain, &back_up(&hinted));
    assert!(only_sheet(&plain).hinted);
}

#[test]
fn an_early_entry_learns_from_its_game_that_it_was_played_on_from_a_replay() {
    let device = Memory::new(1);
    device.open().add_game(&finished(game(1, 2)), &replayed());
    for text in device.state().texts.values_mut() {
        if text.contains("takenBack") {
            *text = text.replace(r#","replayed":true"#, "");
        }
    }
    assert!(only_sheet(&device.open()).replayed);
}

#[test]
fn a_game_and_a_replay_that_ends_alike_have_one_entry_which_is_the_games() {
    let game = finished(game(1, 2));
    for marks in [
        [Marks::default(), replayed()],
        [replayed(), Marks::default()],
    ] {
        for is_read_between in [false, true] {
            let store = Memory::new(1).open();
            for marks in &marks {
                store.add_game(&game, marks);
                if is_read_between {
                    only_sheet(&store);
                }
            }
            assert!(!only_sheet(&store).replayed, "{marks:?} {is_read_between}");
        }
    }
}

#[test]
fn a_backup_brings_an_erased_games_entry_in_place_of_a_replays_that_ended_alike() {
    let ([first, second], game) = (
        [1, 2].map(|it| Memory::new(it).open()),
        finished(game(1, 2)),
    );
    erase(&first, &[add(&first, &game)]).unwrap();
    second.add_game(&game, &replayed());
    let file = back_up(&first);
    assert_eq!(restore(&second, &file).sheets, 1);
    assert_eq!(restore(&second, &file).sheets, 0);
    assert!(!only_sheet(&second).replayed);
}

#[test]
fn a_replay_that_ends_like_its_erased_game_leaves_that_entry_alone() {
    let (store, game) = (Memory::new(1).open(), finished(game(1, 2)));
    erase(&store, &[add(&store, &game)]).unwrap();
    let entry = only_sheet(&store);
    store.add_game(&game, &Marks::default().of_replay());
    assert_eq!(only_sheet(&store), entry);
}

#[test]
fn a_truck_that_a_computer_drove_for_a_while_marks_the_game() {
    let (store, mut game) = (Memory::new(1).open(), game(1, 2));
    let id = add(&store, &game);
    for driver in [Some(Level::Hard), None] {
        game.set_computer(Seat::FIRST, driver).unwrap();
        save(&store, id, &game);
    }
    save(&store, id, &finished(game));
    assert!(only_sheet(&store).reseated);
}

#[test]
fn changing_drivers_after_the_end_changes_nothing_in_the_book() {
    let (device, mut game) = (Memory::new(1), finished(game(1, 2)));
    let store = device.open();
    let id = add(&store, &game);
    let entry = only_sheet(&store);
    device.state().time = 1;
    game.set_computer(Seat::FIRST, Some(Level::Hard)).unwrap();
    save(&store, id, &game);
    assert_eq!(only_sheet(&store), entry);
}

#[test]
fn what_came_of_a_puzzle_first_stands() {
    let store = Memory::new(1).open();
    let [solved, revealed] = [Mastery::Solved, Mastery::Revealed];
    for (id, mastery) in [
        ("a", solved),
        ("a", revealed),
        ("b", revealed),
        ("b", solved),
    ] {
        store.record_puzzle(id, mastery).unwrap();
    }
    let record = store.puzzle_record().unwrap();
    assert_eq!([record["a"], record["b"]], [solved, revealed]);
}
