//! The places and the scores, at the head of the review.

use yew::prelude::*;

use super::report::ReportProps;
use crate::controls::rig;
use crate::services::language::t;

#[component]
pub fn Standings(ReportProps { report }: &ReportProps) -> Html {
    let (language, view) = (report.words.language, report.game.view(None));
    let Some(outcome) = view.outcome() else {
        return Html::default();
    };
    let mut ranking: Vec<_> = view
        .seats()
        .iter()
        .map(|seat| (outcome.places[seat.index()], seat))
        .collect();
    ranking.sort_by_key(|&(place, _)| place);
    html! {
        <ol class="review-standings" aria-label={t!(language, "review-standings")}>
            for (place, seat) in ranking {
                <li class={classes!("panel", (place == 1).then_some("review-winner"))}>
                    <span class="review-place">{ t!(language, "review-place", place = place) }</span>
                    { rig(report.words.player(seat).colour, &Vec::from_iter(view[seat].trailers())) }
                    { report.name_tag(seat) }
                    <b class="figure">{ language.money(outcome.scores[seat.index()].hp()) }</b>
                </li>
            }
        </ol>
    }
}
