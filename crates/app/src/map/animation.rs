//! The part of the Web Animations API that the map uses. `web-sys` has it only as unstable.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use yew::NodeRef;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Node)]
    type Animatable;
    type Playback;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, options: &JsValue) -> Playback;
    #[wasm_bindgen(method)]
    fn cancel(this: &Playback);
}

/// A running animation. Dropping it leaves the element as its style has it.
pub struct Animation(Playback);

impl Animation {
    /// Takes the element through evenly timed `transforms`. There is none to run in no time.
    pub fn start(element: &NodeRef, transforms: &[String], milliseconds: u32) -> Option<Self> {
        let element: Animatable = element.get().filter(|_| milliseconds > 0)?.unchecked_into();
        let keyframes = format!(r#"{{"transform":["{}"]}}"#, transforms.join(r#"",""#));
        let options =
            format!(r#"{{"duration":{milliseconds},"easing":"cubic-bezier(.35,0,.45,1)"}}"#);
        Some(Self(element.animate(
            &JSON::parse(&keyframes).ok()?,
            &JSON::parse(&options).ok()?,
        )))
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
