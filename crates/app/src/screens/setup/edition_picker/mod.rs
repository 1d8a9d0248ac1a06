//! The setup screen's choice of edition.

mod bin;

use std::sync::Arc;

use kamionem::{Edition, InputError};
use yew::context::ContextHandle;
use yew::prelude::*;

use self::bin::Bin;
use crate::browser::files::{self, Incoming};
use crate::browser::{spawn, window};
use crate::controls::{
    Choice, Confirm, Dialog, Look, choice_group, fault_list, file_button, icon, rescue_focus, tool,
};
use crate::map::Map;
use crate::services::context::subscribe;
use crate::services::editions::kept::Binned;
use crate::services::editions::{export, kept, pictures};
use crate::services::language::{Language, t};
use crate::services::route::Route;
use crate::widgets::ExportEdition;
use crate::widgets::edition::{blurb, facts, name, thumbnail};

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub edition: Arc<Edition>,
    pub on_change: Callback<Arc<Edition>>,
}

/// Lists the editions, and imports, shows, exports, deletes and restores them.
pub struct EditionPicker {
    language: Language,
    editions: Vec<Arc<Edition>>,
    bin: Vec<Binned>,
    dialog: Option<Open>,
    /// Whether the last import could not be stored.
    is_unkept: bool,
    _language: ContextHandle<Language>,
}

#[derive(Clone)]
pub enum Open {
    Preview,
    Import(Arc<Edition>),
    Faults(InputError),
    Export,
    EmptyBin,
}

#[derive(Clone)]
pub enum Message {
    Speak(Language),
    Show(Option<Open>),
    Choose(usize),
    Keep(Arc<Edition>),
    Export,
    Delete,
    Restore(Binned),
    EmptyBin,
}

impl Component for EditionPicker {
    type Message = Message;
    type Properties = PickerProps;

    fn create(context: &Context<Self>) -> Self {
        let (mut editions, edition) = (kept::all(), &context.props().edition);
        if !editions.contains(edition) {
            editions.push(Arc::clone(edition));
        }
        let (language, _language) = subscribe(context.link(), Message::Speak);
        Self {
            language,
            editions,
            bin: kept::bin(),
            dialog: None,
            is_unkept: false,
            _language,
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
            Message::Speak(language) => self.language = language,
            Message::Show(dialog) => self.dialog = dialog,
            Message::Choose(index) => choose(Arc::clone(&self.editions[index])),
            Message::Keep(new) => {
                if !kept::is_built_in(&new) {
                    self.is_unkept = kept::keep(&new).is_err();
                    self.list(&new);
                }
                choose(new);
            }
            Message::Export if window::is_ios_app() || edition.photo().is_some() => {
                self.dialog = Some(Open::Export);
            }
            Message::Export => files::download(&export::file_name(edition), &export::file(edition)),
            Message::Delete => {
                kept::discard(edition);
                self.editions.retain(|kept| kept != edition);
                choose(Edition::europe());
                self.read_bin();
            }
            Message::Restore(binned) => {
                self.is_unkept = kept::restore(&binned).is_err();
                self.list(&binned.edition);
                choose(binned.edition);
            }
            Message::EmptyBin => {
                kept::empty_bin();
                self.read_bin();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, edition, language) = (context.link(), &context.props().edition, self.language);
        let choice = |edition: &Arc<Edition>| {
            Choice::new(name(language, edition))
                .hint(blurb(language, edition))
                .picture(thumbnail(edition))
        };
        let choices = choice_group(
            "edition",
            t!(language, "edition"),
            Look::Cards,
            self.editions.iter().map(choice).collect(),
            self.editions.iter().position(|listed| listed == edition),
            link.callback(Message::Choose),
        );
        let on_read = link.callback(|open| Message::Show(Some(open)));
        let on_file = Callback::from(move |file: Incoming| {
            let on_read = on_read.clone();
            spawn(async move {
                let read = pictures::unpack(&file.bytes).await.map(Arc::new);
                on_read.emit(read.map_or_else(Open::Faults, Open::Import));
            });
        });
        let command = |picture, label, message| self.button(context, "", picture, label, message);
        html! {
            <div class="editions">
                { choices }
                if self.is_unkept {
                    <p class="notice warn" role="alert">{ t!(language, "edition-unkept") }</p>
                }
                <details class="fold panel editions-fold">
                    <summary>{ icon("map") }{ t!(language, "edition-more") }{ icon("down") }</summary>
                    <div class="editions">
                        <p class="muted">{ facts(language, edition) }</p>
                        <div class="editions-buttons">
                            { command("map", "edition-preview", Message::Show(Some(Open::Preview))) }
                            { file_button(t!(language, "edition-import"), on_file) }
                            { command("export", "edition-export", Message::Export) }
                            if !kept::is_built_in(edition) {
                                { command("delete", "edition-delete", Message::Delete) }
                            }
                        </div>
                        if !self.bin.is_empty() {
                            <Bin editions={self.bin.clone()} on_restore={link.callback(Message::Restore)}
                                on_empty={link.callback(|()| Message::Show(Some(Open::EmptyBin)))} />
                        }
                        <p class="muted"><small>{ t!(language, "edition-invitation") }</small></p>
                        <a class="button" href={Route::Editor(None).href()}>{ icon("pencil") }{ t!(language, "editor") }</a>
                    </div>
                </details>
                if let Some(open) = &self.dialog {
                    { self.dialog(context, open) }
                }
            </div>
        }
    }
}

impl EditionPicker {
    /// Lists an edition in place of the one that it replaces, which has gone to the bin.
    fn list(&mut self, new: &Arc<Edition>) {
        self.editions.retain(|old| !is_replaced(old, new));
        self.editions.insert(0, Arc::clone(new));
        self.read_bin();
    }

