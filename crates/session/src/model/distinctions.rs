//! One true thing to say of each player at the end.

use kamionem::{ContractId, Event, Money, Reason, Seat, View};

/// Each but the last is a record among all the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distinction {
    /// A contract delivered, with the steps between its cities.
    LongestHaul(ContractId, u16),
    /// A contract bought and delivered, with its pay less its price.
    BestBargain(ContractId, Money),
    /// What the chance cards came to.
    WorstLuck(Money),
    BestLuck(Money),
    MostCrates(u32),
    MostBids(u32),
    MostSixes(u32),
    LongestDrive(u32),
    Drove(u32),
}

#[derive(Clone, Default)]
struct Tally {
    hauls: Vec<(u16, ContractId)>,
    bargains: Vec<(Money, ContractId)>,
    luck: Money,
    crates: u32,
    bids: u32,
    sixes: u32,
    steps: u32,
}

/// How well a tally does at one thing, and what that would be called.
type Record = fn(&Tally) -> Option<(i64, Distinction)>;

/// By seat. A record goes only to one who holds it alone, and each player gets one.
pub(super) fn distinctions(view: View, events: &[Event]) -> Vec<Distinction> {
    use Distinction::*;
    let tallies: Vec<_> = view
        .seats()
        .iter()
        .map(|seat| tally(view, events, seat))
        .collect();
    let records: [Record; 8] = [
        |it| {
            it.hauls
                .iter()
                .max_by_key(|haul| haul.0)
                .map(|&(steps, card)| (steps.into(), LongestHaul(card, steps)))
        },
        |it| {
            it.bargains
                .iter()
                .max_by_key(|deal| deal.0)
                .map(|&(gain, card)| (gain.hp(), BestBargain(card, gain)))
        },
        |it| Some((-it.luck.hp(), WorstLuck(it.luck))),
        |it| Some((it.luck.hp(), BestLuck(it.luck))),
        |it| Some((it.crates.into(), MostCrates(it.crates))),
        |it| Some((it.bids.into(), MostBids(it.bids))),
        |it| Some((it.sixes.into(), MostSixes(it.sixes))),
        |it| Some((it.steps.into(), LongestDrive(it.steps))),
    ];
    let mut awarded = vec![None; tallies.len()];
    for record in records {
        let marks: Vec<_> = tallies.iter().map(record).collect();
        let best = marks
            .iter()
            .flatten()
            .map(|mark| mark.0)
            .max()
            .filter(|&best| best > 0);
        let is_best = |seat: &usize| best.is_some() && marks[*seat].map(|mark| mark.0) == best;
        if let [holder] = (0..marks.len()).filter(is_best).collect::<Vec<_>>()[..] {
            awarded[holder] = awarded[holder].or(marks[holder].map(|mark| mark.1));
        }
    }
    let or_else = |(award, tally): (Option<_>, &Tally)| award.unwrap_or(Drove(tally.steps));
    awarded.into_iter().zip(&tallies).map(or_else).collect()
}

fn tally(view: View, events: &[Event], player: Seat) -> Tally {
    let (edition, mut tally) = (view.edition(), Tally::default());
    for event in events {
        match *event {
            Event::Delivered { seat, contract, .. } if seat == player => {
                let card = &edition[contract];
                tally.hauls.extend(
                    edition
                        .steps_to_city(card.from, card.to)
                        .map(|steps| (steps, contract)),
                );
                tally.crates += u32::from(card.cargo);
            }
            Event::Sold {
                seat,
                contract,
                price,
                ..
            } if seat == player && view[seat].delivered.contains(contract) => {
                tally
                    .bargains
                    .push((edition[contract].pays - price, contract));
            }
            Event::Paid {
                seat,
                amount,
                reason: Reason::Chance { .. },
                ..
            } if seat == player => tally.luck += amount,
            Event::Bid { seat, .. } | Event::Opened { seat, .. } if seat == player => {
                tally.bids += 1;
            }
            Event::Rolled { seat, pips, .. } if seat == player => {
                tally.sixes += u32::from(pips.count() == 6);
            }
            Event::Moved { seat, way, .. } if seat == player => tally.steps += way.len() as u32,
            _ => {}
        }
    }
    tally
}
