//! What is wrong with a file, and where.

use kamionem::{InputError, LoadError};
use yew::prelude::*;

use crate::services::language::ambient::{problem, refusal, t};

/// More would only slow the page. Mending these brings up the next.
const MOST_SHOWN: usize = 100;

/// Each fault with its path and its remedy.
pub fn fault_list(error: &InputError) -> Html {
    let faults = error.faults();
    html! {
        <ul class="fault-list">
            for fault in faults.iter().take(MOST_SHOWN) {
                { item(&fault.path, problem(&fault.problem)) }
            }
            if faults.len() > MOST_SHOWN {
                { item("", t!("problem-more", count = faults.len() - MOST_SHOWN)) }
            }
        </ul>
    }
}

/// Why a saved game does not open.
pub fn load_faults(error: &LoadError) -> Html {
    let (path, text) = match error {
        LoadError::Input(error) => return fault_list(error),
        LoadError::Illegal { index, cause, .. } => (
            format!("log[{index}]"),
            t!(
                "problem-illegal",
                number = index + 1,
                cause = refusal(*cause)
            ),
        ),
        LoadError::WrongPips { index, .. } => (
            format!("log[{index}].pips"),
            t!("problem-wrong-pips", number = index + 1),
        ),
        _ => (String::new(), error.to_string()),
    };
    html! { <ul class="fault-list">{ item(&path, text) }</ul> }
}

fn item(path: &str, text: String) -> Html {
    html! {
        <li>
            if !path.is_empty() {
                <code>{ path }</code>
            }
            { text }
        </li>
    }
}
