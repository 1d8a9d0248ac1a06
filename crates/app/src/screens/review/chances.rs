//! The chart of the chances of winning, which fills in as the Worker reports.

use std::cell::RefCell;
use std::rc::Rc;

use kamionem::Game;
use yew::prelude::*;

use super::accounts::When;
use super::chart::{self, Chart, Point, SPAN};
use super::odds::{self, CERTAIN, Odds, Progress};
use super::turning::turning_point;
use super::{Report, SectionProps};
use crate::controls::player_name;
use crate::services::language::ambient::t;
use crate::services::workers::{self, Job, Reply, Task};

/// How many badges a band may carry along the chart.
const BADGES: i64 = 3;
/// The thinnest band that holds a badge, in the chart's units.
const BADGE_ROOM: i64 = 900;

thread_local! {
    /// The latest finished work, so that coming back from the replay does not start it again.
    static KEPT: RefCell<Option<(Rc<Game>, Vec<Odds>)>> = const { RefCell::new(None) };
}

pub(super) struct Chances {
    odds: Vec<Odds>,
    left: usize,
    _task: Option<Task>,
}

impl Component for Chances {
    type Message = Progress;
    type Properties = SectionProps;

    fn create(context: &Context<Self>) -> Self {
        let game = &context.props().report.game;
        if let Some((_, odds)) = KEPT.with_borrow(|kept| {
            kept.clone()
                .filter(|(known, _)| known.events() == game.events())
        }) {
            return Self {
                odds,
                left: 0,
                _task: None,
            };
        }
        let on_reply = context.link().batch_callback(|reply| match reply {
            Reply::Odds(progress) => Some(progress),
            _ => None,
        });
        Self {
            odds: Vec::new(),
            left: 1,
            _task: Some(workers::run(&Job::Odds(game.save()), on_reply)),
        }
    }

    fn update(&mut self, context: &Context<Self>, progress: Progress) -> bool {
        odds::insert(&mut self.odds, progress.odds);
        self.left = progress.left;
        if self.left == 0 {
            KEPT.set(Some((
                context.props().report.game.clone(),
                self.odds.clone(),
            )));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let report = &context.props().report;
        let mut chart = bands(report, &self.odds);
        let mut moments = Vec::new();
        let footer = if self.left == 0 {
            for (index, swing) in odds::turning_points(&self.odds, &report.accounts)
                .into_iter()
                .enumerate()
            {
                pin(
                    &mut chart,
                    report.across(swing.after.when.turn),
                    swing.after.when,
                );
                moments.push(turning_point(report, index + 1, swing));
            }
            chart::table(report, t!("review-chances"), &|seat, turns| {
                self.cell(report, seat, turns)
            })
        } else {
            let (done, all) = (self.odds.len(), self.odds.len() + self.left);
            html! {
                <label class="review-progress">
                    { t!("review-estimating") }
                    <progress value={done.to_string()} max={all.to_string()} />
                </label>
            }
        };
        html! {
            <>
                <div class="panel review-sheet">
                    <ul class="review-key">
                        for player in report.game.players() {
                            <li>{ player_name(&player.name, player.colour) }</li>
                        }
                    </ul>
                    { chart.draw(report) }
                    { footer }
                </div>
                if !moments.is_empty() {
                    <h3 class="caption">{ t!("review-moments") }</h3>
                    <ol class="review-moments">{ for moments }</ol>
                }
            </>
        }
    }
}

impl Chances {
    fn cell(&self, report: &Report, seat: usize, turns: u32) -> String {
        let when = report.accounts.after(turns);
        let odds = self.odds.iter().find(|odds| odds.when == when);
        odds.map(|odds| percentage(odds.chances[seat]))
            .unwrap_or_default()
    }
}

pub fn percentage(chance: i64) -> String {
    t!(
        "review-percent",
        value = (100 * chance + CERTAIN / 2) / CERTAIN
    )
}

/// A band for each seat, as thick as its chance.
fn bands(report: &Report, all: &[Odds]) -> Chart {
    let mut chart = Chart {
        label: t!("review-chances"),
        ..Chart::default()
    };
    for quarter in 0..=4 {
        chart
            .levels
            .push((SPAN - quarter * SPAN / 4, percentage(quarter * CERTAIN / 4)));
    }
    let edge = |seats_above: usize| -> Vec<Point> {
        let point = |odds: &Odds| {
            let sum = |seats: usize| odds.chances[..seats].iter().sum::<i64>();
            (
                report.across(odds.when.turn),
                sum(seats_above) * SPAN / sum(odds.chances.len()).max(1),
            )
        };
        all.iter().map(point).collect()
    };
    for (seat, player) in report
        .game
        .players()
        .iter()
        .enumerate()
        .filter(|_| !all.is_empty())
    {
        let colour = format!("colour-{}", player.colour.name());
        let (mut outline, bottom) = (edge(seat), edge(seat + 1));
        for at in badge_places(&outline, &bottom) {
            chart.marks.push(chart::placed(
                colour.clone(),
                at,
                chart::disc(player.colour),
            ));
        }
        outline.extend(bottom.iter().rev());
        let class = format!("chart-band {colour}");
        chart
            .lines
            .push(html! { <path {class} d={chart::path(&outline)} /> });
    }
    chart
}

/// Adds the next numbered pin. It hangs lower if the one before is in its way.
fn pin(chart: &mut Chart, x: i64, when: When) {
    let y = match chart.targets.last() {
        Some(&((other_x, other_y), _)) if x - other_x < BADGE_ROOM => other_y + BADGE_ROOM,
        _ => 0,
    };
    chart.targets.push(((x, y), when));
    let line = chart::path(&[(x, 0), (x, SPAN)]);
    chart
        .lines
        .push(html! { <path class="chart-pin-line" d={line} /> });
    let head = html! { <><circle r="11" /><text y="5">{ chart.targets.len() }</text></> };
    chart
        .marks
        .push(chart::placed("chart-pin".into(), (x, y), head));
}

/// In each stretch of the chart, the middle of the band where it is thickest.
fn badge_places(top: &[Point], bottom: &[Point]) -> Vec<Point> {
    let (stretch, margin) = (SPAN / BADGES, SPAN / BADGES / 6);
    let thickness = |&index: &usize| bottom[index].1 - top[index].1;
    let place = |part: i64| {
        let inside = part * stretch + margin..(part + 1) * stretch - margin;
        let points = (0..top.len()).filter(|&index| inside.contains(&top[index].0));
        let best = points
            .max_by_key(thickness)
            .filter(|best| thickness(best) >= BADGE_ROOM)?;
        Some((top[best].0, (top[best].1 + bottom[best].1) / 2))
    };
    (0..BADGES).filter_map(place).collect()
}
