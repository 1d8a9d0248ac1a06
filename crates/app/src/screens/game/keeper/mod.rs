//! Hosts the game screen: loads its game, saves each action, and shares the game with other tabs.

mod notices;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use kamionem::Game;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use crate::controls::rescue_focus;
use crate::screens::game::Table;
use crate::services::storage::shelf::{self, Opened, Source};
use crate::services::storage::tabs::{self, Holder};
use crate::services::storage::{self, GameId, Refusal, Unreadable};
use crate::widgets::{ExportDialog, lost};

/// How long another tab has to show that it is still there.
const ANSWER_MILLISECONDS: u32 = 2500;

#[derive(Properties, PartialEq)]
pub struct KeeperProps {
    pub id: GameId,
}

pub struct Keeper {
    id: GameId,
    /// The game as it is now, shared with `on_change`.
    opened: Rc<RefCell<Result<Opened, Unreadable>>>,
    /// The game as the table was given it.
    start: Option<Rc<Game>>,
    resumed: bool,
    watching: bool,
    /// The table's key.
    restarts: u32,
    exporting: bool,
    on_change: Callback<Rc<Game>>,
    knock: Option<Timeout>,
    _listeners: [EventListener; 3],
}

pub enum Message {
    /// The game is kept somewhere else than before: in memory, or in storage again.
    SourceChanged,
    Overtaken,
    /// Another tab changed this key.
    StorageChanged(String),
    KnockExpired,
    /// The page came back from the browser's cache of visited pages.
    Returned,
    TakeOver,
    DismissBackupNotice,
    Export(bool),
}

impl Keeper {
    /// Plays if no other tab does, and otherwise watches and asks whether that tab is still there.
    fn arrive(&mut self, context: &Context<Self>) {
        self.watching = tabs::holder(self.id).is_elsewhere();
        if self.watching {
            tabs::knock(self.id);
            let link = context.link().clone();
            let expire = move || link.send_message(Message::KnockExpired);
            self.knock = Some(Timeout::new(ANSWER_MILLISECONDS, expire));
        } else {
            tabs::claim(self.id);
        }
    }

    fn reopen(&mut self) {
        let opened = shelf::open(self.id);
        self.start = opened.as_ref().ok().map(|opened| opened.game.clone());
        *self.opened.borrow_mut() = opened;
    }

    /// Mounts the table anew, on the game as it is stored.
    fn restart(&mut self, watching: bool) {
        (self.watching, self.resumed, self.knock) = (watching, true, None);
        self.restarts += 1;
        self.reopen();
    }

    fn take_over(&mut self) {
        tabs::claim(self.id);
        self.restart(false);
    }

    fn give_way(&mut self) {
        shelf::set_aside_unsaved(self.id);
        self.restart(true);
    }

    /// Goes on from another tab's save, or watches if that tab is still playing.
    fn catch_up(&mut self, context: &Context<Self>) {
        self.give_way();
        self.arrive(context);
    }

    /// Looks at what other tabs have done, and says whether this one has changed for it.
    fn keep_playing(&mut self, context: &Context<Self>) -> bool {
        let is_overtaken = match &*self.opened.borrow() {
            Ok(opened) => opened.autosave.is_overtaken(),
            Err(_) => return false,
        };
        if tabs::holder(self.id).is_elsewhere() {
            self.give_way();
        } else if is_overtaken {
            self.catch_up(context);
        } else {
            tabs::claim(self.id);
            return false;
        }
        true
    }
}

/// Saves at once, since the table shows an action's result only after this returns.
fn save(opened: &mut Opened, game: Rc<Game>) -> Option<Message> {
    let source = match opened.autosave.save(&game) {
        Ok(()) => Source::Latest,
        Err(Refusal::Storage(fault)) => Source::Memory(fault),
        Err(Refusal::Overtaken) => return Some(Message::Overtaken),
    };
    opened.game = game;
    (std::mem::replace(&mut opened.source, source) != source).then_some(Message::SourceChanged)
}

impl Component for Keeper {
    type Message = Message;
    type Properties = KeeperProps;

    fn create(context: &Context<Self>) -> Self {
        let id = context.props().id;
        let link = context.link();
        let opened = Rc::new(RefCell::new(Err(Unreadable::Missing)));
        let on_change = link.batch_callback({
            let opened = opened.clone();
            move |game| save(opened.borrow_mut().as_mut().ok()?, game)
        });
        let listen = |name, message: fn(&Event) -> Option<Message>| {
            let link = link.clone();
            EventListener::new(&window(), name, move |event| {
                link.send_message_batch(message(event).into_iter().collect());
            })
        };
        let mut host = Self {
            id,
            opened,
            start: None,
            resumed: !storage::take_just_begun(id),
            watching: false,
            restarts: 0,
            exporting: false,
            on_change,
            knock: None,
            _listeners: [
                listen("storage", |event| {
                    let key = event.unchecked_ref::<StorageEvent>().key();
                    key.map(Message::StorageChanged)
                }),
                listen("pageshow", |event| {
                    let cached = js_sys::Reflect::get(event, &"persisted".into());
                    cached.ok()?.is_truthy().then_some(Message::Returned)
                }),
                EventListener::new(&window(), "pagehide", move |_| tabs::leave(id)),
            ],
        };
        host.reopen();
        if let Some(game) = &host.start {
            // The storage may have room again for a game that it refused.
            if let Ok(opened) = &mut *host.opened.borrow_mut()
                && matches!(opened.source, Source::Memory(_))
            {
                save(opened, game.clone());
            }
            host.arrive(context);
        }
        host
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::SourceChanged => {}
            Message::Overtaken => self.catch_up(context),
            Message::TakeOver => self.take_over(),
            Message::StorageChanged(_) | Message::Returned if !self.watching => {
                return self.keep_playing(context);
            }
            Message::StorageChanged(key) if shelf::is_save_of(self.id, &key) => self.reopen(),
            Message::StorageChanged(_) => return false,
            Message::Returned => self.catch_up(context),
            Message::KnockExpired if tabs::holder(self.id) == Holder::Unanswered => {
                self.take_over();
            }
            Message::KnockExpired => return false,
            Message::DismissBackupNotice => {
                if let Ok(opened) = &mut *self.opened.borrow_mut() {
                    opened.source = Source::Latest;
                }
            }
            Message::Export(shown) => self.exporting = shown,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let (game, source) = match &*self.opened.borrow() {
            Ok(opened) => (opened.game.clone(), opened.source),
            Err(why) => return lost(*why),
        };
        let start = self.start.clone().unwrap_or_else(|| game.clone());
        let notice = match source {
            _ if self.watching => notices::watching(link.callback(|_| Message::TakeOver)),
            Source::Memory(fault) => {
                notices::unsaved(fault, link.callback(|_| Message::Export(true)))
            }
            Source::Backup => notices::from_backup(link.callback(|_| Message::DismissBackupNotice)),
            Source::Latest => Html::default(),
        };
        html! {
            <div class="host">
                <div role="alert">{ notice }</div>
                <div class="host-table">
                    <Table key={self.restarts} game={start} resumed={self.resumed}
                        watching={self.watching} on_change={&self.on_change} />
                </div>
                if self.exporting {
                    <ExportDialog {game} on_close={link.callback(|()| Message::Export(false))} />
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // A notice may have gone, and its button with it.
        rescue_focus();
    }

    fn destroy(&mut self, _: &Context<Self>) {
        tabs::leave(self.id);
    }
}
