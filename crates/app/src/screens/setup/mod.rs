//! The setup screen: who plays, and by which rules.

mod draft;
mod edition_picker;
mod length;
mod names;
mod options;
mod players;

use kamionem::{Game, InputError, Variant};
use yew::prelude::*;

pub use options::{VARIANTS, hands_choice};

use self::draft::{Draft, Edit};
use self::edition_picker::EditionPicker;
use crate::controls::{Dialog, art, fault_list, focus, icon, icon_link, rig};
use crate::services::editions;
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::services::storage;
use crate::widgets::page_head;

pub struct SetupScreen {
    draft: Draft,
    dialog: Option<Open>,
    /// What is to get the focus after the next drawing.
    refocus: Option<String>,
}

enum Open {
    Colours { seat: usize },
    Refused(InputError),
}

pub enum Message {
    Edit(Edit),
    PickColour(usize),
    CloseDialog,
    Start,
}

/// The variant of the table that was last set up.
pub fn remembered_variant() -> Variant {
    Draft::recall(editions::chosen()).rules.variant
}

fn send(edit: &Callback<Edit>, change: Edit) -> Callback<MouseEvent> {
    edit.reform(move |_| change.clone())
}

impl Component for SetupScreen {
    type Message = Message;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self {
            draft: Draft::recall(editions::chosen()),
            dialog: None,
            refocus: None,
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.dialog = None;
        match message {
            Message::Edit(edit) => {
                self.draft.edit(edit.clone());
                self.draft.remember();
                self.refocus = focus_after(&edit, self.draft.players.len());
            }
            Message::PickColour(seat) => self.dialog = Some(Open::Colours { seat }),
            Message::CloseDialog => {}
            Message::Start => match Game::new(self.draft.setup()) {
                Ok(game) => storage::begin(game),
                Err(error) => self.dialog = Some(Open::Refused(error)),
            },
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (draft, link) = (&self.draft, context.link());
        let edit = link.callback(Message::Edit);
        let on_close = link.callback(|()| Message::CloseDialog);
        let help = icon_link(
            "help",
            t!("home-rules"),
            Route::Rules(Some("setup".into())).href(),
        );
        let start = link.callback(|_| {
            // Safari leaves the focus in a field when a button is tapped, and its number untaken.
            focus(".setup-bar button");
            Message::Start
        });
        let summary = t!(
            "setup-summary",
            players = draft.players.len(),
            contracts = draft.for_sale(draft.rules.deck),
        );
        html! {
            <main class="page setup">
                { page_head(t!("setup-title"), &Route::Home, help) }
                <div class="page-body">
                    <div class="setup-column">
                        { players::players(draft, &edit, &link.callback(Message::PickColour)) }
                        <EditionPicker edition={draft.edition.clone()}
                            on_change={edit.reform(Edit::Edition)} />
                    </div>
                    <div class="setup-column">
                        { options::presets(draft, &edit) }
                        if draft.people() > 1 {
                            { hands_choice(draft.hands, &edit.reform(Edit::Hands)) }
                        }
                        { options::dice(draft, &edit) }
                        { options::details(draft, &edit) }
                    </div>
                </div>
                { convoy(draft) }
                <div class="setup-bar">
                    { icon("clock") }
                    <p class="wording">
                        <b>{ length::estimate(draft) }</b>
                        <small>{ summary }</small>
                    </p>
                    <button class="button primary large" data-next="" onclick={start}>
                        { t!("setup-start") }
                    </button>
                </div>
                if let Some(Open::Colours { seat }) = self.dialog {
                    { players::colour_dialog(seat, draft.players[seat].colour, &edit, on_close) }
                } else if let Some(Open::Refused(error)) = &self.dialog {
                    <Dialog title={t!("setup-refused")} {on_close}>{ fault_list(crate::services::language::ambient::language(), error) }</Dialog>
                }
            </main>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.refocus.take() {
            focus(&selector);
        }
    }
}

/// The chosen trucks on a road, with the first seat's in front.
fn convoy(draft: &Draft) -> Html {
    html! {
        <div class="convoy">
            { art("skyline", "convoy-skyline") }
            for player in &draft.players {
                { rig(player.colour, &[]) }
            }
        </div>
    }
}

/// Where the focus goes when an edit moves or removes the button that made it.
fn focus_after(edit: &Edit, seats: usize) -> Option<String> {
    let (seat, class) = match *edit {
        Edit::MoveUp(seat) => (seat.saturating_sub(1), "up"),
        Edit::Remove(seat) => (seat.min(seats - 1), "close"),
        // Not the name, which would bring up a tablet's keyboard.
        Edit::Add(_) if seats == draft::MOST_PLAYERS => (seats - 1, "truck"),
        _ => return None,
    };
    Some(format!(
        ".setup-seat:nth-child({}) .setup-{class}",
        seat + 1
    ))
}