    fn read_bin(&mut self) {
        self.bin = kept::bin();
        // The button that was pressed goes with what it moved.
        rescue_focus();
    }

    fn dialog(&self, context: &Context<Self>, open: &Open) -> Html {
        let (link, chosen, language) = (context.link(), &context.props().edition, self.language);
        let on_close = link.callback(|()| Message::Show(None));
        let (title, content, actions) = match open {
            Open::Preview => (
                name(language, chosen),
                preview(language, chosen, false),
                None,
            ),
            Open::Import(new) => {
                let replaces = self
                    .editions
                    .iter()
                    .any(|old| old != new && is_replaced(old, new));
                let keep = Message::Keep(Arc::clone(new));
                let keep = self.button(context, "primary", "check", "edition-keep", keep);
                (
                    name(language, new),
                    preview(language, new, replaces),
                    Some(keep),
                )
            }
            Open::Faults(error) => (
                t!(language, "edition-faulty"),
                fault_list(language, error),
                None,
            ),
            Open::Export => return html! { <ExportEdition edition={chosen} {on_close} /> },
            Open::EmptyBin => {
                return html! {
                    <Confirm title={t!(language, "saved-for-good-title")} danger=true
                        confirm={t!(language, "saved-for-good")} on_cancel={on_close}
                        on_confirm={link.callback(|()| Message::EmptyBin)}>
                        <p>{ t!(language, "saved-for-good-text") }</p>
                    </Confirm>
                };
            }
        };
        html! { <Dialog {title} class="wide" {on_close} {actions}>{ content }</Dialog> }
    }

    fn button(
        &self,
        context: &Context<Self>,
        class: &'static str,
        picture: &str,
        key: &str,
        message: Message,
    ) -> Html {
        let onclick = context.link().callback(move |_| message.clone());
        tool(class, picture, t!(self.language, key), Some(onclick))
    }
}

fn preview(language: Language, edition: &Arc<Edition>, replaces: bool) -> Html {
    html! {
        <div class="editions">
            <div class="editions-map"><Map edition={edition} /></div>
            <p class="muted">{ facts(language, edition) }</p>
            if replaces {
                <p class="notice warn">{ t!(language, "edition-replaces", id = edition.id()) }</p>
            }
        </div>
    }
}

fn is_replaced(old: &Edition, new: &Edition) -> bool {
    old.id() == new.id() && !kept::is_built_in(old) && !kept::is_built_in(new)
}
