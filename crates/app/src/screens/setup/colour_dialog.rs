//! The choice of one seat's colour, or a draw of everyone's.

use kamionem::Colour;
use yew::prelude::*;

use super::form::Edit;
use super::names;
use crate::controls::{Dialog, badge, icon, rig};
use crate::services::language::{t, use_language};

#[derive(PartialEq, Properties)]
pub struct ColourDialogProps {
    pub seat: usize,
    pub colour: Colour,
    pub on_edit: Callback<Edit>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ColourDialog(props: &ColourDialogProps) -> Html {
    let language = use_language();
    let choose = |edit: Edit| {
        let (on_edit, on_close) = (props.on_edit.clone(), props.on_close.clone());
        move |_| {
            on_edit.emit(edit.clone());
            on_close.emit(());
        }
    };
    html! {
        <Dialog title={t!(language, "setup-colour-title")} on_close={&props.on_close}>
            <div class="setup-colours">
                for colour in Colour::ALL {
                    <button class="button" aria-current={(colour == props.colour).then_some("true")}
                        autofocus={colour == props.colour}
                        onclick={choose(Edit::Colour(props.seat, colour))}>
                        { rig(colour, &[]) }
                        <span class="player-name">
                            { badge(colour) }{ names::colour_name(language, colour) }
                        </span>
                    </button>
                }
            </div>
            <button class="button" onclick={choose(Edit::DrawColours)}>
                { icon("shuffle") }{ t!(language, "setup-draw-colours") }
            </button>
        </Dialog>
    }
}
