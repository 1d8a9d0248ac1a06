use serde::{Deserialize, Serialize};

use crate::input::{Node, Problem};

/// A name or a line in both languages. It is plain text, never markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    /// These words in Czech and in English.
    pub fn new(cs: impl Into<String>, en: impl Into<String>) -> Self {
        Self {
            cs: cs.into(),
            en: en.into(),
        }
    }

    /// Whether it has no words in either language.
    pub fn is_blank(&self) -> bool {
        self.cs.trim().is_empty() && self.en.trim().is_empty()
    }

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
