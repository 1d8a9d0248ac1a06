//! Bringing a game in: from a file, a drop or a paste.

use kamionem::{Game, LoadError};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::files::{Incoming, use_drop_and_paste};
use crate::controls::{Dialog, file_button, icon, load_faults};
use crate::services::language::ambient::t;
use crate::services::storage;

enum Stage {
    Closed,
    Asking,
    Failed(Option<String>, LoadError),
}

/// The button that asks for a game. While it is mounted, the whole page takes drops and pastes.
#[component]
pub fn Import() -> Html {
    let stage = use_state(|| Stage::Closed);
    let field = use_node_ref();
    let on_file = {
        let stage = stage.setter();
        Callback::from(move |file: Incoming| match Game::load(&file.bytes) {
            Ok(game) => storage::adopt(game),
            Err(error) => stage.set(Stage::Failed(file.name, error)),
        })
    };
    let dragging = use_drop_and_paste(on_file.clone());

    let (open, close) = (stage.setter(), stage.setter());
    let open_text = on_file.reform({
        let field = field.clone();
        move |_| {
            let text = field.cast().as_ref().map(HtmlTextAreaElement::value);
            Incoming::pasted(text.unwrap_or_default())
        }
    });
    let actions = html! {
        <>
            <button class="button" onclick={open_text}>
                { icon("paste") }
                { t!("import-open") }
            </button>
            { file_button(t!("import-choose"), on_file) }
        </>
    };

    html! {
        <>
            <button class="button quiet" onclick={move |_| open.set(Stage::Asking)}>
                { icon("import") }{ t!("import") }
            </button>
            if !matches!(*stage, Stage::Closed) {
                <Dialog title={t!("import")} on_close={move |()| close.set(Stage::Closed)}
                    {actions}>
                    if let Stage::Failed(name, error) = &*stage {
                        { failure(name.as_deref(), error) }
                    }
                    <p>{ t!("import-text") }</p>
                    <textarea ref={field} class="field paste-field" spellcheck="false"
                        aria-label={t!("import-field")} />
                </Dialog>
            }
            if dragging {
                <div class="drop-veil"><p class="panel">{ t!("import-drop") }</p></div>
            }
        </>
    }
}

fn failure(name: Option<&str>, error: &LoadError) -> Html {
    let headline = match name {
        Some(name) => t!("import-failed-file", name = name),
        None => t!("import-failed-text"),
    };
    html! {
        <div class="import-failure" role="alert">
            <p><b>{ headline }</b>{ " " }{ t!("import-unharmed") }</p>
            { load_faults(crate::services::language::ambient::language(), error) }
        </div>
    }
}
