//! Where each player's money came from and went, as steps from the capital to the score.

use kamionem::{Haulier, Money};
use yew::prelude::*;

use super::accounts::{Account, Source};
use super::bars::{Bar, Fill, bars};
use super::chart::Scale;
use super::{Report, signed};
use crate::controls::player_name;
use crate::services::language::ambient::{number, t};

pub(super) fn sources(report: &Report) -> Html {
    let accounts = &report.accounts.players;
    let matters = |source| {
        accounts
            .iter()
            .any(|account| account.total(source) != Money::ZERO)
    };
    let sources: Vec<_> = Source::ALL
        .into_iter()
        .filter(|&source| matters(source))
        .collect();
    let statements: Vec<_> = accounts
        .iter()
        .map(|account| statement(account, &sources))
        .collect();
    let ends: Vec<_> = statements.iter().flatten().map(|bar| bar.to).collect();
    let scale = Scale::holding(&ends);
    html! {
        <div class="review-players">
            for (player, statement) in report.game.players().iter().zip(statements) {
                <div class={format!("colour-{}", player.colour.name())}>
                    { bars(player_name(&player.name, player.colour), scale, statement) }
                </div>
            }
        </div>
    }
}

fn statement(account: &Account, sources: &[Source]) -> Vec<Bar> {
    let sum = |label: String, to: i64, class: &str| Bar {
        label: label.into(),
        note: String::new(),
        figure: number(to),
        from: 0,
        to,
        fill: Fill::Player,
        class: class.into(),
    };
    let mut balance = Haulier::CAPITAL.hp();
    let mut rows = vec![sum(t!("review-capital"), balance, "")];
    for &source in sources {
        let amount = account.total(source).hp();
        let label = t!(&format!("review-source-{}", source.name()));
        rows.push(Bar {
            figure: signed(amount),
            from: balance,
            fill: if amount < 0 { Fill::Loss } else { Fill::Gain },
            ..sum(label, balance + amount, "")
        });
        balance += amount;
    }
    rows.push(sum(t!("review-score"), balance, "bars-total"));
    rows
}
