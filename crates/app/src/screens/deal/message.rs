//! A few lines and a link, to copy or share.

use yew::prelude::*;

use crate::browser::files::{self, Handover};
use crate::browser::location;
use crate::controls::tool;
use crate::services::language::{t, use_language};
use crate::services::route::Route;

#[derive(PartialEq, Properties)]
pub struct MessageProps {
    pub lines: Vec<String>,
    pub link: Route,
}

#[component]
pub fn Message(MessageProps { lines, link }: &MessageProps) -> Html {
    let (language, outcome) = (use_language(), use_state(|| None));
    // The address of a file is of no use to anyone else, and tells where its owner keeps things.
    let page = Some(location::page()).filter(|page| !page.starts_with("file:"));
    let invitation = t!(
        language,
        if page.is_some() {
            "message-link"
        } else {
            "message-paste"
        }
    );
    let text = format!(
        "{}\n{invitation} {}{}",
        lines.join("\n"),
        page.unwrap_or_default(),
        link.href()
    );
    let way = |hand_over: fn(&str, Callback<Handover>), done| {
        let (text, outcome) = (text.clone(), outcome.setter());
        let on_end = Callback::from(move |end| {
            outcome.set(match end {
                Handover::Done => done,
                Handover::Cancelled => None,
                Handover::Refused => Some("message-refused"),
            });
        });
        Some(Callback::from(move |_| hand_over(&text, on_end.clone())))
    };
    html! {
        <section>
            <h3>{ t!(language, "message-title") }</h3>
            <textarea class="field deal-message" readonly=true rows="6" aria-label={t!(language, "message-title")} value={text.clone()} />
            <div class="button-row">
                if files::can_share() {
                    { tool("primary", "export", t!(language, "message-share"), way(files::share_message, None)) }
                }
                { tool("", "paste", t!(language, "export-copy"), way(files::copy, Some("message-copied"))) }
            </div>
            <p role="status">{ outcome.map(|key| t!(language, key)) }</p>
        </section>
    }
}
