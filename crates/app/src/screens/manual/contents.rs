//! The manual's sections, and the list that leads to them.

use yew::prelude::*;

use crate::browser::scroll;
use crate::controls::icon;
use crate::services::language::{Language, t, use_language};
use crate::services::route::Route;

/// A section's name in addresses and message keys, and its icon.
pub type Section = (&'static str, &'static str);

const CHAPTERS: [(&str, &[Section]); 2] = [
    (
        "manual-game",
        &[
            ("aim", "trophy"),
            ("setup", "pin"),
            ("turn", "die"),
            ("moving", "truck"),
            ("cargo", "crate"),
            ("auctions", "gavel"),
            ("credit", "money"),
            ("chance", "help"),
            ("signs", "warning"),
            ("end", "flag"),
            ("options", "settings"),
        ],
    ),
    (
        "manual-page",
        &[
            ("screen", "map"),
            ("tour", "truck"),
            ("bidding", "gavel"),
            ("secrets", "eye"),
            ("undo", "undo"),
            ("computers", "computer"),
            ("replay", "play"),
            ("review", "chart"),
        ],
    ),
];

pub fn sections() -> impl Iterator<Item = Section> {
    CHAPTERS
        .into_iter()
        .flat_map(|(_, sections)| sections)
        .copied()
}

pub fn anchor(name: &str) -> String {
    format!("rules-{name}")
}

pub fn title(language: Language, name: &str) -> String {
    t!(language, &format!("manual-{name}-title"))
}

#[component]
pub fn Contents() -> Html {
    let language = use_language();
    let link = |&(name, picture): &Section| {
        // Turning pages adds nothing to the history, so that Back leaves the rules at once.
        let onclick = move |click: MouseEvent| {
            click.prevent_default();
            scroll::turn_to(&anchor(name));
        };
        let href = Route::Rules(Some(name.into())).href();
        html! { <a {href} {onclick}>{ icon(picture) }{ title(language, name) }</a> }
    };
    html! {
        <nav id={anchor("contents")} class="manual-contents" tabindex="-1"
            aria-label={t!(language, "manual-contents")}>
            for (chapter, sections) in CHAPTERS {
                <p class="caption">{ t!(language, chapter) }</p>
                { for sections.iter().map(link) }
            }
            <a class="button" href={Route::Learn(None).href()}>
                { icon("learn") }{ t!(language, "home-learn") }
            </a>
        </nav>
    }
}
