//! The buttons that make a backup and restore one.

use std::rc::Rc;

use kamionem::Game;
use yew::prelude::*;

use crate::browser::files::Incoming;
use crate::browser::{clock, spawn};
use crate::controls::{file_button, tool};
use crate::services::backup::{self, Gain, Refusal};
use crate::services::language::{Language, t, use_language};
use crate::services::saved_games::use_saved_games;
use crate::services::settings::use_settings;
use crate::widgets::ExportFile;

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub on_change: Callback<()>,
}

#[component]
pub fn Backup(BackupProps { on_change }: &BackupProps) -> Html {
    let (language, games, settings) = (use_language(), use_saved_games(), use_settings());
    let (written, outcome) = (use_state(|| None::<(AttrValue, usize)>), use_state(|| None));
    let write = {
        let (store, written) = (Rc::clone(games.store()), written.setter());
        Callback::from(move |_| {
            let (store, written) = (Rc::clone(&store), written.clone());
            spawn(async move {
                let (text, unreadable) = backup::write(&store).await;
                written.set(Some((text.into(), unreadable)));
            });
        })
    };
    let tell = outcome.setter();
    let on_restored = on_change.reform(move |restored| {
        settings.look_again();
        tell.set(Some(restored));
    });
    let restore = Callback::from(move |file: Incoming| {
        let (store, on_restored) = (Rc::clone(games.store()), on_restored.clone());
        spawn(async move { on_restored.emit(backup::restore(&store, &file.bytes).await) });
    });
    let close = written.setter();
    html! {
        <section>
            <h2>{ t!(language, "backup") }</h2>
            <p>{ t!(language, "backup-lead") }</p>
            <div class="button-row">
                { tool("", "export", t!(language, "backup-write"), Some(write)) }
                { file_button(t!(language, "backup-restore"), restore) }
            </div>
            <div role="status">{ outcome.map(|outcome| told(language, outcome)) }</div>
            if let Some((text, unreadable)) = Option::clone(&written) {
                <ExportFile title={t!(language, "backup")} name={format!("kamionem-backup-{}.json", clock::stamp())}
                    on_close={move |()| close.set(None)} text={&text}>
                    <p>{ t!(language, "backup-secrets") }</p>
                    if unreadable > 0 {
                        <p class="notice warn">{ t!(language, "backup-unreadable", count = unreadable) }</p>
                    }
                    if text.len() > Game::MAX_FILE_SIZE {
                        <p class="notice bad">{ t!(language, "backup-oversized", megabytes = Game::MAX_FILE_SIZE >> 20) }</p>
                    }
                </ExportFile>
            }
        </section>
    }
}

fn told(language: Language, outcome: Result<Gain, Refusal>) -> Html {
    let (tone, words) = match outcome {
        Ok(gain) if gain.is_partial => ("warn", t!(language, "backup-partial")),
        Ok(gain) => (
            "good",
            t!(
                language,
                "backup-restored",
                games = gain.games,
                editions = gain.editions,
                records = gain.records
            ),
        ),
        Err(refusal) => {
            let key = match refusal {
                Refusal::TooLarge => "problem-too-large",
                Refusal::Foreign => "backup-foreign",
                Refusal::Damaged => "backup-damaged",
                Refusal::Newer => "backup-newer",
            };
            let cause = t!(language, key, megabytes = Game::MAX_FILE_SIZE >> 20);
            ("bad", t!(language, "backup-refused", cause = cause))
        }
    };
    html! { <p class={classes!("notice", tone)}>{ words }</p> }
}
