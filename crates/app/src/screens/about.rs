//! Who made the game, what is ours, and where the games are kept.

use yew::prelude::*;

use crate::browser::update;
use crate::controls::{art, icon};
use crate::services::language::ambient::t;
use crate::services::route::RESCUE;
use crate::widgets::page;

/// As the rulebook gives them.
const CREDITS: [(&str, &str); 3] = [
    ("about-idea", "Výrobní družstvo Disk Říčany"),
    ("about-made-by", "Výrobní družstvo Eva"),
    ("about-together-with", "FaF VFU Brno"),
];

pub fn about() -> Html {
    let content = html! {
        <>
            { art("title", "about-title") }
            <p class="lead">{ t!("about-lead") }</p>
            <section>
                { prose("about-original-title", &["about-original"]) }
                <dl class="credits panel">
                    for (role, name) in CREDITS {
                        <dt class="caption">{ t!(role) }</dt>
                        <dd lang="cs">{ name }</dd>
                    }
                </dl>
            </section>
            <section>
                { prose(
                    "about-adaptation-title",
                    &["about-unofficial", "about-our-own", "about-coastlines", "about-licence"],
                ) }
            </section>
            <section>
                { prose("about-device-title", &["about-device", "about-ipad"]) }
                <div>
                    <a class="button" href={RESCUE}>{ icon("export") }{ t!("about-rescue") }</a>
                </div>
            </section>
            <p class="muted">{ t!("about-version", version = update::version()) }</p>
        </>
    };
    page(t!("about"), content)
}

fn prose(heading: &str, paragraphs: &[&str]) -> Html {
    html! {
        <>
            <h2>{ t!(heading) }</h2>
            for key in paragraphs {
                <p>{ t!(key) }</p>
            }
        </>
    }
}
