//! The same functions in the language that the shell last set, for code that is not handed one.

#![allow(dead_code, unused_imports, unused_macros)]

use std::cell::Cell;

use kamionem::{Problem, RuleError};

pub use super::{FluentValue, Language};

macro_rules! t {
    ($($arguments:tt)*) => {
        $crate::services::language::t!($crate::services::language::ambient::language(), $($arguments)*)
    };
}
pub(crate) use t;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    CURRENT.get()
}

pub fn set_language(language: Language) {
    CURRENT.set(language);
}

pub fn translate(key: &str, arguments: &[(&'static str, FluentValue)]) -> String {
    language().translate(key, arguments)
}

pub fn number(value: impl Into<i64>) -> String {
    language().number(value)
}

pub fn money(amount: impl Into<i64>) -> String {
    language().money(amount)
}

pub fn signed_money(amount: impl Into<i64>) -> String {
    language().signed_money(amount)
}

pub fn list(items: &[impl AsRef<str>]) -> String {
    language().list(items)
}

pub fn date_and_time(milliseconds: f64) -> String {
    language().date_and_time(milliseconds)
}

pub fn refusal(error: RuleError) -> String {
    language().refusal(error)
}

pub fn problem(problem: &Problem) -> String {
    language().problem(problem)
}
