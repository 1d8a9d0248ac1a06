//! Luck beside skill: six measures, each with a bar for every player.

use yew::prelude::*;

use super::accounts::{Account, Source};
use super::bars::{Bar, Fill, bars};
use super::chart::Scale;
use super::{Report, signed};
use crate::controls::{icon, player_name};
use crate::services::language::ambient::{number, t};

/// One player's result by one measure.
struct Reading {
    value: i64,
    figure: String,
    note: String,
}

struct Measure {
    icon: &'static str,
    title: &'static str,
    read: fn(&Account) -> Reading,
}

const LUCK: [Measure; 3] = [
    Measure {
        icon: "die",
        title: "review-pips",
        read: pips,
    },
    Measure {
        icon: "warning",
        title: "review-pips-lost",
        read: pips_lost,
    },
    Measure {
        icon: "deck",
        title: "review-cards",
        read: cards,
    },
];

const SKILL: [Measure; 3] = [
    Measure {
        icon: "gavel",
        title: "review-bargains",
        read: bargains,
    },
    Measure {
        icon: "crate",
        title: "review-loaded",
        read: loaded,
    },
    Measure {
        icon: "money",
        title: "review-yield",
        read: freight_per_step,
    },
];

pub(super) fn luck_and_skill(report: &Report) -> Html {
    html! {
        for (title, measures) in [("review-luck", &LUCK), ("review-skill", &SKILL)] {
            <div class="review-measures">
                <p class="caption">{ t!(title) }</p>
                for measure in measures {
                    { compare(report, measure) }
                }
            </div>
        }
    }
}

fn compare(report: &Report, measure: &Measure) -> Html {
    let mut rows = Vec::new();
    for (player, account) in report.game.players().iter().zip(&report.accounts.players) {
        let Reading {
            value,
            figure,
            note,
        } = (measure.read)(account);
        rows.push(Bar {
            label: player_name(&player.name, player.colour),
            note,
            figure,
            from: 0,
            to: value,
            fill: Fill::Player,
            class: format!("colour-{}", player.colour.name()),
        });
    }
    let mut values: Vec<_> = rows.iter().map(|bar| bar.to).collect();
    // With zero in the middle, a long bar of bad luck cannot be taken for a good result.
    if values.iter().any(|&value| value < 0) {
        values.extend(rows.iter().map(|bar| -bar.to));
    }
    let title = html! { <>{ icon(measure.icon) }{ t!(measure.title) }</> };
    bars(title, Scale::holding(&values), rows)
}

fn pips(Account { luck, .. }: &Account) -> Reading {
    let halves = luck.half_pips_over_average();
    let sign = ["−", "", "+"][(halves.signum() + 1) as usize];
    let whole = format!("{sign}{}", number(halves.abs() / 2));
    Reading {
        value: halves,
        figure: if halves % 2 == 0 {
            whole
        } else {
            t!("review-and-a-half", whole = whole)
        },
        note: t!("review-pips-note", pips = luck.pips, rolls = luck.rolls),
    }
}

fn pips_lost(Account { luck, .. }: &Account) -> Reading {
    let lost = luck.pips_blocked + luck.pips_given_up;
    Reading {
        value: lost.into(),
        figure: number(lost),
        note: t!(
            "review-pips-lost-note",
            blocked = luck.pips_blocked,
            early = luck.pips_given_up
        ),
    }
}

fn cards(account: &Account) -> Reading {
    let (value, luck) = (account.total(Source::Chance).hp(), &account.luck);
    Reading {
        value,
        figure: signed(value),
        note: t!(
            "review-cards-note",
            cards = luck.cards,
            missed = luck.turns_missed
        ),
    }
}

fn bargains(account: &Account) -> Reading {
    let value = account.profit(true).hp();
    let bought = account.hauls.iter().filter(|haul| haul.bought.is_some());
    Reading {
        value,
        figure: signed(value),
        note: t!("review-bargains-note", count = bought.count()),
    }
}

fn loaded(account: &Account) -> Reading {
    let (loaded, empty) = (account.steps(true), account.steps(false));
    let value = per_step(account, 100 * loaded as i64);
    Reading {
        value,
        figure: t!("review-percent", value = value),
        note: t!("review-loaded-note", loaded = loaded, empty = empty),
    }
}

fn freight_per_step(account: &Account) -> Reading {
    let value = per_step(account, account.total(Source::Freight).hp());
    let delivered = account.hauls.iter().filter(|haul| haul.delivered.is_some());
    Reading {
        value,
        figure: number(value),
        note: t!("review-yield-note", count = delivered.count()),
    }
}

/// Rounded to the nearest whole number.
fn per_step(account: &Account, amount: i64) -> i64 {
    let steps = (account.steps(true) + account.steps(false)).max(1) as i64;
    (amount + steps / 2) / steps
}
