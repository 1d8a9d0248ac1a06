//! What the charts over the rounds share: the axes, the tap that leads to the replay, the table.
//!
//! A chart takes any size. Lines are stretched to it, while text and marks are placed by
//! percentages and keep their own size.

use std::fmt::Write;

use kamionem::{Colour, Player};
use web_sys::Element;
use yew::prelude::*;

use super::Report;
use super::accounts::When;
use crate::controls::{icon, player_name};
use crate::services::language::ambient::{number, t};

/// The width and the height of every chart, in its own units.
pub const SPAN: i64 = 10_000;
/// How near a mark a tap must be to mean it, in pixels.
const REACH: f64 = 16.0;
const MOST_ROUND_LABELS: i64 = 8;
const MOST_ROWS: u32 = 60;

/// A place in a chart, from the top left.
pub type Point = (i64, i64);

/// A stretch of values, laid over [`SPAN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub low: i64,
    pub high: i64,
}

impl Scale {
    /// The smallest that holds zero and all the values.
    pub fn holding(values: &[i64]) -> Self {
        let low = values.iter().copied().fold(0, i64::min);
        let high = values.iter().copied().fold(low + 1, i64::max).max(0);
        Self { low, high }
    }

    /// How far from the low end `value` lies.
    pub fn along(self, value: i64) -> i64 {
        (value - self.low) * SPAN / (self.high - self.low)
    }

