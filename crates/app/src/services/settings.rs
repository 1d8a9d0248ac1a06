//! The preferences of this device: language, theme, animation speed and sound.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::browser::{announce, media_matches, use_redraw_on};
use crate::services::language::ambient::{self, Language, t};
use crate::services::storage::local;

/// The event that asks the frame for the settings dialog.
pub const OPEN: &str = "kamionem:open-settings";
/// The number is the version: a release that changes a field's meaning takes a new key.
const KEY: &str = "settings.1";
const CHANGED: &str = "kamionem:settings";
const DARK_DEVICE: &str = "(prefers-color-scheme: dark)";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` until one is chosen: the browser's is used.
    pub language: Option<Language>,
    pub theme: Theme,
    pub speed: Speed,
    pub sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Device,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    /// No animation at all.
    Instant,
}

impl Settings {
    const DEFAULT: Self = Self {
        language: None,
        theme: Theme::Device,
        speed: Speed::Normal,
        sound: true,
    };
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Speed {
    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    /// The share of the normal time, as `--pace` has it in `tokens.css`.
    fn percent(self) -> u32 {
        match self {
            Self::Slow => 160,
            Self::Normal => 100,
            Self::Fast => 50,
            Self::Instant => 0,
        }
    }
}

thread_local! {
    static CURRENT: Cell<Settings> = const { Cell::new(Settings::DEFAULT) };
}

/// Reads the remembered settings and puts them into effect.
pub fn restore() {
    let stored = local::get(KEY).and_then(|text| serde_json::from_str(&text).ok());
    CURRENT.set(stored.unwrap_or_default());
    apply();
    if let Ok(Some(query)) = window().match_media(DARK_DEVICE) {
        EventListener::new(&query, "change", |_| apply()).forget();
    }
}

/// Opens the settings over the present screen.
pub fn open() {
    announce(OPEN);
}

pub fn current() -> Settings {
    CURRENT.get()
}

/// Changes the settings and remembers them.
pub fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = current();
    edit(&mut settings);
    CURRENT.set(settings);
    // Without storage they still hold until the page is closed.
    let _ = local::set(KEY, &serde_json::to_string(&settings).unwrap_or_default());
    apply();
    announce(CHANGED);
}

/// The settings. The component is drawn again when they change.
#[hook]
pub fn use_settings() -> Settings {
    use_redraw_on(CHANGED);
    current()
}

/// How long an animation of this normal length takes now: 0 where motion is unwanted.
pub fn duration(milliseconds: u32) -> u32 {
    if media_matches("(prefers-reduced-motion: reduce)") {
        return 0;
    }
    milliseconds * current().speed.percent() / 100
}

fn apply() {
    let settings = current();
    let language = settings.language.unwrap_or_else(|| {
        let tags = window().navigator().languages();
        Language::best_for(tags.iter().filter_map(|tag| tag.as_string()))
    });
    ambient::set_language(language);
    let dark = match settings.theme {
        Theme::Device => media_matches(DARK_DEVICE),
        chosen => chosen == Theme::Dark,
    };
    for (name, value) in [
        ("lang", language.code()),
        ("data-theme", if dark { "dark" } else { "light" }),
        ("data-speed", settings.speed.name()),
    ] {
        let _ = document_element().set_attribute(name, value);
    }
    document().set_title(&t!("app-name"));
}
