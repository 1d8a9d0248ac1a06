//! Quiet sounds, made on the spot.

use std::cell::Cell;
use std::rc::Rc;

pub use kamionem_session::Sound;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::context::provide;
use super::settings::use_settings;
use crate::browser::audio::Wave::{self, Sine, Triangle};
use crate::browser::audio::{Note, Speaker};

#[rustfmt::skip]
fn score(sound: Sound) -> (Wave, &'static [Note]) {
    match sound {
        Sound::Die => (Triangle, &[
            Note(0, 40, 900, 400), Note(70, 40, 700, 350), Note(160, 40, 1000, 450),
            Note(280, 60, 600, 250),
        ]),
        Sound::Drive => (Triangle, &[Note(0, 260, 90, 150), Note(180, 380, 110, 190)]),
        Sound::Cash => (Sine, &[Note(0, 140, 1319, 1319), Note(90, 420, 1760, 1760)]),
        Sound::Pay => (Sine, &[Note(0, 140, 659, 659), Note(110, 280, 494, 494)]),
        Sound::Card => (Sine, &[Note(0, 130, 400, 1100)]),
        Sound::Gavel => (Triangle, &[Note(0, 80, 420, 120), Note(170, 110, 380, 100)]),
        Sound::Load => (Triangle, &[Note(0, 110, 200, 90), Note(130, 130, 240, 110)]),
        Sound::Turn => (Triangle, &[Note(0, 220, 392, 392), Note(0, 220, 494, 494)]),
        Sound::Win => (Triangle, &[
            Note(0, 200, 523, 523), Note(150, 200, 659, 659), Note(300, 200, 784, 784),
            Note(450, 800, 1047, 1047), Note(450, 800, 659, 659),
        ]),
    }
}

/// Plays sounds. A handle never goes stale.
#[derive(Clone)]
pub struct Sounds {
    speaker: Rc<Speaker>,
    is_on: Rc<Cell<bool>>,
}

impl Sounds {
    /// Plays the sound, unless the page is muted or hidden.
    pub fn play(&self, sound: Sound) {
        if self.is_on.get() {
            self.try_out(sound);
        }
    }

    /// Plays the sound whatever the settings say.
    pub fn try_out(&self, sound: Sound) {
        let (wave, notes) = score(sound);
        self.speaker.play(wave, notes);
    }
}

impl PartialEq for Sounds {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.speaker, &other.speaker)
    }
}

/// The page's sounds.
#[hook]
pub fn use_sounds() -> Sounds {
    use_context().expect("the shell provides every service")
}

#[component]
pub fn SoundsProvider(props: &ChildrenProps) -> Html {
    let sounds = use_memo((), |()| {
        let is_on = Rc::default();
        Sounds {
            speaker: Rc::new(Speaker::new(Rc::clone(&is_on))),
            is_on,
        }
    });
    sounds.is_on.set(use_settings().get().sound);
    provide(Sounds::clone(&sounds), props.children.clone())
}
