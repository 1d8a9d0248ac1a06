//! The pictures that belong to the Europe edition's own goods and chance cards.

use kamionem::{ChanceCard, Colour, Edition, Text};
use yew::prelude::*;

use super::{art, effect_picture};

/// Any edition's goods get the picture of Europe's by the same English name.
pub fn goods_picture(goods: &Text) -> Option<Html> {
    goods_symbol(goods).map(|id| art(&id, "goods-picture"))
}

/// The card's own picture, or else that of its effect.
pub fn card_picture(card: &ChanceCard) -> Html {
    card_symbol(card).map_or_else(
        || effect_picture(card.effect),
        |id| art(&id, "effect-picture"),
    )
}

/// The portrait of the computer that drives this colour.
pub fn face(colour: Colour) -> Html {
    let colour = colour.name();
    html! { <span class={format!("face colour-{colour}")}>{ art(&format!("face-{colour}"), "") }</span> }
}

fn goods_symbol(goods: &Text) -> Option<String> {
    let europe = Edition::europe();
    let mut known = europe
        .contracts()
        .filter_map(|id| europe[id].goods.as_ref());
    let slug = || {
        goods
            .en
            .to_lowercase()
            .replace(|letter: char| !letter.is_ascii_lowercase(), "-")
    };
    known
        .any(|known| known.en == goods.en)
        .then(|| format!("goods-{}", slug()))
}

fn card_symbol(card: &ChanceCard) -> Option<String> {
    let europe = Edition::europe();
    let mut known = europe.chance_cards().map(|id| &europe[id]);
    known
        .find(|known| known.text == card.text)
        .map(|known| format!("chance-{}", known.id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_of_europes_goods_and_cards_and_every_rival_have_their_pictures() {
        let sprites = [
            include_str!("../../../../art/goods.svg"),
            include_str!("../../../../art/chance.svg"),
            include_str!("../../../../art/rivals.svg"),
        ]
        .concat();
        let europe = Edition::europe();
        let goods = europe
            .contracts()
            .map(|id| goods_symbol(europe[id].goods.as_ref()?));
        let cards = europe.chance_cards().map(|id| card_symbol(&europe[id]));
        let rivals = Colour::ALL
            .map(|colour| ["face", "truck"].map(|kind| Some(format!("{kind}-{}", colour.name()))));
        for id in goods.chain(cards).chain(rivals.into_iter().flatten()) {
            let id = id.unwrap();
            assert!(sprites.contains(&format!("<symbol id=\"{id}\"")), "{id}");
        }
    }
}
