//! The controls for the settings.

use yew::prelude::*;

use crate::browser::screen::{toggle_full_screen, use_full_screen};
use crate::controls::{Choice, Look, choice_group, icon, switch};
use crate::services::language::ambient::{self, Language, t};
use crate::services::settings::{Settings, Speed, Theme, change, use_settings};
use crate::services::sound::{self, Sound};

const THEMES: [(Theme, &str, &str); 3] = [
    (Theme::Device, "theme-device", "tablet"),
    (Theme::Light, "theme-light", "sun"),
    (Theme::Dark, "theme-dark", "moon"),
];
const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

#[component]
pub fn SettingsPanel() -> Html {
    let settings = use_settings();
    let full_screen = use_full_screen();

    let languages = Language::ALL.map(|language| Choice::new(language.own_name().into()));
    let themes = THEMES.map(|(_, key, picture)| Choice::new(t!(key)).picture(icon(picture)));
    let speeds = SPEEDS.map(|speed| Choice::new(t!(&format!("speed-{}", speed.name()))));
    let on_sound = Callback::from(|on| {
        change(|settings| settings.sound = on);
        sound::play(Sound::Turn);
    });

    html! {
        <div class="settings">
            { choice_group(
                "language", t!("settings-language"), Look::Segments, languages.into(),
                Language::ALL.iter().position(|&language| language == ambient::language()),
                setter(|settings, index| settings.language = Some(Language::ALL[index])),
            ) }
            { choice_group(
                "theme", t!("settings-theme"), Look::Segments, themes.into(),
                THEMES.iter().position(|&(theme, ..)| theme == settings.theme),
                setter(|settings, index| settings.theme = THEMES[index].0),
            ) }
            { choice_group(
                "speed", t!("settings-speed"), Look::Segments, speeds.into(),
                SPEEDS.iter().position(|&speed| speed == settings.speed),
                setter(|settings, index| settings.speed = SPEEDS[index]),
            ) }
            <div>
                { switch(t!("settings-sound"), String::new(), settings.sound, on_sound) }
                if let Some(on) = full_screen {
                    { switch(
                        t!("settings-full-screen"), String::new(), on,
                        Callback::from(|_| toggle_full_screen()),
                    ) }
                }
            </div>
        </div>
    }
}

fn setter(set: fn(&mut Settings, usize)) -> Callback<usize> {
    Callback::from(move |index| change(|settings| set(settings, index)))
}
