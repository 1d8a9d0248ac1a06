//! The few kinds of element that the map's layers are made of.
//!
//! Lines are SVG, which scales with the board. Pieces and text are HTML at `--x` and `--y` of the
//! board, so that the style sheet can keep them large enough at any `--scale`.

use js_sys::Reflect;
use yew::prelude::*;

use super::geometry::{Fixed, Path, Point, Rect};
use super::scene::Mark;
use crate::controls::icon;

/// The style that puts an element's middle on a point of the board.
pub fn placed(at: Point) -> String {
    format!("--x:{};--y:{};", Fixed(at.x), Fixed(at.y))
}

/// An element on a point of the board, with any further `style`.
pub fn piece(class: String, at: Point, style: &str, content: Html) -> Html {
    html! {
        <span class={classes!("map-piece", class)} style={placed(at) + style}>{ content }</span>
    }
}

/// A drawing of the part `area` of the board.
pub fn drawing(area: Rect, paths: Vec<(String, Path)>) -> Html {
    let (corner, size) = (area.min, area.size());
    let style = format!(
        "{}--width:{};--height:{}",
        placed(corner),
        Fixed(size.x),
        Fixed(size.y)
    );
    html! {
        <svg class="map-drawing" viewBox={format!("{corner} {size}")} {style}>
            for (class, path) in paths {
                <path {class} d={path.0} />
            }
        </svg>
    }
}

/// The picture of a mark.
pub fn emblem(mark: Mark) -> Html {
    match mark {
        Mark::Deliver => icon("flag"),
        Mark::Load => icon("load"),
        Mark::Buy => icon("gavel"),
        Mark::Chance => "?".into(),
        Mark::Short => icon("step"),
    }
}

/// Counts a layer's draws in `window.kamionemMapDraws`, by which tests see that panning causes none.
pub fn count_draw() {
    let (window, name) = (js_sys::global(), "kamionemMapDraws".into());
    let draws = Reflect::get(&window, &name)
        .ok()
        .and_then(|draws| draws.as_f64());
    let _ = Reflect::set(&window, &name, &(draws.unwrap_or(0.0) + 1.0).into());
}
