//! The buttons that make a backup and restore one.

use kamionem_store::{Backup, Failure, RestoreError, Restored};
use yew::prelude::*;

use crate::browser::files::Incoming;
use crate::browser::focus::scroll_into_view;
use crate::browser::{after_paint, clock, local_storage, spawn};
use crate::controls::{file_button, tool};
use crate::services::language::{Language, t, use_language};
use crate::services::settings::use_settings;
use crate::services::store::use_store;
use crate::widgets::ExportFile;

#[derive(PartialEq, Properties)]
pub struct BackupsProps {
    pub on_change: Callback<()>,
}

/// One file of a backup, without its text once its dialog is closed.
#[derive(Clone, Default)]
struct Made {
    /// From 1.
    number: usize,
    text: Option<AttrValue>,
    unreadable: usize,
    failed_pictures: usize,
    next_picture: Option<String>,
}

#[component]
pub fn Backups(BackupsProps { on_change }: &BackupsProps) -> Html {
    let (language, store, settings) = (use_language(), use_store(), use_settings());
    let (made, outcome) = (use_state(Made::default), use_state(|| None));
    let make = {
        let (store, made) = (store.clone(), made.setter());
        Callback::from(move |after: Made| {
            let (store, made) = (store.clone(), made.clone());
            spawn(async move {
                let backup = store.back_up(after.next_picture.as_deref()).await;
                if let Some(Backup {
                    text,
                    unreadable,
                    failed_pictures,
                    next_picture,
                }) = store.or_tell(backup)
                {
                    made.set(Made {
                        number: after.number + 1,
                        text: Some(text.into()),
                        unreadable,
                        failed_pictures,
                        next_picture,
                    });
                }
            });
        })
    };
    let tell = outcome.setter();
    let on_restored = on_change.reform(move |restored| {
        settings.look_again();
        local_storage::ask_to_persist();
        tell.set(Some(restored));
        after_paint(|| scroll_into_view("#restored"));
    });
    let is_blocked = store.is_blocked();
    let restore = Callback::from(move |file: Incoming| {
        let (store, on_restored) = (store.clone(), on_restored.clone());
        spawn(async move { on_restored.emit(store.restore(&file.bytes).await) });
    });

    let closed = Made {
        text: None,
        ..Made::clone(&made)
    };
    let (close, has_next) = (made.setter(), made.next_picture.is_some());
    let make_next = make.reform({
        let closed = closed.clone();
        move |_| closed.clone()
    });
    let part = Some(made.number).filter(|&number| has_next || number > 1);
    let part = part.map_or_else(String::new, |number| format!("-{number}"));
    html! {
        <section>
            <h2>{ t!(language, "backup") }</h2>
            <p>{ t!(language, "backup-lead") }</p>
            <div class="button-row">
                { tool("", "export", t!(language, "backup-write"), Some(make.reform(|_| Made::default()))) }
                if has_next {
                    { tool("primary", "export", t!(language, "backup-next", number = made.number + 1), Some(make_next)) }
                }
                { file_button(t!(language, "backup-restore"), restore) }
            </div>
            <div id="restored" role="status">{ outcome.as_ref().map(|outcome| told(language, outcome)) }</div>
            if let Some(text) = &made.text {
                <ExportFile title={t!(language, "backup")} name={format!("kamionem-backup-{}{part}.json", clock::stamp())}
                    on_close={move |()| close.set(closed.clone())} {text}>
                    <p>{ t!(language, "backup-secrets") }</p>
                    if is_blocked {
                        <p class="notice bad">{ t!(language, "backup-blocked") }</p>
                    }
                    if made.failed_pictures > 0 {
                        <p class="notice bad">{ t!(language, "backup-failed-pictures", count = made.failed_pictures) }</p>
                    }
                    if made.unreadable > 0 {
                        <p class="notice warn">{ t!(language, "backup-unreadable", count = made.unreadable) }</p>
                    }
                    if has_next {
                        <p class="notice warn">{ t!(language, "backup-continues") }</p>
                    }
                </ExportFile>
            }
        </section>
    }
}

fn told(language: Language, outcome: &Result<Restored, RestoreError>) -> Html {
    let cause = match outcome {
        &Ok(Restored {
            games,
            editions,
            sheets,
            pictures,
        }) => {
            let words = t!(
                language,
                "backup-restored",
                games = games,
                editions = editions,
                sheets = sheets,
                pictures = pictures
            );
            return html! { <p class="notice good">{ words }</p> };
        }
        Err(RestoreError::File(error)) => language.problem(&error.faults()[0].problem),
        Err(RestoreError::Foreign) => t!(language, "backup-foreign"),
        Err(RestoreError::Damaged) => t!(language, "backup-damaged"),
        Err(RestoreError::Newer) => t!(language, "backup-newer"),
        Err(RestoreError::Texts(Failure::Full)) => t!(language, "backup-no-room"),
        Err(RestoreError::Texts(Failure::Blocked)) => t!(language, "backup-denied"),
        Err(RestoreError::Pictures(_)) => t!(language, "backup-pictures-denied"),
    };
    html! { <p class="notice bad">{ t!(language, "backup-refused", cause = cause) }</p> }
}
