//! The learner's place, kept in the address as `#/learn/arrival/12`.
//!
//! So it outlasts a reload and a look at the rules, and needs no storage.

use gloo::utils::window;
use kamionem::Variant;

use super::Lesson;
use crate::screens::setup::VARIANTS;
use crate::services::route::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    variant: Variant,
    done: usize,
}

impl Bookmark {
    pub fn of(lesson: &Lesson) -> Self {
        Self {
            variant: lesson.variant(),
            done: lesson.progress().0,
        }
    }

    pub fn read() -> Option<Self> {
        Self::parse(&window().location().hash().ok()?)
    }

    pub(super) fn parse(hash: &str) -> Option<Self> {
        let (name, done) = hash.strip_prefix("#/learn/")?.split_once('/')?;
        Some(Self {
            variant: VARIANTS.iter().find(|known| known.1 == name)?.0,
            done: done.parse().ok()?,
        })
    }

    pub(super) fn href(self) -> String {
        format!("#/learn/{}/{}", variant_name(self.variant), self.done)
    }

    /// Changes the address, and adds nothing to the history.
    pub fn write(self) {
        // The rival may move just as the learner goes back to another screen.
        if matches!(Route::current(), Route::Learn(_)) {
            let _ = window().location().replace(&self.href());
        }
    }

    pub fn open(self) -> Lesson {
        Lesson::at(self.variant, self.done)
    }
}

pub fn variant_name(variant: Variant) -> &'static str {
    let known = VARIANTS.iter().find(|known| known.0 == variant);
    known.map_or("", |known| known.1)
}
