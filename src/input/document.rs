//! A JSON file.

use std::{borrow::Cow, cell::RefCell};

use serde_json::Value;

use super::{
    InputError, Node, Problem,
    encoding::decode,
    node::Faults,
    strict::{self, Items, LongList},
};

/// The text of a JSON file, yet to be parsed.
pub(crate) struct Document<'a>(Cow<'a, str>);

impl<'a> Document<'a> {
    /// Decodes a file of at most `limit` bytes.
    pub fn new(bytes: &'a [u8], limit: usize) -> Result<Self, InputError> {
        let text = if bytes.len() > limit {
            Err(Problem::TooLarge { limit })
        } else {
            decode(bytes)
        };
        text.map(Self)
            .map_err(|problem| InputError::at("", problem))
    }

    /// All of it.
    pub fn value(&self) -> Result<Value, InputError> {
        self.parse(None)
    }

    /// All but the items of the top-level list `name`, each of which is `null` here.
    pub fn outline(&self, name: &str) -> Result<Value, InputError> {
        self.parse(Some(LongList {
            name,
            items: Items::Skipped,
        }))
    }

    /// Reads the items of the top-level list `name`, holding one of them as JSON at a time.
    ///
    /// As a tree, a long record would take twenty times the size of its file. WebAssembly's memory
    /// would grow to that in thousands of steps, each dearer than the last, and never shrink.
    pub fn read_items<T>(
        &self,
        name: &str,
        reader: impl Fn(Node) -> Option<T>,
    ) -> Result<Vec<T>, InputError> {
        let (faults, items) = (Faults::default(), RefCell::new(Vec::new()));
        let on_item = |index, item: &Value| {
            items
                .borrow_mut()
                .extend(faults.read_item(name, index, item, &reader));
        };
        self.parse(Some(LongList {
            name,
            items: Items::ShownTo(&on_item),
        }))?;
        faults.or(items.into_inner())
    }

    fn parse(&self, long_list: Option<LongList>) -> Result<Value, InputError> {
        // Editors and clipboards leave marks and padding at either end.
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\0' | '\u{1a}');
        let parsed = match self
            .0
            .trim_start_matches('\u{feff}')
            .trim_end_matches(is_padding)
        {
            "" => Err(Problem::Empty),
            text => strict::parse(text, long_list),
        };
        parsed.map_err(|problem| InputError::at("", problem))
    }
}
