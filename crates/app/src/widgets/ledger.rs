//! The banker's book: every payment with its reason and the running balance.

use std::rc::Rc;

use kamionem::{Entry, Event, Game, Haulier, Money, Reason, Seat};
use yew::prelude::*;

use super::Sight;
use crate::controls::{Choice, Look, badge, banknotes, choice_group};
use crate::services::language::ambient::{money, signed_money, t};

#[derive(Properties, PartialEq)]
pub struct LedgerProps {
    pub game: Rc<Game>,
    /// Whose page it opens on.
    pub seat: Seat,
    /// How many entries of the game's history it covers.
    #[prop_or(usize::MAX)]
    pub entries: usize,
}

struct Line {
    round: u32,
    what: String,
    amount: Option<Money>,
    balance: Money,
}

#[component]
pub fn Ledger(props: &LedgerProps) -> Html {
    let seat = use_state_eq(|| props.seat);
    let sight = Sight {
        view: props.game.view(None),
        players: props.game.players(),
    };
    let lines = lines(sight, &props.game, *seat, props.entries);
    let balance = lines.last().map_or(Money::ZERO, |line| line.balance);
    let page =
        |seat| Choice::new(sight.name(seat).to_owned()).picture(badge(sight.player(seat).colour));
    let pages = sight.view.seats().iter().map(page);
    let turn_to = {
        let seat = seat.setter();
        Callback::from(move |index| seat.set(Seat::new(index).unwrap_or(Seat::FIRST)))
    };
    html! {
        <div class="ledger">
            { choice_group(
                "ledger",
                t!("ledger-account"),
                Look::Segments,
                pages.collect(),
                Some(seat.index()),
                turn_to,
            ) }
            <p class="ledger-purse">
                <b class="figure">{ money(balance.hp()) }</b>
                { banknotes(balance.hp()) }
            </p>
            <table>
                <thead><tr>
                    for key in ["ledger-round", "ledger-reason", "ledger-amount", "ledger-balance"] {
                        <th scope="col">{ t!(key) }</th>
                    }
                </tr></thead>
                <tbody>{ lines.into_iter().rev().map(row).collect::<Html>() }</tbody>
            </table>
        </div>
    }
}

fn row(line: Line) -> Html {
    let tone = line
        .amount
        .map(|amount| if amount < Money::ZERO { "bad" } else { "good" });
    html! {
        <tr>
            <td>{ line.round }</td>
            <td>{ line.what }</td>
            <td class={classes!("figure", tone)}>
                { line.amount.map(|amount| signed_money(amount.hp())).unwrap_or_default() }
            </td>
            <td class="figure">{ money(line.balance.hp()) }</td>
        </tr>
    }
}

fn lines(sight: Sight, game: &Game, owner: Seat, entries: usize) -> Vec<Line> {
    let mut running = Haulier::CAPITAL;
    let mut lines = vec![Line {
        round: 1,
        what: t!("ledger-capital"),
        amount: Some(running),
        balance: running,
    }];
    for moment in game.history().take(entries) {
        let mut add = |what, amount: Option<Money>| {
            running += amount.unwrap_or_default();
            lines.push(Line {
                round: moment.round,
                what,
                amount,
                balance: running,
            });
        };
        if let Entry::TakeBack { actions, .. } = moment.entry {
            add(t!("ledger-taken-back", count = actions), None);
        }
        for event in moment.events {
            match *event {
                Event::Paid {
                    seat,
                    amount,
                    reason,
                    ..
                } if seat == owner => add(purpose(sight, reason), Some(amount)),
                Event::Ended { .. } => {
                    let fine = sight
                        .view
                        .outcome()
                        .map(|outcome| outcome.fines[owner.index()]);
                    if let Some(fine) = fine.filter(|&fine| fine > Money::ZERO) {
                        add(
                            t!("ledger-fines", count = sight.view[owner].unfinished()),
                            Some(-fine),
                        );
                    }
                }
                _ => {}
            }
        }
    }
    lines
}

fn purpose(sight: Sight, reason: Reason) -> String {
    match reason {
        Reason::Freight { contract, .. } => t!("ledger-freight", route = sight.route(contract)),
        Reason::Purchase { contract, .. } => t!("ledger-purchase", route = sight.route(contract)),
        Reason::Credit { contract, .. } => t!("ledger-credit", route = sight.route(contract)),
        Reason::Trailer {
            size,
            partner: Some(partner),
            ..
        } => t!(
            "ledger-trade",
            size = size.capacity(),
            name = sight.name(partner)
        ),
        Reason::Trailer { size, .. } => t!("trailer", size = size.capacity()),
        Reason::Chance { card, .. } => t!(
            "ledger-chance",
            text = super::words(&sight.view.edition()[card].text)
        ),
        _ => String::new(),
    }
}
