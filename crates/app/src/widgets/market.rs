//! What stands over the market's cards.

use kamionem::{Phase, View};
use yew::prelude::*;

use crate::controls::icon;
use crate::services::language::ambient::t;

/// The heading with what is left in the deck, and why there are no cards if there are none.
pub fn market_head(view: View) -> Html {
    let is_dealt = view.phase() != Phase::Place;
    html! {
        <>
            <div class="panel-head">
                <h2 class="caption">{ t!("market") }</h2>
                if view.deck_size() > 0 {
                    <span class="muted">
                        { icon("deck") }
                        { t!("market-deck", count = view.deck_size()) }
                    </span>
                } else if !view.market().is_empty() {
                    <span class="muted">{ t!("market-deck-empty") }</span>
                }
            </div>
            if view.market().is_empty() {
                <p class="muted">
                    { t!(if is_dealt { "market-empty" } else { "market-not-dealt" }) }
                </p>
            }
        </>
    }
}
