//! The setup screen's choice of edition.

use std::sync::Arc;

use kamionem::{Edition, InputError};
use yew::prelude::*;

use crate::browser::files::{self, Incoming};
use crate::controls::{Choice, Confirm, Dialog, Look, choice_group, fault_list, file_button, icon};
use crate::map::{Map, shortened};
use crate::services::editions::{export, kept};
use crate::services::language::ambient::{Language, language, t};

/// Each player is dealt this many contracts, and one more must be left for sale.
const HAND: usize = 3;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub edition: Arc<Edition>,
    pub on_change: Callback<Arc<Edition>>,
}

/// Lists the editions, and imports, shows, exports and deletes them.
pub struct EditionPicker {
    editions: Vec<Arc<Edition>>,
    dialog: Option<Open>,
    /// Whether the last import could not be stored.
    is_unkept: bool,
}

#[derive(Clone)]
pub enum Open {
    Preview,
    Import(Arc<Edition>),
    Faults(InputError),
    Delete,
}

#[derive(Clone)]
pub enum Message {
    Show(Option<Open>),
    Choose(usize),
    Keep(Arc<Edition>),
    Export,
    Delete,
}

impl Component for EditionPicker {
    type Message = Message;
    type Properties = PickerProps;

    fn create(context: &Context<Self>) -> Self {
        let (mut editions, edition) = (kept::all(), &context.props().edition);
        if !editions.contains(edition) {
            editions.push(Arc::clone(edition));
        }
        Self {
            editions,
            dialog: None,
            is_unkept: false,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let PickerProps { edition, on_change } = context.props();
        let choose = |edition: Arc<Edition>| {
            kept::choose(&edition);
            on_change.emit(edition);
        };
        (self.dialog, self.is_unkept) = (None, false);
        match message {
            Message::Show(dialog) => self.dialog = dialog,
            Message::Choose(index) => choose(Arc::clone(&self.editions[index])),
            Message::Keep(new) => {
                if !kept::is_built_in(&new) {
                    self.is_unkept = kept::keep(&new).is_err();
                    self.editions.retain(|old| !is_replaced(old, &new));
                    self.editions.push(Arc::clone(&new));
                }
                choose(new);
            }
            Message::Export => {
                files::download(&format!("{}.json", edition.id()), &export::file(edition));
            }
            Message::Delete => {
                kept::discard(edition);
                self.editions.retain(|kept| kept != edition);
                choose(Edition::europe());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, edition) = (context.link(), &context.props().edition);
        let choices = self
            .editions
            .iter()
            .map(|edition| Choice::new(name(edition)).hint(facts(edition)));
        let chosen = self.editions.iter().position(|listed| listed == edition);
        let on_file = link.callback(|file: Incoming| {
            Message::Show(Some(
                Edition::parse(&file.bytes)
                    .map_or_else(Open::Faults, |new| Open::Import(Arc::new(new))),
            ))
        });
        html! {
            <details class="fold panel editions-fold">
                <summary>
                    { icon("map") }{ t!("edition") }
                    <span class="chip">{ name(edition) }</span>
                    { icon("down") }
                </summary>
                <div class="editions">
                    { choice_group(
                        "edition",
                        t!("edition-legend"),
                        Look::Rows,
                        choices.collect(),
                        chosen,
                        link.callback(Message::Choose),
                    ) }
                    if self.is_unkept {
                        <p class="notice warn" role="alert">{ t!("edition-unkept") }</p>
                    }
                    <div class="editions-buttons">
                        { button(
                            context,
                            "button",
                            "map",
                            t!("edition-preview"),
                            Message::Show(Some(Open::Preview)),
                        ) }
                        { file_button(t!("edition-import"), on_file) }
                        { button(
                            context,
                            "button",
                            "export",
                            t!("edition-export"),
                            Message::Export,
                        ) }
                        if !kept::is_built_in(edition) {
                            { button(
                                context,
                                "button",
                                "delete",
                                t!("edition-delete"),
                                Message::Show(Some(Open::Delete)),
                            ) }
                        }
                    </div>
                    <p class="muted"><small>{ t!("edition-invitation") }</small></p>
                </div>
                { self.dialog.as_ref().map(|open| self.dialog(context, open)) }
            </details>
        }
    }
}

impl EditionPicker {
    fn dialog(&self, context: &Context<Self>, open: &Open) -> Html {
        let (link, chosen) = (context.link(), &context.props().edition);
        let close = link.callback(|()| Message::Show(None));
        let (title, content, actions) = match open {
            Open::Preview => (name(chosen), preview(chosen, false), None),
            Open::Import(new) => {
                let replaces = self
                    .editions
                    .iter()
                    .any(|old| old != new && is_replaced(old, new));
                let keep = button(
                    context,
                    "button primary",
                    "check",
                    t!("edition-keep"),
                    Message::Keep(Arc::clone(new)),
                );
                (name(new), preview(new, replaces), Some(keep))
            }
            Open::Faults(error) => (
                t!("edition-faulty"),
                fault_list(crate::services::language::ambient::language(), error),
                None,
            ),
            Open::Delete => {
                return html! {
                    <Confirm title={name(chosen)} confirm={t!("edition-delete")} danger=true
                        on_confirm={link.callback(|()| Message::Delete)} on_cancel={close}>
                        <p>{ t!("edition-delete-warning") }</p>
                    </Confirm>
                };
            }
        };
        html! { <Dialog {title} class="wide" on_close={close} {actions}>{ content }</Dialog> }
    }
}

fn button(
    context: &Context<EditionPicker>,
    class: &'static str,
    picture: &str,
    label: String,
    message: Message,
) -> Html {
    let onclick = context.link().callback(move |_| message.clone());
    html! { <button type="button" {class} {onclick}>{ icon(picture) }{ label }</button> }
}

fn preview(edition: &Arc<Edition>, replaces: bool) -> Html {
    html! {
        <div class="editions">
            <div class="editions-map"><Map edition={edition} /></div>
            <p class="muted">{ facts(edition) }</p>
            if replaces {
                <p class="notice warn">{ t!("edition-replaces", id = edition.id()) }</p>
            }
        </div>
    }
}

fn is_replaced(old: &Edition, new: &Edition) -> bool {
    old.id() == new.id() && !kept::is_built_in(old) && !kept::is_built_in(new)
}

fn name(edition: &Edition) -> String {
    match (edition.name(), language()) {
        (Some(name), Language::Czech) => shortened(&name.cs),
        (Some(name), Language::English) => shortened(&name.en),
        (None, _) => shortened(edition.id()),
    }
}

fn facts(edition: &Edition) -> String {
    let contracts = edition.contracts().len();
    let counts = t!(
        "edition-facts",
        cities = edition.cities().len(),
        spaces = edition.spaces().len(),
        contracts = contracts
    );
    let origin = if kept::is_built_in(edition) {
        t!("edition-built-in")
    } else {
        t!("edition-imported")
    };
    match (contracts - 1) / HAND {
        players @ ..6 => format!(
            "{origin} {counts} {}",
            t!("edition-players", players = players)
        ),
        _ => format!("{origin} {counts}"),
    }
}
