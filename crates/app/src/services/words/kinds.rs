//! For tests: every kind of event, effect and so on that the engine has.
//!
//! Its enums are not exhaustive, so the compiler cannot tell when one grows. Its TypeScript types
//! can, since a test of its own keeps them current.

use std::collections::BTreeSet;

use serde::Serialize;

const TYPES: &str = include_str!("../../../../js/package/types.d.ts");

/// The members of a union: its strings, or its objects' `type`s.
pub fn kinds(union: &str) -> BTreeSet<String> {
    let (_, rest) = TYPES.split_once(&format!("export type {union} =")).unwrap();
    let members = rest.split(";\n").next().unwrap();
    let quoted = members.split('"').skip(1).step_by(2);
    quoted
        .filter(|&word| word != "type")
        .map(String::from)
        .collect()
}

/// Which member of its union a value is.
pub fn kind(value: impl Serialize) -> String {
    let json = serde_json::to_value(value).unwrap();
    json.get("type").unwrap_or(&json).as_str().unwrap().into()
}
