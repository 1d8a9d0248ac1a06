//! The list of kept games, and what can be done with each.

use std::rc::Rc;

use kamionem::Game;
use yew::prelude::*;

use crate::controls::{Confirm, Dialog, focus, icon, icon_button, player_name, rescue_focus};
use crate::services::language::ambient::{date_and_time, t};
use crate::services::route::Route;
use crate::services::storage::shelf::{self, Listing, Source};
use crate::services::storage::{self, GameId, Summary, Unreadable};
use crate::widgets::ExportDialog;

#[derive(Properties, PartialEq)]
pub struct GamesProps {
    pub listings: Vec<Listing>,
    pub on_change: Callback<()>,
}

#[derive(Default)]
pub struct Games {
    dialog: Option<Open>,
    /// It keeps its place in the list, with the way back, instead of vanishing into the bin.
    just_deleted: Option<GameId>,
    /// The game whose button is to get the focus after the next drawing.
    refocus: Option<GameId>,
}

#[derive(Clone)]
pub enum Open {
    Menu(GameId),
    Export(Rc<Game>),
    Erase(Vec<GameId>),
}

#[derive(Clone)]
pub enum Message {
    Show(Option<Open>),
    Export(GameId),
    Rematch(GameId),
    SetDeleted(GameId, bool),
    Erase(Vec<GameId>),
}

type Link = html::Scope<Games>;

fn send<E: 'static>(link: &Link, message: Message) -> Callback<E> {
    link.callback(move |_| message.clone())
}

impl Component for Games {
    type Message = Message;
    type Properties = GamesProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        // The game's own screen explains why it cannot be loaded.
        let load = |id| shelf::load(id).inspect_err(|_| Route::Game(id).go()).ok();
        self.dialog = None;
        match message {
            Message::Show(dialog) => self.dialog = dialog,
            Message::Export(id) => self.dialog = load(id).map(Open::Export),
            Message::Rematch(id) => load(id).iter().for_each(|game| storage::rematch(game)),
            Message::SetDeleted(id, deleted) => {
                shelf::set_deleted(id, deleted);
                self.just_deleted = deleted.then_some(id);
                self.refocus = Some(id);
            }
            Message::Erase(ids) => ids.into_iter().for_each(shelf::erase),
        }
        context.props().on_change.emit(());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, listings) = (context.link(), &context.props().listings);
        let (binned, shown): (Vec<&Listing>, Vec<&Listing>) = listings
            .iter()
            .partition(|listing| listing.is_deleted() && Some(listing.id) != self.just_deleted);
        let empty_bin = Open::Erase(binned.iter().map(|listing| listing.id).collect());
        html! {
            <section class="shelf">
                <h2 class="caption">{ t!("shelf-title") }</h2>
                { rows(&shown, link) }
                if !binned.is_empty() {
                    <details class="fold">
                        <summary>
                            { icon("delete") }
                            { t!("shelf-bin", count = binned.len()) }
                            { icon("down") }
                        </summary>
                        <div class="shelf">
                            <p class="muted">{ t!("shelf-bin-note") }</p>
                            { rows(&binned, link) }
                            <button class="button"
                                onclick={send(link, Message::Show(Some(empty_bin)))}>
                                { t!("shelf-empty-bin") }
                            </button>
                        </div>
                    </details>
                }
                if let Some(open) = &self.dialog {
                    { dialog(open, listings, link) }
                }
            </section>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(id) = self.refocus.take()
            && !focus(&format!("#game-{id} button"))
        {
            rescue_focus();
        }
    }
}

fn rows(listings: &[&Listing], link: &Link) -> Html {
    html! { <ul class="shelf">{ for listings.iter().map(|listing| row(listing, link)) }</ul> }
}

