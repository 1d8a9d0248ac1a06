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
        let words = |node: Node| {
            let text = node.string(Self::MAX_LENGTH)?;
            (!text.trim().is_empty()).then(|| text.to_owned())
        };
        let (cs, en) = if node.value().is_string() {
            (words(node), None)
        } else if !node.value().is_object() {
            (None, None)
        } else {
            let mut fields = node.fields()?;
            let both = (
                fields.optional("cs").and_then(words),
                fields.optional("en").and_then(words),
            );
            fields.finish();
            both
        };
        match (cs, en) {
            (Some(cs), Some(en)) => Some(Self { cs, en }),
            (Some(only), None) | (None, Some(only)) => Some(Self {
                cs: only.clone(),
                en: only,
            }),
            (None, None) => node.fail(Problem::NoText),
        }
    }
}
