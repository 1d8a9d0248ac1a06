//! The manual's markup. Each line of a message is one block:
//!
//! ```text
//! A paragraph, with a _term_ and ~a ruling of ours~.
//! = A heading
//! @gavel An entry of a key, after the picture with that name.
//! ```

use yew::prelude::*;

use super::pictures::emblem;
use crate::services::language::ambient::t;

pub fn blocks(text: &str) -> Html {
    text.lines().map(block).collect()
}

fn block(line: &str) -> Html {
    if let Some(heading) = line.strip_prefix("= ") {
        return html! { <h3>{ heading }</h3> };
    }
    match line
        .strip_prefix('@')
        .and_then(|entry| entry.split_once(' '))
    {
        Some((name, words)) => html! {
            <p class="manual-key">{ emblem(name) }<span>{ rulings(words) }</span></p>
        },
        None => html! { <p>{ rulings(line) }</p> },
    }
}

fn rulings(text: &str) -> Html {
    alternate(text, '~', terms, |ruling| {
        html! {
            <span class="ruling">
                { terms(ruling) }<sup role="img" aria-label={t!("manual-ours")}>{ "†" }</sup>
            </span>
        }
    })
}

fn terms(text: &str) -> Html {
    alternate(
        text,
        '_',
        |plain| plain.into(),
        |term| html! { <b>{ term }</b> },
    )
}

/// Draws what stands outside and inside each pair of `mark`s.
fn alternate(text: &str, mark: char, outside: fn(&str) -> Html, inside: fn(&str) -> Html) -> Html {
    let painters = [outside, inside].into_iter().cycle();
    text.split(mark)
        .zip(painters)
        .map(|(part, paint)| paint(part))
        .collect()
}
