//! Text in the player's language, from the Fluent files in `locales/`.
//!
//! The language lives in a thread-local, so [`t!`] needs no hook. The frame mounts the screen
//! anew when the language changes.

mod errors;
mod format;
#[cfg(test)]
mod tests;

use std::cell::{Cell, OnceCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

pub use errors::{problem, refusal};
pub use fluent_bundle::FluentValue;
pub use format::{date_and_time, list, money, number, signed_money};

/// The message with this key as a `String`: `t!("round", number = 3)`.
///
/// Arguments are strings or whole numbers. Numbers choose plural forms and are grouped.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::translate(
            $key,
            &[$((stringify!($name), $crate::i18n::FluentValue::from($value))),*],
        )
    };
}
pub(crate) use t;

/// A language that the page speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "cs")]
    Czech,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Czech, Self::English];

    /// The ISO 639-1 code, as editions and `<html lang>` have it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Czech => "cs",
            Self::English => "en",
        }
    }

    /// What the language calls itself.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::Czech => "Čeština",
            Self::English => "English",
        }
    }

    /// The first of a browser's language tags that the page can serve. Slovaks read Czech.
    pub fn best_for(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter()
            .find_map(|tag| match tag.split('-').next() {
                Some("cs" | "sk") => Some(Self::Czech),
                Some("en") => Some(Self::English),
                _ => None,
            })
            .unwrap_or(Self::English)
    }

    fn source(self) -> &'static str {
        match self {
            Self::Czech => include_str!(concat!(env!("OUT_DIR"), "/cs.ftl")),
            Self::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        }
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(vec![self.code().parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(whole) => Some(number(whole.value as i64)),
            _ => None,
        }));
        // The tests reject a file with faults; here its sound messages are better than none.
        let resource =
            FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
    /// By language, each parsed when it is first spoken.
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] =
        const { [OnceCell::new(), OnceCell::new()] };
}

/// The language in use.
pub fn language() -> Language {
    CURRENT.get()
}

/// Changes the language of all text made from now on.
pub fn set_language(language: Language) {
    CURRENT.set(language);
}

/// What [`t!`] calls. An unknown key stands for itself.
pub fn translate(key: &str, arguments: &[(&'static str, FluentValue)]) -> String {
    BUNDLES.with(|bundles| {
        let bundle = bundles[language() as usize].get_or_init(|| language().bundle());
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new())
            .into_owned()
    })
}
