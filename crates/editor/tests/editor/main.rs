//! The editor, through its public surface.

mod editing;
mod spreadsheets;
mod undoing;

use kamionem::Edition;
use kamionem::draft::Draft;
use kamionem_editor::History;

fn europe() -> Draft {
    Draft::from(&*Edition::europe())
}

fn editing(draft: Draft) -> History {
    History::new(draft, "mine".into())
}
