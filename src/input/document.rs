//! From the bytes of a file to a JSON value.

use std::{borrow::Cow, cell::Cell, fmt};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{InputError, Problem};

/// The deepest of our formats nests seven levels.
const MAX_DEPTH: usize = 16;
/// The longest record of the largest edition holds about two million. A value takes far more
/// memory than its few bytes in a file, so the limit on bytes is not enough.
const MAX_VALUES: usize = 2_500_000;

/// Parses a file of at most `limit` bytes, in UTF-8 or UTF-16, with or without a byte-order mark.
pub(crate) fn parse(bytes: &[u8], limit: usize) -> Result<Value, InputError> {
    let parsed = if bytes.len() > limit {
        Err(Problem::TooLarge { limit })
    } else {
        decode(bytes).and_then(|text| parse_text(&text))
    };
    parsed.map_err(|problem| InputError::at("", problem))
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    // JSON starts with an ASCII character, so a zero byte gives away UTF-16 without a mark.
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
            let (good, _) = bytes.split_at(error.valid_up_to());
            undecodable(&String::from_utf8_lossy(good), error.error_len().is_none())
        }),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Problem> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|error| {
            let is_first_half = error.unpaired_surrogate() < 0xDC00;
            let is_last = text.encode_utf16().count() + 1 == pairs.len();
            undecodable(&text, is_first_half && is_last)
        })?);
    }
    if odd_byte.is_empty() {
        Ok(Cow::Owned(text))
    } else {
        Err(undecodable(&text, true))
    }
}

fn undecodable(before: &str, ends_within_a_character: bool) -> Problem {
    let line = before.split('\n').count();
    if ends_within_a_character {
        let column = before.rsplit('\n').next().map_or(0, str::len);
        Problem::CutOff { line, column }
    } else {
        Problem::NotText { line }
    }
}

fn parse_text(text: &str) -> Result<Value, Problem> {
    // Editors and clipboards leave marks and padding at either end.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\0' | '\u{1a}');
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(is_padding);
    if text.is_empty() {
        return Err(Problem::Empty);
    }
    let (refusal, values) = (Cell::new(None), Cell::new(0));
    let mut json = serde_json::Deserializer::from_str(text);
    Strict {
        depth: 0,
        values: &values,
        refusal: &refusal,
    }
    .deserialize(&mut json)
    .and_then(|value| json.end().map(|()| value))
    .map_err(|error| {
        let (line, column) = (error.line(), error.column());
        match refusal.take() {
            Some(Refusal::TooDeep) => Problem::TooDeep {
                limit: MAX_DEPTH,
                line,
                column,
            },
            Some(Refusal::TooManyValues) => Problem::TooManyValues { limit: MAX_VALUES },
            Some(Refusal::Repeated(name)) => Problem::RepeatedField { name, line },
            None if error.is_eof() => Problem::CutOff { line, column },
            None => Problem::Syntax { line, column },
        }
    })
}

enum Refusal {
    TooDeep,
    TooManyValues,
    Repeated(String),
}

/// Builds a [`Value`] as `serde_json` would, but limits its size and never drops a repeated field.
#[derive(Clone, Copy)]
struct Strict<'a> {
    depth: usize,
    values: &'a Cell<usize>,
    refusal: &'a Cell<Option<Refusal>>,
}

impl Strict<'_> {
    fn refuse<E: de::Error>(self, refusal: Refusal) -> E {
        self.refusal.set(Some(refusal));
        E::custom("refused")
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(self.refuse(Refusal::TooDeep));
        }
        Ok(Self {
            depth: self.depth + 1,
            ..self
        })
    }
}

impl<'de> DeserializeSeed<'de> for Strict<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        if self.values.replace(self.values.get() + 1) == MAX_VALUES {
            return Err(self.refuse(Refusal::TooManyValues));
        }
        json.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($scalar:ty)),*) => {$(
        fn $method<E>(self, scalar: $scalar) -> Result<Value, E> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Strict<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    visit_scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(inner)? {
            list.push(item);
        }
        Ok(Value::Array(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let inner = self.deeper()?;
        let mut object = Map::new();
        while let Some(name) = fields.next_key::<String>()? {
            if object.contains_key(&name) {
                return Err(self.refuse(Refusal::Repeated(name)));
            }
            object.insert(name, fields.next_value_seed(inner)?);
        }
        Ok(Value::Object(object))
    }
}
