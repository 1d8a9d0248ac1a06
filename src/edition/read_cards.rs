//! Reading and checking an edition's contracts and chance cards.

use super::{
    ChanceCard, Contract, Effect, MAX_CHANCE_CARDS, MAX_CONTRACTS, Money, Text, names::Names,
    read_map::MapReader,
};
use crate::input::{Node, Problem};

pub(super) fn read_contracts(
    list: Node,
    map: &MapReader,
    ids: &mut Names,
) -> Option<Vec<Contract>> {
    list.list(1..=MAX_CONTRACTS, |node| {
        let mut fields = node.fields()?;
        let id = ids.declare(fields.required("id"));
        let [from, to] = ["from", "to"].map(|end| map.city(fields.required(end)?));
        let cargo = fields
            .required("cargo")
            .and_then(|crates| crates.whole(1..=6));
        let pays = fields
            .required("pays")
            .and_then(|amount| Money::read(amount, 0));
        let ladder = fields.required("ladder").and_then(read_ladder);
        let goods = fields.optional("goods").and_then(Text::read);
        fields.finish();
        if from? == to? {
            return node.fail(Problem::SameEnds);
        }
        Some(Contract {
            id: id?,
            from: from?,
            to: to?,
            cargo: cargo?,
            pays: pays?,
            ladder: ladder?,
            goods,
        })
    })
}

fn read_ladder(node: Node) -> Option<[Money; 5]> {
    let prices = node.list(5..=5, |price| Money::read(price, 0))?;
    if !prices.is_sorted_by(|lower, higher| lower < higher) {
        return node.fail(Problem::NotRising);
    }
    prices.try_into().ok()
}

pub(super) fn read_chance(list: Node, map: &MapReader, ids: &mut Names) -> Option<Vec<ChanceCard>> {
    let cards = list.list(0..=MAX_CHANCE_CARDS, |node| {
        let mut fields = node.fields()?;
        let id = ids.declare(fields.required("id"));
        let text = fields.required("text").and_then(Text::read);
        let effect = fields
            .required("effect")
            .and_then(|effect| read_effect(effect, map));
        fields.finish();
        Some(ChanceCard {
            id: id?,
            text: text?,
            effect: effect?,
        })
    })?;
    if !cards.is_empty() && cards.iter().all(|card| card.effect == Effect::RollAgain) {
        return list.fail(Problem::AllRollAgain);
    }
    Some(cards)
}

fn read_effect(node: Node, map: &MapReader) -> Option<Effect> {
    const TYPES: [&str; 8] = [
        "cash",
        "cash_per_cargo",
        "cash_from_each",
        "miss_turn",
        "roll_again",
        "drive",
        "go_to",
        "detour",
    ];
    let mut fields = node.fields()?;
    let kind = TYPES[fields.required("type")?.position_in(&TYPES)?];
    let mut amount = || Money::read(fields.required("amount")?, -Money::LIMIT);
    let effect = match kind {
        "cash" => amount().map(|amount| Effect::Cash { amount }),
        "cash_per_cargo" => amount().map(|amount| Effect::CashPerCargo { amount }),
        "cash_from_each" => amount().map(|amount| Effect::CashFromEach { amount }),
        "miss_turn" => Some(Effect::MissTurn),
        "roll_again" => Some(Effect::RollAgain),
        "drive" => fields
            .required("spaces")
            .and_then(|count| count.whole(1..=6))
            .map(|spaces| Effect::Drive { spaces }),
        "go_to" => fields
            .required("city")
            .and_then(|city| map.city(city))
            .map(|city| Effect::GoTo { city }),
        _ => Some(Effect::Detour {
            space: fields.optional("space").and_then(|space| map.space(space)),
        }),
    };
    fields.finish();
    effect
}
