//! The bar over the map: the round, the race, and the tools.

use kamionem_session::Intent;
use kamionem_session::lesson::Coach;
use kamionem_session::model;
use yew::prelude::*;

use super::race::Race;
use crate::services::language::{t, use_language};
use crate::services::update::use_update;
use crate::widgets::button::Button;

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub toolbar: model::Toolbar,
    pub race: Option<model::Race>,
    pub coach: Option<Coach>,
    pub send: Callback<Intent>,
}

#[component]
pub fn Toolbar(
    ToolbarProps {
        toolbar,
        race,
        coach,
        send,
    }: &ToolbarProps,
) -> Html {
    let (language, update) = (use_language(), use_update());
    let tool = |button: &model::Button| {
        // Redo comes and goes, and the focus must stay on Undo.
        let key = format!("{:?}", button.label);
        html! { <Button {key} button={button.clone()} {send} icon_only=true /> }
    };
    html! {
        <header class="toolbar">
            { tool(&toolbar.menu) }
            <h1>{ t!(language, "round", number = toolbar.round) }</h1>
            <div class="notices">
                <Race race={*race} />
                if update.is_ready() && toolbar.is_between_turns {
                    <button class="button" data-update="" onclick={move |_| update.apply()}>
                        { t!(language, "home-update") }
                    </button>
                }
            </div>
            { toolbar.tools.iter().map(tool).collect::<Html>() }
            if let Some(coach) = coach {
                <progress value={coach.done.to_string()} max={coach.steps.to_string()}
                    aria-label={t!(language, "learn-progress")} />
            }
        </header>
    }
}
