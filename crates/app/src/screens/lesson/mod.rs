//! The guided first game: the game screen, held to a [`script`] that a coach explains.

mod bookmark;
mod lesson;
mod script;
#[cfg(test)]
mod tests;
mod view;

use gloo::events::EventListener;
use gloo::utils::window;
use kamionem::{Game, Variant};
pub use lesson::Lesson;
use yew::prelude::*;

use self::bookmark::Bookmark;
use crate::screens::setup::remembered_variant;
use crate::services::storage;

pub struct Learn {
    /// The variant that is ticked before the lesson starts.
    variant: Variant,
    lesson: Option<Lesson>,
    /// Counts the lessons opened, as each needs a table of its own.
    sitting: u32,
    is_leaving: bool,
    _address: EventListener,
}

#[derive(Clone, Copy)]
pub enum Message {
    Choose(Variant),
    Start,
    /// The step after this many has been read or played.
    Done(usize),
    Leaving(bool),
    PlayOn,
    AddressChanged,
}

impl Component for Learn {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let changed = context.link().callback(|()| Message::AddressChanged);
        Self {
            variant: remembered_variant(),
            lesson: Bookmark::read().map(Bookmark::open),
            sitting: 0,
            is_leaving: false,
            _address: EventListener::new(&window(), "hashchange", move |_| changed.emit(())),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match (message, &mut self.lesson) {
            (Message::Choose(variant), _) => self.variant = variant,
            (Message::Start, None) => {
                Bookmark::of(self.lesson.insert(Lesson::at(self.variant, 0))).write();
            }
            (Message::Done(done), Some(lesson)) if done == lesson.progress().0 => {
                lesson.advance();
                Bookmark::of(lesson).write();
            }
            (Message::Leaving(is_leaving), _) => self.is_leaving = is_leaving,
            (Message::PlayOn, Some(lesson)) => storage::begin(Game::clone(lesson.game())),
            (Message::AddressChanged, lesson) => {
                let wanted = Bookmark::read();
                if wanted == lesson.as_ref().map(Bookmark::of) {
                    return false;
                }
                *lesson = wanted.map(Bookmark::open);
                self.sitting += 1;
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        match &self.lesson {
            None => view::invitation(self.variant, &send),
            Some(lesson) => html! {
                <>
                    { view::table(lesson, self.sitting, &send) }
                    if self.is_leaving {
                        { view::leaving(&send) }
                    }
                </>
            },
        }
    }
}
