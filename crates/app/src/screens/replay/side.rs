//! The panel beside the map: the players and the market, everyone's contracts, or the ledger.

use kamionem::{ContractId, Phase, Seat};
use yew::prelude::*;

use super::Message;
use super::frame::Frame;
use crate::controls::{Choice, Look, choice_group, icon};
use crate::services::language::ambient::t;
use crate::widgets::{Ledger, Sight, freight_note, market_head, roster};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Players,
    Contracts,
    Ledger,
}

const TABS: [(Tab, &str, &str); 3] = [
    (Tab::Players, "people", "replay-tab-players"),
    (Tab::Contracts, "hand", "replay-tab-contracts"),
    (Tab::Ledger, "ledger", "replay-tab-ledger"),
];

pub(super) fn side(frame: &Frame, send: &Callback<Message>) -> Html {
    let projector = frame.projector;
    let content = match projector.tab {
        Tab::Players => html! { <>{ roster(frame.sight(), None) }{ cards_in_play(frame) }</> },
        Tab::Contracts => contracts(frame),
        Tab::Ledger => html! {
            <Ledger game={projector.game.clone()} seat={Seat::FIRST}
                entries={projector.timeline.get(projector.stop).booked} />
        },
    };
    let tabs = TABS.map(|(_, picture, key)| Choice::new(t!(key)).picture(icon(picture)));
    let (chosen, show) = (
        projector.tab as usize,
        send.reform(|index: usize| Message::Show(TABS[index].0)),
    );
    html! {
        <div class="replay-side">
            { choice_group(
                "replay-tab",
                t!("review-show"),
                Look::Segments,
                tabs.into(),
                Some(chosen),
                show,
            ) }
            <section class="replay-panel" tabindex="0" aria-label={t!(TABS[chosen].2)}>
                { content }
            </section>
        </div>
    }
}

/// The market, and the contracts of the player on turn.
fn cards_in_play(frame: &Frame) -> Html {
    let view = frame.sight().view;
    html! {
        if view.phase() != Phase::Place {
            { market_head(view) }
            { notes(frame.sight(), "market-cards", view.market().to_vec()) }
            { holdings(frame, view.turn()) }
        }
    }
}

fn contracts(frame: &Frame) -> Html {
    html! {
        <>
            if !frame.projector.is_finished() {
                <p class="notice info">{ icon("eye-off") }{ t!("replay-secret") }</p>
            }
            for seat in frame.sight().view.seats().iter() {
                { holdings(frame, seat) }
            }
        </>
    }
}

/// What a player has aboard and, once the game is over, in hand.
fn holdings(frame: &Frame, seat: Seat) -> Html {
    let sight = frame.sight_of(seat);
    let haulier = &sight.view[seat];
    let cards = haulier.carrying.iter().chain(sight.view.hand().iter());
    html! {
        <>
            <div class="panel-head">
                <h2 class="replay-holder">{ sight.name_tag(seat) }</h2>
                <span class="muted">{ t!("status-hand", count = haulier.hand_size) }</span>
            </div>
            { notes(sight, "hand-cards", cards.collect()) }
        </>
    }
}

fn notes(sight: Sight, class: &'static str, cards: Vec<ContractId>) -> Html {
    let at_auction = sight.view.auction().map(|auction| auction.contract);
    html! {
        <ul {class}>
            for card in cards {
                <li aria-current={(at_auction == Some(card)).then_some("true")}>
                    { freight_note(sight, card, false, None) }
                </li>
            }
        </ul>
    }
}
