//! The chosen trucks on a road, with the first seat's in front.

use kamionem::Colour;
use yew::prelude::*;

use crate::controls::{art, rig};

#[derive(PartialEq, Properties)]
pub struct ConvoyProps {
    pub colours: Vec<Colour>,
}

#[component]
pub fn Convoy(ConvoyProps { colours }: &ConvoyProps) -> Html {
    html! {
        <div class="convoy">
            { art("skyline", "convoy-skyline") }
            for &colour in colours {
                { rig(colour, &[]) }
            }
        </div>
    }
}
