//! The replay of a game, finished or not, on the pieces of the game screen.

mod controls;
mod frame;
mod side;
mod timeline;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use kamionem::{Game, Replay};
use yew::prelude::*;

use self::frame::Frame;
use self::side::Tab;
use self::timeline::Timeline;
use crate::controls::icon_link;
use crate::map::Map;
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::services::storage::{self, GameId, Unreadable, shelf};
use crate::widgets::{lost, page_head};

/// How many times as fast as at the table the replay can run.
const SPEEDS: [u32; 3] = [1, 2, 4];
/// The address follows once the replay has rested this long. Browsers limit how often it may change.
const REST_MILLISECONDS: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct ReplayProps {
    pub id: GameId,
    /// How many entries of the record the address asks for.
    #[prop_or_default]
    pub entries: usize,
}

pub struct ReplayScreen(Result<Projector, Unreadable>);

/// A game, and where in it the replay stands.
struct Projector {
    id: GameId,
    game: Rc<Game>,
    replay: Replay,
    timeline: Timeline,
    stop: usize,
    /// The entries that the address names. Only a change made by someone else moves the replay.
    address: usize,
    /// Whether it came from the stop before, so that a truck can be seen to drive.
    stepped: bool,
    playing: bool,
    /// An index of [`SPEEDS`].
    speed: usize,
    tab: Tab,
    timer: Option<Timeout>,
}

#[derive(Clone, Copy)]
pub enum Message {
    Seek(usize),
    Back,
    Forward,
    PlayOrPause,
    ChangeSpeed,
    Show(Tab),
    PlayOn,
    /// The present stop has shown for long enough.
    Tick,
    Rested,
}

impl Projector {
    fn new(props: &ReplayProps, game: Rc<Game>) -> Self {
        let timeline = Timeline::of(&game);
        Self {
            id: props.id,
            replay: Replay::new(Game::clone(&game)),
            game,
            stop: timeline.stop_at(props.entries),
            timeline,
            address: props.entries,
            stepped: false,
            playing: false,
            speed: 0,
            tab: Tab::Players,
            timer: None,
        }
    }

    fn entries(&self) -> usize {
        self.timeline.get(self.stop).entries
    }

    fn is_finished(&self) -> bool {
        self.game.to_act().is_empty()
    }

    fn is_at_end(&self) -> bool {
        self.stop == self.timeline.last()
    }

    fn go_to(&mut self, stop: usize, keep_playing: bool) {
        self.stepped = stop == self.stop + 1;
        self.stop = stop.min(self.timeline.last());
        self.playing = keep_playing && !self.is_at_end();
    }

    fn obey(&mut self, message: Message) {
        match message {
            Message::Seek(stop) => self.go_to(stop, false),
            Message::Back => self.go_to(self.stop.saturating_sub(1), false),
            Message::Forward => self.go_to(self.stop + 1, false),
            Message::PlayOrPause if self.playing => self.playing = false,
            Message::PlayOrPause if self.is_at_end() => self.go_to(0, true),
            Message::PlayOrPause | Message::Tick => self.go_to(self.stop + 1, true),
            Message::ChangeSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Message::Show(tab) => self.tab = tab,
            Message::PlayOn => storage::begin(self.game.at(self.entries())),
            Message::Rested => self.write_address(),
        }
    }

    /// So that a reload, or a change of language, returns to the same moment.
    fn write_address(&mut self) {
        let here = Route::ReplayAt(self.id, self.entries());
        if Route::current().screen_key() == here.screen_key() {
            self.address = self.entries();
            here.replace();
        }
    }

    fn wait(&mut self, send: Callback<Message>) {
        let (milliseconds, message) = if self.playing {
            (
                Frame::of(self).milliseconds() / SPEEDS[self.speed],
                Message::Tick,
            )
        } else {
            (REST_MILLISECONDS, Message::Rested)
        };
        self.timer = Some(Timeout::new(milliseconds, move || send.emit(message)));
    }

    fn view(&self, send: &Callback<Message>) -> Html {
        let frame = Frame::of(self);
        let back = if self.is_finished() {
            Route::Review(self.id)
        } else {
            Route::Game(self.id)
        };
        let tools = html! {
            <>
                { icon_link("home", t!("home"), Route::Home.href()) }
                { icon_link("help", t!("review-help"), Route::Rules(Some("replay".into())).href()) }
            </>
        };
        html! {
            <main class="page replay">
                { page_head(t!("replay-title"), &back, tools) }
                <div class="replay-map">
                    <Map edition={self.game.edition()} scene={Rc::new(frame.scene())} />
                </div>
                { controls::controls(&frame, send) }
                { side::side(&frame, send) }
            </main>
        }
    }
}

impl Component for ReplayScreen {
    type Message = Message;
    type Properties = ReplayProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        Self(shelf::load(props.id).map(|game| Projector::new(props, game)))
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Ok(projector) = &mut self.0 else {
            return false;
        };
        projector.obey(message);
        let has_changed = !matches!(message, Message::Rested | Message::PlayOn);
        if has_changed {
            projector.wait(context.link().callback(|message| message));
        }
        has_changed
    }

    fn changed(&mut self, context: &Context<Self>, _: &ReplayProps) -> bool {
        let Ok(projector) = &mut self.0 else {
            return false;
        };
        let asked = context.props().entries;
        let is_elsewhere = std::mem::replace(&mut projector.address, asked) != asked;
        if is_elsewhere {
            projector.go_to(projector.timeline.stop_at(asked), false);
            projector.timer = None;
        }
        is_elsewhere
    }

    fn view(&self, context: &Context<Self>) -> Html {
        match &self.0 {
            Ok(projector) => projector.view(&context.link().callback(|message| message)),
            Err(why) => lost(*why),
        }
    }
}