fn row(listing: &Listing, link: &Link) -> Html {
    let id = listing.id;
    let show = |open| send(link, Message::Show(Some(open)));
    let (about, button) = match &listing.found {
        Ok((summary, source)) if summary.deleted => (
            description(summary, *source),
            html! {
                <button class="button" onclick={send(link, Message::SetDeleted(id, false))}>
                    { t!("shelf-restore") }
                </button>
            },
        ),
        Ok((summary, source)) => (
            description(summary, *source),
            icon_button(
                "more",
                t!("shelf-more", date = date(summary)),
                show(Open::Menu(id)),
            ),
        ),
        Err(why) => {
            let key = if *why == Unreadable::Newer {
                "shelf-newer"
            } else {
                "shelf-damaged"
            };
            (
                html! { <b class="bad">{ icon("warning") }{ " " }{ t!(key) }</b> },
                icon_button("delete", t!("shelf-for-good"), show(Open::Erase(vec![id]))),
            )
        }
    };
    let deleted = listing.is_deleted();
    html! {
        <li key={id.to_string()} id={format!("game-{id}")}
            class={classes!("panel", "kept-game", deleted.then_some("deleted"))}>
            <a class="kept-game-about" href={(!deleted).then(|| Route::Game(id).href())}>
                { about }
            </a>
            { button }
        </li>
    }
}

fn date(summary: &Summary) -> String {
    date_and_time(summary.updated as f64)
}

fn description(summary: &Summary, source: Source) -> Html {
    let (tone, state) = match summary {
        Summary { deleted: true, .. } => ("chip", t!("shelf-deleted")),
        Summary { finished: true, .. } => ("chip", t!("shelf-finished")),
        Summary { round, .. } => ("chip good", t!("shelf-round", round = *round)),
    };
    let trouble = match source {
        Source::Latest => None,
        Source::Backup => Some("shelf-from-backup"),
        Source::Memory(_) => Some("shelf-unsaved"),
    };
    html! {
        <>
            <span class="kept-game-players">
                for player in &summary.players {
                    <span class="player-name">
                        { player_name(&player.name, player.colour()) }
                        if player.winner {
                            <span class="kept-game-winner" role="img"
                                aria-label={t!("shelf-winner")}>
                                { icon("trophy") }
                            </span>
                        }
                    </span>
                }
            </span>
            <span class="kept-game-state">
                <span class={tone}>{ state }</span>
                { date(summary) }
                if let Some(key) = trouble {
                    <span class="chip bad">{ t!(key) }</span>
                }
            </span>
        </>
    }
}

fn dialog(open: &Open, listings: &[Listing], link: &Link) -> Html {
    let on_close = send(link, Message::Show(None));
    match open {
        Open::Export(game) => html! { <ExportDialog game={game.clone()} {on_close} /> },
        Open::Erase(ids) => html! {
            <Confirm title={t!("shelf-for-good-title")} confirm={t!("shelf-for-good")} danger=true
                on_confirm={send(link, Message::Erase(ids.clone()))} on_cancel={on_close}>
                <p>{ t!("shelf-for-good-text") }</p>
            </Confirm>
        },
        Open::Menu(id) => {
            let listing = listings.iter().find(|listing| listing.id == *id);
            let Some(Ok((summary, source))) = listing.map(|listing| &listing.found) else {
                return Html::default();
            };
            html! {
                <Dialog title={t!("shelf-game")} {on_close}>
                    { description(summary, *source) }
                    { menu(*id, summary.finished, link) }
                </Dialog>
            }
        }
    }
}

fn menu(id: GameId, finished: bool, link: &Link) -> Html {
    let open = if finished {
        "shelf-open"
    } else {
        "home-continue"
    };
    let items = [
        Some(("arrow", open, Route::Game(id).callback())),
        Some(("play", "shelf-replay", Route::Replay(id).callback())),
        finished.then(|| ("chart", "shelf-review", Route::Review(id).callback())),
        Some(("again", "shelf-rematch", send(link, Message::Rematch(id)))),
        Some(("export", "export", send(link, Message::Export(id)))),
        Some((
            "delete",
            "shelf-delete",
            send(link, Message::SetDeleted(id, true)),
        )),
    ];
    html! {
        <div class="menu-list">
            for (picture, key, onclick) in items.into_iter().flatten() {
                <button class="button" {onclick}>{ icon(picture) }{ t!(key) }</button>
            }
        </div>
    }
}
