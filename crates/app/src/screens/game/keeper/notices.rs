//! The notice that stays above the game for as long as it holds.

use yew::prelude::*;

use super::Message;
use crate::browser::local_storage::Fault;
use crate::controls::icon;
use crate::services::language::{t, use_language};
use crate::services::storage::Source;

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub watching: bool,
    pub source: Source,
    pub on_press: Callback<Message>,
}

#[component]
pub fn Notice(props: &NoticeProps) -> Html {
    let language = use_language();
    let banner = |tone: &'static str, picture, text, button, message| {
        html! {
            <div class={classes!("notice", "banner", tone)}>
                { icon(picture) }
                <p>{ t!(language, text) }</p>
                <button class="button" onclick={props.on_press.reform(move |_| message)}>
                    { t!(language, button) }
                </button>
            </div>
        }
    };
    let unsaved = |text| banner("bad", "warning", text, "export", Message::Export(true));
    let notice = match props.source {
        _ if props.watching => banner(
            "info",
            "eye",
            "tab-watching",
            "tab-take-over",
            Message::TakeOver,
        ),
        Source::Memory(Fault::Full) => unsaved("storage-full"),
        Source::Memory(Fault::Blocked) => unsaved("storage-blocked"),
        Source::Backup => banner(
            "warn",
            "warning",
            "storage-from-backup",
            "close",
            Message::DismissBackupNotice,
        ),
        Source::Latest => Html::default(),
    };
    html! { <div role="alert">{ notice }</div> }
}
