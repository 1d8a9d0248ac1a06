//! A page of the printed rules. They are the manual's, but for what the page does by itself.

use kamionem::Edition;
use yew::prelude::*;

use crate::controls::{art, icon};
use crate::services::language::t;
use crate::services::words::Words;
use crate::widgets::rules_text;

pub fn draw(words: &Words, sections: &[&str]) -> Html {
    let (language, rounds) = (words.language, words.edition().standstill_rounds());
    let section = |name: &&str| {
        let key = match *name {
            "aim" | "making" | "setup" | "cargo" | "chance" => format!("print-rules-{name}"),
            _ => format!("manual-{name}"),
        };
        let mut text = t!(language, &key);
        if *name == "end" && rounds != Edition::europe().standstill_rounds() {
            text = format!(
                "{text}\n{}",
                t!(language, "print-standstill", rounds = rounds)
            );
        }
        html! {
            <section>
                <h2>{ t!(language, &format!("{key}-title")) }</h2>
                { rules_text(language, &text, emblem) }
            </section>
        }
    };
    sections.iter().map(section).collect()
}

fn emblem(name: &str) -> Html {
    if name.starts_with("sign-") {
        art(name, "paper-key-sign")
    } else {
        icon(name)
    }
}