    /// How far from the top `value` lies.
    pub fn down(self, value: i64) -> i64 {
        SPAN - self.along(value)
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that cuts `length` into at most `parts`.
pub fn round_step(length: i64, parts: i64) -> i64 {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let mut fitting = steps.filter(|&step| length <= step.saturating_mul(parts));
    fitting.next().unwrap_or(length)
}

/// A length from 0 to [`SPAN`] as a percentage.
pub fn percent(length: i64) -> String {
    format!("{}.{:02}%", length / 100, length % 100)
}

/// The `d` of a path through the points.
pub fn path(points: &[Point]) -> String {
    let mut path = String::from("M");
    for (x, y) in points {
        let _ = write!(path, " {x},{y}");
    }
    path
}

/// Something drawn around the origin, in pixels, moved to `at`.
pub fn placed(class: String, at: Point, content: Html) -> Html {
    html! { <svg {class} x={percent(at.0)} y={percent(at.1)}>{ content }</svg> }
}

/// A player's shape around the origin.
pub fn shape(colour: Colour, size: i32) -> Html {
    let (corner, size) = ((-size / 2).to_string(), size.to_string());
    html! {
        <use href={format!("#mark-{}", colour.name())} x={corner.clone()} y={corner}
            width={size.clone()} height={size} />
    }
}

/// A player's badge around the origin.
pub fn disc(colour: Colour) -> Html {
    html! { <g class="chart-disc"><circle r="10" />{ shape(colour, 12) }</g> }
}

#[derive(Default)]
pub struct Chart {
    /// What it shows, for screen readers.
    pub label: String,
    /// The levels to rule and label, each by its distance from the top.
    pub levels: Vec<(i64, String)>,
    /// Drawn in the chart's own units, and stretched.
    pub lines: Vec<Html>,
    /// Each made by [`placed`].
    pub marks: Vec<Html>,
    /// The marks that stand for a moment of their own.
    pub targets: Vec<(Point, When)>,
}

impl Chart {
    pub(super) fn draw(self, report: &Report) -> Html {
        let onclick = {
            let (report, targets) = (report.clone(), self.targets);
            move |tap: MouseEvent| {
                let frame = tap
                    .target_unchecked_into::<Element>()
                    .get_bounding_client_rect();
                let x = f64::from(tap.client_x()) - frame.left();
                let y = f64::from(tap.client_y()) - frame.top();
                let turns = x / frame.width() * f64::from(report.accounts.end.turn);
                let when = nearest(&targets, (x, y), (frame.width(), frame.height()))
                    .unwrap_or_else(|| report.accounts.after(turns.round() as u32));
                report.replay_at(when).go();
            }
        };
        html! {
            <div class="chart">
                <svg class="chart-plot" role="img" aria-label={self.label} {onclick}>
                    <svg viewBox="0 0 10000 10000" preserveAspectRatio="none">
                        { for self.lines }
                    </svg>
                    for (y, label) in self.levels {
                        { placed("chart-level".into(), (0, y), html! {
                            <><line x2="100%" /><text x="-12" y="4">{ label }</text></>
                        }) }
                    }
                    { for round_labels(report) }
                    { for self.marks }
                </svg>
                <span class="chart-axis" aria-hidden="true">{ t!("review-round") }</span>
            </div>
        }
    }
}

/// The target within reach of a tap. The tap and the chart's size are in pixels.
fn nearest(targets: &[(Point, When)], tap: (f64, f64), size: (f64, f64)) -> Option<When> {
    let mut best = (REACH * REACH, None);
    for &((x, y), when) in targets {
        let across = x as f64 / SPAN as f64 * size.0 - tap.0;
        let down = y as f64 / SPAN as f64 * size.1 - tap.1;
        let squared = across * across + down * down;
        if squared <= best.0 {
            best = (squared, Some(when));
        }
    }
    best.1
}

/// Each stands where its round ends.
fn round_labels(report: &Report) -> impl Iterator<Item = Html> {
    let turns = report.accounts.turns_in_round();
    let rounds = report.accounts.end.turn / turns;
    let step = round_step(rounds.into(), MOST_ROUND_LABELS) as usize;
    (0..=rounds).step_by(step).map(move |round| {
        let label = html! { <><line y2="5" /><text y="19">{ number(round) }</text></> };
        placed(
            "chart-round".into(),
            (report.across(round * turns), SPAN),
            label,
        )
    })
}

/// A chart's figures, folded away: a row for each round, and in it a `cell` for each seat.
/// The rows lead to the replay, as taps on the chart do.
pub(super) fn table(report: &Report, title: String, cell: &dyn Fn(usize, u32) -> String) -> Html {
    let (players, accounts) = (report.game.players(), &report.accounts);
    html! {
        <details class="fold">
            <summary>{ icon("ledger") }{ t!("review-as-table") }{ icon("down") }</summary>
            <div class="chart-table">
                <table>
                    <caption class="visually-hidden">{ title }</caption>
                    <thead>
                        <tr>
                            <th scope="col">{ t!("review-round") }</th>
                            for player in players {
                                <th scope="col">{ player_name(&player.name, player.colour) }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for turns in accounts.round_ends(MOST_ROWS) {
                            <tr>
                                <th scope="row">
                                    <a href={report.replay_at(accounts.after(turns)).href()}>
                                        { number(turns.div_ceil(accounts.turns_in_round())) }
                                    </a>
                                </th>
                                for seat in 0..players.len() {
                                    <td class="figure">{ cell(seat, turns) }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </details>
    }
}

/// Buttons that single one player out, or with `None` show everyone.
pub fn player_picker(players: &[Player], chosen: &UseStateHandle<Option<usize>>) -> Html {
    let button = |seat: Option<usize>| {
        let label = match seat.map(|seat| &players[seat]) {
            Some(player) => player_name(&player.name, player.colour),
            None => t!("review-everyone").into(),
        };
        let pressed = (**chosen == seat).to_string();
        let chosen = chosen.setter();
        html! {
            <button class="button" aria-pressed={pressed} onclick={move |_| chosen.set(seat)}>
                { label }
            </button>
        }
    };
    html! {
        <div class="review-picker" role="group" aria-label={t!("review-show")}>
            { button(None) }
            for seat in 0..players.len() {
                { button(Some(seat)) }
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_holds_zero_and_is_never_empty() {
        assert_eq!(Scale::holding(&[300, 900]), Scale { low: 0, high: 900 });
        assert_eq!(Scale::holding(&[-300]), Scale { low: -300, high: 0 });
        assert_eq!(Scale::holding(&[0, 0]).along(0), 0);
    }

    #[test]
    fn steps_are_round_numbers() {
        let steps = [0, 8, 9, 41, 23_400].map(|length| round_step(length, 8));
        assert_eq!(steps, [1, 1, 2, 10, 5000]);
    }

    #[test]
    fn a_tap_means_the_nearest_mark_within_reach() {
        let when = |entries| When { entries, turn: 0 };
        let targets = [((5000, 5000), when(1)), ((5200, 5000), when(2))];
        let tap = |x, y| nearest(&targets, (x, y), (1000.0, 200.0));
        assert_eq!(tap(505.0, 95.0), Some(when(1)));
        assert_eq!(tap(512.0, 100.0), Some(when(2)));
        assert_eq!(tap(500.0, 130.0), None);
    }
}
