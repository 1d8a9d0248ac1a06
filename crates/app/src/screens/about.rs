//! Who made the game, what is ours, and where the games are kept.

use yew::prelude::*;

use crate::controls::{art, icon};
use crate::services::language::{Language, t, use_language};
use crate::services::route::RESCUE;
use crate::services::update::use_update;
use crate::widgets::Page;

/// As the rulebook gives them.
const CREDITS: [(&str, &str); 3] = [
    ("about-idea", "Výrobní družstvo Disk Říčany"),
    ("about-made-by", "Výrobní družstvo Eva"),
    ("about-together-with", "FaF VFU Brno"),
];

#[component]
pub fn About() -> Html {
    let (language, update) = (use_language(), use_update());
    html! {
        <Page title={t!(language, "about")}>
            { art("title", "about-title") }
            <p class="lead">{ t!(language, "about-lead") }</p>
            <section>
                { prose(language, "about-original-title", &["about-original"]) }
                <dl class="credits panel">
                    for (role, name) in CREDITS {
                        <dt class="caption">{ t!(language, role) }</dt>
                        <dd lang="cs">{ name }</dd>
                    }
                </dl>
            </section>
            <section>
                { prose(
                    language,
                    "about-adaptation-title",
                    &["about-unofficial", "about-our-own", "about-coastlines", "about-licence"],
                ) }
            </section>
            <section>
                { prose(language, "about-device-title", &["about-device", "about-ipad"]) }
                <div>
                    <a class="button" href={RESCUE}>{ icon("export") }{ t!(language, "about-rescue") }</a>
                </div>
            </section>
            <p class="muted">{ t!(language, "about-version", version = update.version()) }</p>
        </Page>
    }
}

fn prose(language: Language, heading: &str, paragraphs: &[&str]) -> Html {
    html! {
        <>
            <h2>{ t!(language, heading) }</h2>
            for key in paragraphs {
                <p>{ t!(language, key) }</p>
            }
        </>
    }
}
