//! The bar over the map: the round, what is coming, and the tools.

use kamionem_session::Intent;
use kamionem_session::lesson::Coach;
use kamionem_session::model::{self, ComingEnd};
use yew::prelude::*;

use crate::controls::icon;
use crate::services::language::{t, use_language};
use crate::services::update::use_update;
use crate::widgets::button::Button;

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub toolbar: model::Toolbar,
    pub coach: Option<Coach>,
    pub send: Callback<Intent>,
}

#[component]
pub fn Toolbar(
    ToolbarProps {
        toolbar,
        coach,
        send,
    }: &ToolbarProps,
) -> Html {
    let (language, update) = (use_language(), use_update());
    let coming_end = toolbar.coming_end.map(|end| match end {
        ComingEnd::LastCard(turns) => t!(language, "clock-last-card", count = turns),
        ComingEnd::Standstill(turns) => t!(language, "clock-standstill", count = turns),
        ComingEnd::MarketEmpty => t!(language, "clock-market-empty"),
    });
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
                if let Some(end) = coming_end {
                    <p class="chip bad">{ icon("clock") }{ end }</p>
                }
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
