//! Walking a JSON value while collecting its faults.
//!
//! A reader returns `None` only after it has reported a fault. To list them all, read every
//! field first and apply `?` last.

use std::{cell::RefCell, fmt, ops::RangeInclusive};

use serde_json::{Map, Value};

use super::{InputError, Problem, Shape};

/// Runs `reader` on `value`, and succeeds only if it reported nothing.
pub(crate) fn read<T>(
    value: &Value,
    reader: impl FnOnce(Node) -> Option<T>,
) -> Result<T, InputError> {
    let faults = Faults::default();
    let result = reader(Node {
        value,
        path: Path::Root,
        faults: &faults,
    });
    faults
        .or(result)?
        .ok_or_else(|| InputError::at("", Problem::Missing))
}

/// What has been reported so far.
#[derive(Default)]
pub(super) struct Faults(RefCell<Option<InputError>>);

impl Faults {
    /// Runs `reader` on the `value` that stands at `index` of the top-level list `name`.
    pub fn read_item<T>(
        &self,
        name: &str,
        index: usize,
        value: &Value,
        reader: impl FnOnce(Node) -> Option<T>,
    ) -> Option<T> {
        reader(Node {
            value,
            path: Path::Item(&Path::Field(&Path::Root, name), index),
            faults: self,
        })
    }

    /// The faults, or else `result`.
    pub fn or<T>(self, result: T) -> Result<T, InputError> {
        self.0.into_inner().map_or(Ok(result), Err)
    }
}

