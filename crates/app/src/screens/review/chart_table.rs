//! A chart's figures, folded away. The rows lead to the replay, as taps on the chart do.

use kamionem::Seat;
use yew::prelude::*;

use super::report::Report;
use crate::controls::icon;
use crate::services::language::t;

const MOST_ROWS: u32 = 60;

#[derive(PartialEq)]
pub struct Row {
    /// How many have ended.
    turns: u32,
    cells: Vec<String>,
}

/// A row for each round, and in it a `cell` for each seat.
pub fn rows(report: &Report, cell: impl Fn(Seat, u32) -> String) -> Vec<Row> {
    let row = |turns| Row {
        turns,
        cells: report.seats().map(|(seat, _)| cell(seat, turns)).collect(),
    };
    report.accounts.round_ends(MOST_ROWS).map(row).collect()
}

#[derive(PartialEq, Properties)]
pub struct ChartTableProps {
    pub report: Report,
    pub title: AttrValue,
    pub rows: Vec<Row>,
}

#[component]
pub fn ChartTable(
    ChartTableProps {
        report,
        title,
        rows,
    }: &ChartTableProps,
) -> Html {
    let (language, accounts) = (report.words.language, &report.accounts);
    html! {
        <details class="fold">
            <summary>{ icon("ledger") }{ t!(language, "review-as-table") }{ icon("down") }</summary>
            <div class="chart-table">
                <table>
                    <caption class="visually-hidden">{ title }</caption>
                    <thead>
                        <tr>
                            <th scope="col">{ t!(language, "review-round") }</th>
                            for (seat, _) in report.seats() {
                                <th scope="col">{ report.name_tag(seat) }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for Row { turns, cells } in rows {
                            <tr>
                                <th scope="row">
                                    <a href={report.replay_at(accounts.after(*turns)).href()}>
                                        { language.number(turns.div_ceil(accounts.turns_in_round())) }
                                    </a>
                                </th>
                                for cell in cells {
                                    <td class="figure">{ cell }</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </details>
    }
}
