//! An auction: one card, one ladder of five prices, and the trucks climbing it.

use kamionem::{Money, Step};
use kamionem_session::Intent;
use kamionem_session::model::{self, Aside, Standing};
use yew::prelude::*;

use crate::browser::focus::scroll_into_view;
use crate::controls::{icon, player_name, rig};
use crate::services::language::{Language, t, use_language};
use crate::services::words::use_words;
use crate::widgets::button::buttons;
use crate::widgets::hand::notes;
use crate::widgets::itinerary::Appraisal;
use crate::widgets::{FreightNote, Hand, Ladder};

#[derive(PartialEq, Properties)]
pub struct AuctionProps {
    pub auction: model::Auction,
    pub send: Callback<Intent>,
}

#[component]
pub fn Auction(AuctionProps { auction, send }: &AuctionProps) -> Html {
    let language = use_language();
    let is_peek = auction.aside.is_some() && auction.bidders.iter().any(|it| it.peek.is_some());
    use_effect_with(is_peek, |&is_peek| {
        if is_peek {
            scroll_into_view(".auction-aside");
        }
    });
    let profits = auction.aside.as_ref().map(|aside| aside.profits);
    let key = profits.map_or("price-key", |_| "price-key-own");
    html! {
        <section class="auction" aria-label={t!(language, "auction")}>
            <div class="auction-lot">
                <FreightNote card={auction.card} is_at_auction=true />
                <Ladder contract={auction.card.contract} present={auction.step} {profits} />
            </div>
            // A peek comes and goes, so it stands below the lanes, which must not move.
            { auction.aside.as_ref().filter(|_| !is_peek).map(|aside| counsel(language, aside, send)) }
            <ul class="bidders">
                for bidder in &auction.bidders {
                    <Bidder key={bidder.seat.index()} bidder={bidder.clone()} {send} />
                }
            </ul>
            <p class="price-key muted">{ t!(language, key) }</p>
            { auction.aside.as_ref().map(|private| aside(language, private, is_peek, send)) }
            if !auction.market.is_empty() {
                <h2 class="caption">{ t!(language, "auction-market") }</h2>
                { notes(&auction.market, None) }
            }
        </section>
    }
}

fn aside(language: Language, aside: &Aside, is_peek: bool, send: &Callback<Intent>) -> Html {
    html! {
        <div class="auction-aside">
            { is_peek.then(|| counsel(language, aside, send)) }
            <div class="auction-hand"><Hand hand={aside.hand.clone()} send={send.clone()} /></div>
            { buttons(aside.sit_out.as_slice(), send) }
        </div>
    }
}

/// The limits, each under its price, and what the card would do to the tour.
fn counsel(language: Language, aside: &Aside, send: &Callback<Intent>) -> Html {
    html! {
        <>
            if !aside.limits.is_empty() {
                <div class="lane limits">
                    <h2>{ t!(language, "limit") }</h2>
                    { buttons(&aside.limits, send) }
                </div>
            }
            { aside.appraisal.map(|appraisal| html! { <Appraisal {appraisal} /> }) }
        </>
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
        Standing::Leads => ("leader", Some("auction-leader")),
        Standing::Considers if bidder.is_pledged => ("", Some("status-pledged")),
        Standing::Considers => ("", bidder.has_limit.then_some("limit-left")),
        Standing::Passed => ("out", Some("auction-out")),
    };
    let steps = match bidder.steps {
        Some(count) => t!(language, "auction-steps", count = count),
        None => t!(language, "way-closed"),
    };
    let rung = bidder.reached.unwrap_or(Step::FIRST).number() - 1;
    html! {
        <li class={classes!("bidder", format!("colour-{}", colour.name()), class)}>
            <div class="bidder-head">
                { player_name(words.name(bidder.seat), colour) }
                <span class="bidder-facts">
                    <b class={classes!("figure", (bidder.balance < Money::ZERO).then_some("bad"))}>
                        { language.money(bidder.balance.hp()) }
                    </b>
                    <span class={classes!((!bidder.has_room).then_some("bad"))}>
                        { t!(language, "auction-room", count = bidder.free_room) }
                    </span>
                    <span>{ steps }</span>
                </span>
            </div>
            { buttons(bidder.peek.as_slice(), send) }
            { buttons(bidder.pass.as_slice(), send) }
            <div class="lane">
                { buttons(&bidder.rungs, send) }
                <span class={classes!("climber", bidder.reached.is_none().then_some("waiting"))}
                    style={format!("--rung:{rung}")}>
                    { rig(colour, &[]) }
                    <b>
                        { (bidder.standing == Standing::Leads).then(|| icon("gavel")) }
                        { standing.map(|key| t!(language, key)) }
                    </b>
                </span>
            </div>
        </li>
    }
}