/// A chain of borrows, so that a path costs nothing until a fault needs it.
#[derive(Clone, Copy)]
enum Path<'a> {
    Root,
    Field(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Field(Self::Root, name) => f.write_str(&quotable(name)),
            Self::Field(parent, name) => write!(f, "{parent}.{}", quotable(name)),
            Self::Item(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}

/// Enough of a foreign text to recognise it in a message.
fn quotable(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A JSON value that knows where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    value: &'a Value,
    path: Path<'a>,
    faults: &'a Faults,
}

impl<'a> Node<'a> {
    pub fn value(&self) -> &'a Value {
        self.value
    }

    pub fn report(&self, problem: Problem) {
        let path = self.path.to_string();
        match &mut *self.faults.0.borrow_mut() {
            Some(error) => error.add(path, problem),
            none => *none = Some(InputError::at(path, problem)),
        }
    }

    pub fn fail<T>(&self, problem: Problem) -> Option<T> {
        self.report(problem);
        None
    }

    /// The field `name`, or `null` in its place.
    pub fn field<'b>(&'b self, name: &'b str) -> Node<'b> {
        Node {
            value: &self.value[name],
            path: Path::Field(&self.path, name),
            faults: self.faults,
        }
    }

    /// The item at `index`, or `null` in its place.
    pub fn item(&self, index: usize) -> Node<'_> {
        Node {
            value: &self.value[index],
            path: Path::Item(&self.path, index),
            faults: self.faults,
        }
    }

    fn expect<T>(&self, found: Option<T>, shape: Shape) -> Option<T> {
        found.or_else(|| self.fail(Problem::Expected(shape)))
    }

    pub fn boolean(&self) -> Option<bool> {
        self.expect(self.value.as_bool(), Shape::Boolean)
    }

    pub fn string(&self, limit: usize) -> Option<&'a str> {
        let text = self.expect(self.value.as_str(), Shape::String)?;
        if text.chars().nth(limit).is_some() {
            return self.fail(Problem::TooLong { limit });
        }
        Some(text)
    }

    /// A number within `-limit..=limit`, rounded to nine decimals.
    ///
    /// With more digits than that, `serde_json` may not read back the number that it wrote.
    pub fn number(&self, limit: u8) -> Option<f64> {
        let number = self.expect(self.value.as_f64(), Shape::Number)?;
        if number.abs() > f64::from(limit) {
            return self.fail(Problem::OutOfRange {
                min: -i64::from(limit),
                max: limit.into(),
            });
        }
        Some((number * 1e9).round() / 1e9)
    }

    /// A whole number, however it is spelt: `3`, `3.0` and `3e0` are the same in JSON.
    pub fn whole<T: TryFrom<i64>>(&self, range: RangeInclusive<i64>) -> Option<T> {
        let number = self.value.as_f64().filter(|number| number.fract() == 0.0);
        // The cast saturates, and every range lies well within what an `f64` holds exactly.
        let number = self.expect(number, Shape::WholeNumber)? as i64;
        let (min, max) = (*range.start(), *range.end());
        let fitting = T::try_from(number).ok().filter(|_| range.contains(&number));
        fitting.or_else(|| self.fail(Problem::OutOfRange { min, max }))
    }

    /// A version number up to the one that this release knows.
    pub fn version(&self, known: u32) -> Option<u32> {
        match self.whole(1..=u32::MAX.into())? {
            found if found > known => self.fail(Problem::Newer { found, known }),
            found => Some(found),
        }
    }

    /// The position of this string among `choices`.
    pub fn position_in(&self, choices: &[&'static str]) -> Option<usize> {
        let found = self.expect(self.value.as_str(), Shape::String)?;
        choices
            .iter()
            .position(|choice| *choice == found)
            .or_else(|| {
                self.fail(Problem::NotOneOf {
                    found: quotable(found),
                    choices: choices.to_vec(),
                })
            })
    }

    /// The one of `choices` that this string names.
    pub fn choice<T: Copy, const N: usize>(&self, choices: [(&'static str, T); N]) -> Option<T> {
        let position = self.position_in(&choices.map(|(name, _)| name))?;
        Some(choices[position].1)
    }

    /// The items of a list whose length lies in `length`.
    pub fn items(&self, length: RangeInclusive<usize>) -> Option<impl Iterator<Item = Node<'_>>> {
        let found = self.expect(self.value.as_array(), Shape::List)?.len();
        let (least, limit) = length.into_inner();
        if found < least {
            return self.fail(Problem::TooFew { found, least });
        }
        if found > limit {
            return self.fail(Problem::TooMany { found, limit });
        }
        Some((0..found).map(|index| self.item(index)))
    }

    /// Reads every item, also those after a faulty one.
    pub fn list<T>(
        &self,
        length: RangeInclusive<usize>,
        mut reader: impl FnMut(Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut list = Some(Vec::new());
        for item in self.items(length)? {
            match (reader(item), &mut list) {
                (Some(value), Some(list)) => list.push(value),
                _ => list = None,
            }
        }
        list
    }

    /// Opens an object. End with [`Fields::finish`], which reports the fields nobody asked for.
    pub fn fields(self) -> Option<Fields<'a>> {
        let object = self.expect(self.value.as_object(), Shape::Object)?;
        Some(Fields {
            node: self,
            object,
            known: Vec::new(),
        })
    }
}

/// An object being read.
pub(crate) struct Fields<'a> {
    node: Node<'a>,
    object: &'a Map<String, Value>,
    known: Vec<&'static str>,
}

impl Fields<'_> {
    /// A field that may be left out or `null`.
    pub fn optional(&mut self, name: &'static str) -> Option<Node<'_>> {
        self.known.push(name);
        Some(self.node.field(name)).filter(|field| !field.value.is_null())
    }

    pub fn required(&mut self, name: &'static str) -> Option<Node<'_>> {
        self.known.push(name);
        let field = self.node.field(name);
        if self.object.contains_key(name) {
            Some(field)
        } else {
            field.fail(Problem::Missing)
        }
    }

    pub fn finish(self) {
        for name in self.object.keys() {
            if !self.known.contains(&name.as_str()) {
                self.node.field(name).report(Problem::UnknownField {
                    known: self.known.clone(),
                });
            }
        }
    }
}
