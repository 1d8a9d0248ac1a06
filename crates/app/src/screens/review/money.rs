//! Everyone's money over the rounds.

use kamionem::{Colour, Haulier};
use yew::prelude::*;

use super::SectionProps;
use super::accounts::{Account, Source};
use super::chart::{self, Chart, Point, SPAN, Scale};
use crate::services::language::ambient::{number, t};

const MOST_LEVELS: i64 = 8;
/// The height of a badge on the lowest chart, in the chart's units.
const BADGE_ROOM: i64 = 820;

#[component]
pub(super) fn MoneyChart(SectionProps { report }: &SectionProps) -> Html {
    let chosen = use_state_eq(|| None);
    let (players, accounts) = (report.game.players(), &report.accounts.players);
    let scale = scale(accounts);
    let step = chart::round_step(scale.high - scale.low, MOST_LEVELS);
    let mut chart = Chart {
        label: t!("review-money"),
        ..Chart::default()
    };
    for level in scale.low / step..=scale.high / step {
        chart
            .levels
            .push((scale.down(level * step), number(level * step)));
    }

    let ends: Vec<_> = accounts
        .iter()
        .map(|account| scale.down(account.score().hp()))
        .collect();
    for (seat, badge_height) in spread(&ends).into_iter().enumerate() {
        let (colour, account) = (players[seat].colour, &accounts[seat]);
        let is_shown = chosen.is_none_or(|chosen| chosen == seat);
        let look = format!(
            "colour-{} {}",
            colour.name(),
            if is_shown { "" } else { "faint" }
        );
        let mut points = vec![(0, scale.down(Haulier::CAPITAL.hp()))];
        for payment in &account.payments {
            let (x, y) = (
                report.across(payment.when.turn + 1),
                scale.down(payment.balance.hp()),
            );
            step_to(&mut points, report.across(payment.when.turn), (x, y));
            if is_shown && let Some(mark) = mark(colour, payment.source, (x, y)) {
                chart.marks.push(mark);
                chart.targets.push(((x, y), payment.when));
            }
        }
        points.push((SPAN, ends[seat]));
        let class = format!("chart-line {look}");
        chart
            .lines
            .push(html! { <path {class} d={chart::path(&points)} /> });
        let badge = chart::placed(
            format!("chart-end {look}"),
            (SPAN, badge_height),
            chart::disc(colour),
        );
        chart.marks.push(badge);
    }

    let sample = players[chosen.unwrap_or(0)].colour;
    let key = |source, label: String| {
        html! {
            <li>
                <svg aria-hidden="true">{ mark(sample, source, (SPAN / 2, SPAN / 2)) }</svg>
                { label }
            </li>
        }
    };
    let balance = |seat: usize, turns| number(accounts[seat].balance_after(turns).hp());
    html! {
        <div class="panel review-sheet">
            <div class="review-tools">
                { chart::player_picker(players, &chosen) }
                <ul class="review-key">
                    { key(Source::Freight, t!("review-key-delivery")) }
                    { key(Source::Auctions, t!("review-key-purchase")) }
                </ul>
            </div>
            { chart.draw(report) }
            { chart::table(report, t!("review-money"), &balance) }
        </div>
    }
}

/// Holds every balance.
fn scale(accounts: &[Account]) -> Scale {
    let mut balances = vec![Haulier::CAPITAL.hp()];
    for account in accounts {
        balances.extend(account.payments.iter().map(|paid| paid.balance.hp()));
    }
    Scale::holding(&balances)
}

/// Keeps the line level until the payment's turn `begins`, so that no money seems to trickle in.
fn step_to(points: &mut Vec<Point>, begins: i64, to: Point) {
    if let Some(&(x, y)) = points.last()
        && x < begins
    {
        points.push((begins, y));
    }
    points.push(to);
}

/// The player's shape: full for a delivery, hollow for a purchase.
fn mark(colour: Colour, source: Source, at: Point) -> Option<Html> {
    let kind = match source {
        Source::Freight => "delivery",
        Source::Auctions => "purchase",
        _ => return None,
    };
    let class = format!("chart-{kind} colour-{}", colour.name());
    Some(chart::placed(class, at, chart::shape(colour, 16)))
}

/// Moves the badges at the lines' ends apart, keeping their order.
fn spread(heights: &[i64]) -> Vec<i64> {
    let rank = |seat: usize| {
        let is_above = |other: &usize| (heights[*other], *other) < (heights[seat], seat);
        (0..heights.len()).filter(is_above).count() as i64
    };
    let pushed_down = |seat: usize| {
        let above = (0..heights.len()).filter(|&other| rank(other) <= rank(seat));
        let wanted = above.map(|other| heights[other] + (rank(seat) - rank(other)) * BADGE_ROOM);
        let below = heights.len() as i64 - 1 - rank(seat);
        wanted.fold(0, i64::max).min(SPAN - below * BADGE_ROOM)
    };
    (0..heights.len()).map(pushed_down).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn badges_move_apart_only_as_far_as_they_must() {
        assert_eq!(spread(&[6000, 1000, 1100]), [6000, 1000, 1000 + BADGE_ROOM]);
        assert_eq!(spread(&[SPAN, SPAN]), [SPAN - BADGE_ROOM, SPAN]);
    }
}
