use kamionem::draft::{Contract, Draft, Effect};
use kamionem::{EffectKind, Photo, Text};
use kamionem_editor::{Column, Edit};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{editing, europe};

/// Any edit, also of things that are gone or never were.
fn any_edit() -> impl Strategy<Value = Edit> {
    let keys: Vec<_> = europe()
        .places
        .iter()
        .map(|place| place.key)
        .take(5)
        .collect();
    let texts = select(&["", "Praha", "par", "2 800", "x"][..]);
    let (places, at) = (
        [select(keys.clone()), select(keys)],
        [-200.0..200.0, -99.0..99.0],
    );
    (
        0..23,
        places,
        0..4_usize,
        at,
        texts,
        select(&Column::ALL[..]),
        any::<bool>(),
    )
        .prop_map(
            |(kind, [key, other], index, at, text, column, is)| match kind {
                0 => Edit::Name(Text::new(text, "")),
                1 => Edit::Photo(is.then(|| Photo::new("p".into(), at, [2.0, 1.0]))),
                2 => Edit::PhotoIsBoard(is),
                3 => Edit::AddPlace(at, is),
                4 => Edit::MovePlace(key, at),
                5 => Edit::NamePlace(key, Text::new(text, "")),
                6 => Edit::IsCity(key, is),
                7 => Edit::RemovePlace(key),
                8 => Edit::AddRoad([key, other]),
                9 => Edit::Spaces(index, index as u16),
                10 => Edit::ToggleYellow(index, 2),
                11 => Edit::Bend(index, vec![at]),
                12 => Edit::Ferry(index, is),
                13 => Edit::RemoveRoad(index),
                14 => Edit::AddContracts(vec![Contract::default(); index]),
                15 => Edit::ReplaceContracts(vec![Contract::default(); index]),
                16 => Edit::Type(index, column, text.into()),
                17 => Edit::Settle(index, column),
                18 => Edit::RemoveContract(index),
                19 => Edit::add_card(),
                20 => Edit::CardText(index, Text::new("", text)),
                21 => Edit::CardEffects(index, vec![Effect::new(EffectKind::GoBack, text); index]),
                _ => Edit::RemoveCard(index),
            },
        )
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(1989), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_undone_give_back_the_draft_and_redone_its_last_state(
        is_copy: bool,
        edits in proptest::collection::vec(any_edit(), 0..30),
    ) {
        let start = if is_copy { europe() } else { Draft::new("empty") };
        let mut history = editing(start.clone());
        let mut states = vec![start.clone()];
        for edit in edits {
            history.edit(edit);
            states.push(Draft::clone(history.draft()));
        }
        let end = states.last().unwrap();
        prop_assert!(end.check().map_or_else(|flaws| !flaws.is_empty(), |_| true));
        while history.can_undo() {
            history.undo();
            prop_assert!(states.contains(history.draft()));
        }
        prop_assert_eq!(&**history.draft(), &start);
        while history.can_redo() {
            history.redo();
        }
        prop_assert_eq!(&**history.draft(), end);
    }
}
