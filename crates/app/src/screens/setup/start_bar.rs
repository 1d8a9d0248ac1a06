//! The bar that sums the game up and starts it.

use std::rc::Rc;

use yew::prelude::*;

use super::form::Form;
use super::length;
use crate::controls::{focus, icon};
use crate::services::language::{t, use_language};

#[derive(PartialEq, Properties)]
pub struct StartBarProps {
    pub form: Rc<Form>,
    pub on_start: Callback<()>,
}

#[component]
pub fn StartBar(StartBarProps { form, on_start }: &StartBarProps) -> Html {
    let language = use_language();
    let (players, contracts) = (form.players.len(), form.for_sale(form.rules.deck));
    let onclick = on_start.reform(|_| {
        // Safari leaves the focus in a field when a button is tapped, and its number untaken.
        focus(".setup-bar button");
    });
    html! {
        <div class="setup-bar">
            { icon("clock") }
            <p class="wording">
                <b>{ length::estimate(language, form) }</b>
                <small>{ t!(language, "setup-summary", players = players, contracts = contracts) }</small>
            </p>
            <button class="button primary large" data-next="" {onclick}>
                { t!(language, "setup-start") }
            </button>
        </div>
    }
}
