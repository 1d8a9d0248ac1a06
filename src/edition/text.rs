use serde::Serialize;

use crate::input::{Node, Problem};

/// A name or a line in both languages. It is plain text, never markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Text {
    /// In Czech.
    pub cs: String,
    /// In English.
    pub en: String,
}

impl Text {
    const MAX_LENGTH: usize = 1000;

    /// Reads `{ cs, en }`. One language alone, or a bare string, serves for both.
    pub(super) fn read(node: Node) -> Option<Self> {
        let words = |node: Node| node.string(Self::MAX_LENGTH).map(str::to_owned);
        let [cs, en] = if node.value().is_object() {
            let mut fields = node.fields()?;
            let both = ["cs", "en"]
                .map(|language| fields.optional(language).map_or(Some(String::new()), words));
            fields.finish();
            both
        } else {
            [words(node), Some(String::new())]
        };
        let (cs, en) = match [cs?, en?].map(|words| (!words.trim().is_empty()).then_some(words)) {
            [Some(cs), Some(en)] => (cs, en),
            [Some(only), None] | [None, Some(only)] => (only.clone(), only),
            [None, None] => return node.fail(Problem::NoText),
        };
        Some(Self { cs, en })
    }
}
