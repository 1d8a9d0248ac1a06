//! The dice or the chance card that a sentence is about.

use kamionem_session::model::Picture;
use yew::prelude::*;

use crate::controls::{Die, card_picture};
use crate::services::words::Words;

/// A badge is for the caller to draw, who knows whose it is.
pub fn picture(words: &Words, picture: &Picture) -> Option<Html> {
    match picture {
        Picture::None | Picture::Badge => None,
        Picture::Card(card) => Some(card_picture(&words.edition()[*card])),
        Picture::Dice { faces, are_rolling } => Some(html! {
            <span class={classes!("dice", are_rolling.then_some("rolling"), (faces.len() > 1).then_some("pair"))}>
                for face in faces {
                    <Die pips={face.count()} />
                }
            </span>
        }),
    }
}
