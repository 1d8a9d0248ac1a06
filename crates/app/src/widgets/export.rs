//! Saving a game as a file.

use std::rc::Rc;

use js_sys::Date;
use kamionem::Game;
use yew::prelude::*;

use crate::browser::files;
use crate::controls::{Dialog, icon};
use crate::services::language::ambient::t;

#[derive(Properties)]
pub struct ExportProps {
    pub game: Rc<Game>,
    pub on_close: Callback<()>,
}

impl PartialEq for ExportProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.on_close == other.on_close
    }
}

/// Warns that a save holds every secret, then hands it over.
#[component]
pub fn ExportDialog(props: &ExportProps) -> Html {
    let (game, on_close) = (props.game.clone(), props.on_close.clone());
    let onclick = Callback::from(move |_| {
        files::download(&file_name(), &game.save());
        on_close.emit(());
    });
    let actions = html! {
        <button class="button primary" autofocus=true {onclick}>
            { icon("export") }{ t!("export-download") }
        </button>
    };
    html! {
        <Dialog title={t!("export-title")} on_close={&props.on_close} {actions}>
            <p>{ t!("export-text") }</p>
            <p class="notice warn">{ icon("eye") }{ t!("export-secrets") }</p>
        </Dialog>
    }
}

/// Such as `kamionem-1989-11-17-1930.json`.
fn file_name() -> String {
    let now = Date::new_0();
    format!(
        "kamionem-{}-{:02}-{:02}-{:02}{:02}.json",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date(),
        now.get_hours(),
        now.get_minutes(),
    )
}
