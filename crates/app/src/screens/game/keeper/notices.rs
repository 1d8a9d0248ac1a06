//! The notices that stay above the game for as long as they hold.

use yew::prelude::*;

use crate::controls::icon;
use crate::services::language::ambient::t;
use crate::services::storage::local::Fault;

pub fn unsaved(fault: Fault, on_export: Callback<MouseEvent>) -> Html {
    let text = match fault {
        Fault::Full => "storage-full",
        Fault::Blocked => "storage-blocked",
    };
    banner("bad", "warning", text, "export", on_export)
}

pub fn from_backup(on_close: Callback<MouseEvent>) -> Html {
    banner("warn", "warning", "storage-from-backup", "close", on_close)
}

pub fn watching(on_take_over: Callback<MouseEvent>) -> Html {
    banner("info", "eye", "tab-watching", "tab-take-over", on_take_over)
}

fn banner(
    tone: &'static str,
    picture: &str,
    text: &str,
    button: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <div class={classes!("notice", "banner", tone)}>
            { icon(picture) }
            <p>{ t!(text) }</p>
            <button class="button" {onclick}>{ t!(button) }</button>
        </div>
    }
}
