//! The rules in the page, and how to use its screens.
//!
//! Each section is a Fluent message in a little [`markup`], with one of the [`pictures`].

mod markup;
mod pictures;
#[cfg(test)]
mod tests;

use gloo::utils::{document, window};
use yew::prelude::*;

use crate::browser::way_back;
use crate::controls::{focus, icon, icon_button};
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::services::settings;

/// A section's name in addresses and message keys, and its icon.
type Section = (&'static str, &'static str);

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
            ("secrets", "eye"),
            ("undo", "undo"),
            ("computers", "computer"),
            ("replay", "play"),
            ("review", "chart"),
        ],
    ),
];

#[derive(Properties, PartialEq)]
pub struct ManualProps {
    /// The section to open at. An unknown one is the top.
    pub section: Option<String>,
}

#[component]
pub fn Manual(props: &ManualProps) -> Html {
    use_effect_with(props.section.clone(), |section| {
        if let Some(section) = section {
            turn_to(section);
        }
    });
    let back = Callback::from(|_| {
        if !way_back::go_back() {
            Route::Home.go();
        }
    });
    html! {
        <main class="page manual">
            <header class="page-head">
                { icon_button("back", t!("back"), back) }
                <h1>{ t!("home-rules") }</h1>
                { icon_button(
                    "log",
                    t!("manual-contents"),
                    Callback::from(|_| turn_to("contents")),
                ) }
                { icon_button("settings", t!("settings"), Callback::from(|_| settings::open())) }
            </header>
            <div class="page-body">
                { contents() }
                <div class="manual-text">
                    for &(name, picture) in CHAPTERS.iter().flat_map(|chapter| chapter.1) {
                        <section id={anchor(name)} tabindex="-1">
                            <h2>{ icon(picture) }{ title(name) }</h2>
                            { pictures::figure(name) }
                            { markup::blocks(&t!(&format!("manual-{name}"))) }
                        </section>
                    }
                </div>
            </div>
        </main>
    }
}

fn anchor(name: &str) -> String {
    format!("rules-{name}")
}

fn title(name: &str) -> String {
    t!(&format!("manual-{name}-title"))
}

fn contents() -> Html {
    let link = |&(name, picture): &Section| {
        // Turning pages adds nothing to the history, so that Back leaves the rules at once.
        let onclick = move |click: MouseEvent| {
            click.prevent_default();
            turn_to(name);
        };
        let href = Route::Rules(Some(name.into())).href();
        html! { <a {href} {onclick}>{ icon(picture) }{ title(name) }</a> }
    };
    html! {
        <nav id={anchor("contents")} class="manual-contents" tabindex="-1"
            aria-label={t!("manual-contents")}>
            for (chapter, sections) in CHAPTERS {
                <p class="caption">{ t!(chapter) }</p>
                { sections.iter().map(link).collect::<Html>() }
            }
            <a class="button" href={Route::Learn(None).href()}>{ icon("learn") }{ t!("home-learn") }</a>
        </nav>
    }
}

fn turn_to(name: &str) {
    match document().get_element_by_id(&anchor(name)) {
        Some(section) => {
            section.scroll_into_view();
            focus(&format!("#{}", anchor(name)));
        }
        None => window().scroll_to_with_x_and_y(0.0, 0.0),
    }
}
