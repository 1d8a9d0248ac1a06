use kamionem::{Edition, draft::Draft};
use proptest::prelude::*;

use crate::support::arbitrary::{any_game, seeded};

fn through_a_stored_draft(edition: &Edition) -> Edition {
    let stored = serde_json::to_string(&Draft::from(edition)).unwrap();
    serde_json::from_str::<Draft>(&stored)
        .unwrap()
        .check()
        .unwrap()
}

#[test]
fn the_built_in_editions_go_through_a_draft_unchanged() {
    for edition in Edition::built_in() {
        assert_eq!(through_a_stored_draft(&edition), *edition);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_edition_goes_through_a_draft_unchanged(case in any_game()) {
        let edition = Edition::from_json(&case.setup["edition"]).unwrap();
        prop_assert_eq!(through_a_stored_draft(&edition), edition);
    }
}
