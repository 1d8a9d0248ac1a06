//! A turn that moved the chances, in words.

use yew::prelude::*;

use super::Report;
use super::chances::percentage;
use super::odds::Swing;
use crate::controls::{icon, player_name};
use crate::services::language::ambient::t;
use crate::widgets::Detail;

const MOST_SENTENCES: usize = 4;

pub(super) fn turning_point(report: &Report, number: usize, swing: Swing) -> Html {
    let players = report.game.players();
    let round = report.accounts.round(swing.before.when);
    let (title, story) = if swing.before.when.entries == 0 && !report.accounts.turns.is_empty() {
        (t!("review-the-deal"), t!("review-the-deal-story"))
    } else {
        (t!("review-in-round", round = round), story(report, swing))
    };
    html! {
        <li>
            <a class="panel review-moment" href={report.replay_at(swing.after.when).href()}>
                <h4><span class="review-pin">{ number }</span>{ title }{ icon("play") }</h4>
                <p>{ story }</p>
                for (seat, tone) in swing.gainer_and_loser().into_iter().zip(["good", "bad"]) {
                    <p class="review-swing">
                        { player_name(&players[seat].name, players[seat].colour) }
                        <span class={format!("figure {tone}")}>
                            { [swing.before, swing.after].map(|odds| percentage(odds.chances[seat])).join(" → ") }
                        </span>
                    </p>
                }
            </a>
        </li>
    }
}

/// What happened, in as much detail as fits.
fn story(report: &Report, swing: Swing) -> String {
    let (sight, history) = (report.sight(), report.game.history());
    let moments = history
        .take(swing.after.when.entries)
        .skip(swing.before.when.entries);
    let tell = |detail| -> Vec<String> {
        let events = moments.clone().flat_map(|moment| moment.events);
        events
            .filter_map(|event| sight.sentence(event, detail))
            .collect()
    };
    let mut fitting = [Detail::Everything, Detail::Recap].into_iter().map(tell);
    let mut sentences = fitting
        .find(|sentences| sentences.len() <= MOST_SENTENCES)
        .unwrap_or_else(|| tell(Detail::Headlines));
    if sentences.len() > MOST_SENTENCES {
        sentences.truncate(MOST_SENTENCES);
        sentences.push("…".into());
    }
    sentences.join(" ")
}
