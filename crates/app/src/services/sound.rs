//! Quiet sounds, made on the spot with Web Audio.

use std::cell::OnceCell;

use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::OscillatorType::{self, Sine, Triangle};
use web_sys::{AudioContext, AudioContextState};

use crate::browser::after_paint;
use crate::services::settings;

const VOLUME: f32 = 0.09;
const SILENCE: f32 = 0.0001;
/// Seconds to full volume. Any less clicks.
const ATTACK: f64 = 0.006;

/// Something that can be heard at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Die,
    Drive,
    Cash,
    Pay,
    Card,
    Gavel,
    Load,
    Turn,
    Win,
}

/// Start and length in milliseconds, then the first and last pitch in hertz.
struct Note(u16, u16, u16, u16);

impl Sound {
    #[rustfmt::skip]
    fn score(self) -> (OscillatorType, &'static [Note]) {
        match self {
            Self::Die => (Triangle, &[
                Note(0, 40, 900, 400), Note(70, 40, 700, 350), Note(160, 40, 1000, 450),
                Note(280, 60, 600, 250),
            ]),
            Self::Drive => (Triangle, &[Note(0, 260, 90, 150), Note(180, 380, 110, 190)]),
            Self::Cash => (Sine, &[Note(0, 140, 1319, 1319), Note(90, 420, 1760, 1760)]),
            Self::Pay => (Sine, &[Note(0, 140, 659, 659), Note(110, 280, 494, 494)]),
            Self::Card => (Sine, &[Note(0, 130, 400, 1100)]),
            Self::Gavel => (Triangle, &[Note(0, 80, 420, 120), Note(170, 110, 380, 100)]),
            Self::Load => (Triangle, &[Note(0, 110, 200, 90), Note(130, 130, 240, 110)]),
            Self::Turn => (Triangle, &[Note(0, 220, 392, 392), Note(0, 220, 494, 494)]),
            Self::Win => (Triangle, &[
                Note(0, 200, 523, 523), Note(150, 200, 659, 659), Note(300, 200, 784, 784),
                Note(450, 800, 1047, 1047), Note(450, 800, 659, 659),
            ]),
        }
    }
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays the sound, unless the page is muted or hidden or the browser has no audio.
pub fn play(sound: Sound) {
    if !settings::current().sound || document().hidden() || !has_been_touched() {
        return;
    }
    // Opening the audio device is slow, and must not hold up the answer to a tap.
    after_paint(move || {
        CONTEXT.with(|context| {
            if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
                let _ = perform(context, sound);
            }
        });
    });
}

/// Before the first tap, browsers hold sounds back and then play them all at once.
fn has_been_touched() -> bool {
    Reflect::get(&window().navigator(), &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()))
        .map_or(true, |active| active.is_truthy())
}

fn perform(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    if context.state() != AudioContextState::Running {
        let _ = context.resume()?;
    }
    let (wave, notes) = sound.score();
    for &Note(start, length, first_pitch, last_pitch) in notes {
        let start = context.current_time() + f64::from(start) / 1000.0;
        let end = start + f64::from(length) / 1000.0;

        let envelope = context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value_at_time(SILENCE, start)?;
        gain.exponential_ramp_to_value_at_time(VOLUME, start + ATTACK)?;
        gain.exponential_ramp_to_value_at_time(SILENCE, end)?;
        envelope.connect_with_audio_node(&context.destination())?;

        let oscillator = context.create_oscillator()?;
        oscillator.set_type(wave);
        let pitch = oscillator.frequency();
        pitch.set_value_at_time(first_pitch.into(), start)?;
        pitch.exponential_ramp_to_value_at_time(last_pitch.into(), end)?;
        oscillator.connect_with_audio_node(&envelope)?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
    }
    Ok(())
}
