//! An auction: one public screen with a line for every seat.

use kamionem::Money;
use kamionem_session::Intent;
use kamionem_session::model::{self, Standing};
use yew::prelude::*;

use crate::controls::{icon, player_name};
use crate::services::language::{t, use_language};
use crate::services::words::use_words;
use crate::widgets::button::buttons;
use crate::widgets::{FreightNote, Hand, Ladder};

#[derive(PartialEq, Properties)]
pub struct AuctionProps {
    pub auction: model::Auction,
    pub send: Callback<Intent>,
}

#[component]
pub fn Auction(AuctionProps { auction, send }: &AuctionProps) -> Html {
    let language = use_language();
    html! {
        <section class="auction" aria-label={t!(language, "auction")}>
            <div class="auction-lot">
                <h2 class="caption">{ icon("gavel") }{ t!(language, "auction") }</h2>
                <FreightNote card={auction.card} />
                <Ladder contract={auction.card.contract} present={auction.step} />
            </div>
            <ul class="bidders">
                for bidder in &auction.bidders {
                    <Bidder key={bidder.seat.index()} bidder={bidder.clone()} {send} />
                }
            </ul>
            <p class="price-key muted">{ t!(language, "price-key") }</p>
            if let Some(hand) = &auction.hand {
                <div class="auction-hand"><Hand hand={hand.clone()} send={send.clone()} /></div>
            }
            { buttons(auction.sit_out.as_slice(), send) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct BidderProps {
    bidder: model::Bidder,
    send: Callback<Intent>,
}

#[component]
fn Bidder(BidderProps { bidder, send }: &BidderProps) -> Html {
    let words = use_words();
    let (language, colour) = (words.language, words.player(bidder.seat).colour);
    let (class, standing) = match bidder.standing {
        Standing::Leads(profit) => (
            "leader",
            t!(
                language,
                "auction-leader",
                profit = language.signed_money(profit.hp())
            ),
        ),
        Standing::Considers => ("", String::new()),
        Standing::Passed => ("out", t!(language, "auction-out")),
    };
    let steps = bidder.steps.map_or_else(
        || t!(language, "way-closed"),
        |count| t!(language, "auction-steps", count = count),
    );
    html! {
        <li class={classes!("bidder", format!("colour-{}", colour.name()), class)}>
            { player_name(words.name(bidder.seat), colour) }
            <b class="bidder-standing">{ standing }</b>
            <span class="bidder-facts">
                <b class={classes!("figure", (bidder.balance < Money::ZERO).then_some("bad"))}>
                    { language.money(bidder.balance.hp()) }
                </b>
                <span class={classes!((!bidder.has_room).then_some("bad"))}>
                    { t!(language, "auction-room", count = bidder.free_room) }
                </span>
                <span>{ steps }</span>
                if bidder.is_pledged {
                    <span class="bad">{ icon("lock") }{ t!(language, "status-pledged") }</span>
                }
            </span>
            if !bidder.buttons.is_empty() {
                <div class="prices">{ buttons(&bidder.buttons, send) }</div>
            }
        </li>
    }
}
