//! The chosen road.

use kamionem::draft::Part;
use kamionem_editor::Edit;
use yew::prelude::*;

use super::Work;
use super::drawing::{Chosen, panel_head};
use super::flaws::{remedies, road_name};
use crate::controls::{Stepper, switch, tool};
use crate::services::language::{Language, t};

/// A whole edition has no more.
const MOST_SPACES: i64 = 1024;

pub(super) fn road_panel(
    language: Language,
    work: &Work,
    index: usize,
    choose: &Callback<Option<Chosen>>,
) -> Html {
    let road = &work.draft.roads[index];
    let straighten = (!road.via.is_empty()).then(|| work.edit(Edit::Bend(index, Vec::new())));
    html! {
        <>
            { panel_head(language, road_name(language, &work.draft, road.ends), work.edit(Edit::RemoveRoad(index)), choose) }
            <Stepper label={t!(language, "editor-spaces")} hint={t!(language, "editor-spaces-hint")}
                value={i64::from(road.spaces)} range={0..=MOST_SPACES} step=1
                on_change={work.on_edit.reform(move |spaces| Edit::Spaces(index, spaces as u16))} />
            <fieldset>
                <legend class="caption">{ t!(language, "editor-yellow-spaces") }</legend>
                <div class="editor-spaces" data-repeats="">
                    for number in 1..=road.spaces {
                        <button class="button square" aria-pressed={road.chance.contains(&number).to_string()}
                            onclick={work.edit(Edit::ToggleYellow(index, number))}>{ number }</button>
                    }
                </div>
            </fieldset>
            { remedies(language, work.flaws.iter().filter(|flaw| flaw.part == Part::Road(index))) }
            <p class="muted"><small>{ t!(language, "editor-bend-hint") }</small></p>
            { tool("", "road", t!(language, "editor-straighten"), straighten) }
            { switch(t!(language, "editor-ferry"), String::new(), road.ferry, work.on_edit.reform(move |is| Edit::Ferry(index, is))) }
        </>
    }
}
