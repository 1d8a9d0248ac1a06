//! Buttons that single one player out, or show everyone.

use kamionem::Seat;
use yew::prelude::*;

use super::report::Report;
use crate::services::language::t;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub report: Report,
    /// `None` is everyone.
    pub chosen: Option<Seat>,
    pub on_choose: Callback<Option<Seat>>,
}

#[component]
pub fn Picker(
    PickerProps {
        report,
        chosen,
        on_choose,
    }: &PickerProps,
) -> Html {
    let language = report.words.language;
    let button = |seat: Option<Seat>, label: Html| {
        html! {
            <button class="button" aria-pressed={(*chosen == seat).to_string()}
                onclick={on_choose.reform(move |_| seat)}>
                { label }
            </button>
        }
    };
    html! {
        <div class="review-picker" role="group" aria-label={t!(language, "review-show")}>
            { button(None, t!(language, "review-everyone").into()) }
            for (seat, _) in report.seats() {
                { button(Some(seat), report.name_tag(seat)) }
            }
        </div>
    }
}
