//! The few kinds of element that the map's layers are made of.
//!
//! Lines are SVG, which scales with the board. Pieces and text are HTML at `--x` and `--y` of the
//! board, so that the style sheet can keep them large enough at any `--scale`.

use yew::prelude::*;

use super::geometry::{Path, Point, Rect};
use crate::controls::icon;
use kamionem_session::model::Mark;

/// The style that puts an element's middle on a point of the board.
pub fn placed(at: Point) -> String {
    format!("--x:{:.1};--y:{:.1};", at.x, at.y)
}

/// An element on a point of the board.
pub fn piece(class: impl Into<Classes>, at: Point, content: Html) -> Html {
    html! {
        <span class={classes!("map-piece", class.into())} style={placed(at)}>{ content }</span>
    }
}

/// A drawing of the part `area` of the board.
pub fn drawing(area: Rect, paths: Vec<(String, Path)>) -> Html {
    let (corner, size) = (area.min, area.size());
    let style = format!(
        "{}--width:{:.1};--height:{:.1}",
        placed(corner),
        size.x,
        size.y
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
