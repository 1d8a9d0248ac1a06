use kamionem::{Action, Entry, Event, Game, Seat};
use proptest::{prelude::*, sample::Index};

use crate::support::{
    arbitrary::{any_game, seeded},
    look_alike,
    playthrough::Playthrough,
};

/// The entries after the first `kept` must show no card, no roll and no choice of anyone else.
fn assert_nothing_came_to_light(game: &Game, kept: usize, undoer: Seat) {
    for (index, moment) in game.history().enumerate().skip(kept) {
        let Entry::Action { seat, action, .. } = moment.entry else {
            panic!("only actions are undone");
        };
        if seat != undoer {
            assert_eq!(game.at(index).view(Some(seat)).legal_actions(), [action]);
        }
        for event in moment.events {
            let is_news = match event {
                Event::Rolled { .. } => !matches!(action, Action::Die { .. }),
                Event::RolledTwo { .. }
                | Event::Dealt
                | Event::CardShown { .. }
                | Event::ChanceDrawn { .. } => true,
                _ => false,
            };
            assert!(!is_news, "{event:?} was undone");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_loaded_game_is_the_saved_one_down_to_the_dice_to_come(case in any_game(), actions in 0..300_usize) {
        let original = case.play().skip(actions);
        let save = original.game.save();
        let game = Game::load(&save).unwrap();
        prop_assert_eq!(&game.save(), &save);
        prop_assert!(look_alike(&game, &original.game));
        let loaded = Playthrough { game, whim: original.whim.clone() };
        prop_assert_eq!(loaded.finish(), original.finish());
    }

    #[test]
    fn taking_back_restores_the_position_and_what_was_to_come(case in any_game(), point: Index) {
        let whole = case.play().finish();
        let entries = point.index(whole.history().len());
        let then = case.play().skip(entries);
        let mut game = whole.clone();
        prop_assert!(game.take_back(entries));
        prop_assert_eq!(game.state(), then.game.state());
        prop_assert_eq!(&whole.at(entries), &then.game);
        prop_assert_eq!(game.history().len(), entries + 1);
        prop_assert_eq!((game.can_undo(), game.can_redo()), (None, None));

        let again = Playthrough { game, whim: then.whim }.finish();
        prop_assert_eq!(again.events(), whole.events());
        prop_assert_eq!(Game::load(again.save()).unwrap(), again);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_reveals_nothing_and_redo_restores_everything(case in any_game()) {
        case.play().each_position(|game, whim| {
            if !whim.one_in(4) {
                return;
            }
            let (mut undone, mut steps) = (game.clone(), Vec::new());
            while let Some(seat) = undone.can_undo() {
                steps.push(undone.clone());
                assert!(undone.undo());
                assert_eq!(Some(seat), game.can_undo());
                let kept = undone.history().len();
                assert_nothing_came_to_light(game, kept, seat);
                assert_eq!(undone.state(), game.at(kept).state());
            }
            assert!(!undone.undo());
            while let Some(expected) = steps.pop() {
                assert!(undone.redo());
                assert_eq!(undone, expected);
            }
            assert!(!undone.redo());
            assert_eq!(&undone, game);
        });
    }
}
