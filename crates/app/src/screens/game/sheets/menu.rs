//! What is needed only now and then.

use yew::prelude::*;

use crate::screens::game::button::{Button, buttons};
use crate::screens::game::intent::{Intent, Sheet};
use crate::screens::game::{session::Stage, toolbar::help, ui::Ui};
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::services::settings;
use crate::services::storage::GameId;

pub fn menu(ui: &Ui, id: Option<GameId>) -> Html {
    let open = |label, sheet| ui.button(label, Intent::Open(sheet));
    let close: Callback<()> = ui.on(Intent::Close);
    let open_settings = Callback::from(move |_| {
        close.emit(());
        settings::open();
    });
    let mut items = vec![
        Button::new(t!("settings"), Some(open_settings)).icon("settings"),
        help(ui).icon("book"),
    ];
    items.extend(id.map(|id| {
        Button::new(t!("saved-replay"), Some(Route::Replay(id).callback())).icon("play")
    }));
    items.push(open(t!("export"), Sheet::Export).icon("export"));
    if ui.stage != Stage::Watching && ui.script.is_none() {
        items.push(
            open(t!("menu-take-back"), Sheet::Log)
                .icon("undo")
                .detail(t!("menu-take-back-hint")),
        );
        if !ui.sight.view.to_act().is_empty() {
            if ui.session.people().len() > 1 {
                items.push(open(t!("menu-hands"), Sheet::Hands).icon("eye"));
            }
            items.push(open(t!("menu-finish"), Sheet::ConfirmFinish).icon("flag"));
        }
    }
    items.push(Button::new(t!("home"), Some(Route::Home.callback())).icon("home"));
    html! { <div class="table-menu">{ buttons(items) }</div> }
}
