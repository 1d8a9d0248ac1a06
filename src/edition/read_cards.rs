//! Reading and checking an edition's contracts and chance cards.

use super::{
    ChanceCard, Contract, Effect, EffectKind, MAX_CHANCE_CARDS, MAX_CONTRACTS, Money, Text,
    names::Names, read_map::MapReader,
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
        let also = fields.optional("also").map_or(Some(Vec::new()), |list| {
            list.list(0..=ChanceCard::MAX_EFFECTS - 1, |effect| {
                read_effect(effect, map)
            })
        });
        fields.finish();
        let (effect, also) = (effect?, also?);
        let mut followed = [effect]
            .into_iter()
            .chain(also.iter().copied())
            .take(also.len());
        if let Some(early) = followed.find(|effect| effect.kind().must_be_last()) {
            return node.fail(Problem::NotLast(early.kind().name()));
        }
        Some(ChanceCard {
            id: id?,
            text: text?,
            effect,
            also,
        })
    })?;
    let rolls_again = |card: &ChanceCard| card.effects().last() == Some(Effect::RollAgain);
    if !cards.is_empty() && cards.iter().all(rolls_again) {
        return list.fail(Problem::AllRollAgain);
    }
    Some(cards)
}

fn read_effect(node: Node, map: &MapReader) -> Option<Effect> {
    let mut fields = node.fields()?;
    let amount = |node: Option<Node>| Money::read(node?, -Money::LIMIT);
    let count = |node: Option<Node>| node?.whole(1..=6);
    let effect = match fields.required("type")?.choice(EffectKind::NAMED)? {
        EffectKind::Cash => amount(fields.required("amount")).map(|amount| Effect::Cash { amount }),
        EffectKind::CashPerCargo => {
            amount(fields.required("amount")).map(|amount| Effect::CashPerCargo { amount })
        }
        EffectKind::CashFromEach => {
            amount(fields.required("amount")).map(|amount| Effect::CashFromEach { amount })
        }
        EffectKind::MissTurn => Some(Effect::MissTurn),
        EffectKind::MissTurns => {
            count(fields.required("turns")).map(|turns| Effect::MissTurns { turns })
        }
        EffectKind::LoseLoad => Some(Effect::LoseLoad),
        EffectKind::RollAgain => Some(Effect::RollAgain),
        EffectKind::Drive => {
            count(fields.required("spaces")).map(|spaces| Effect::Drive { spaces })
        }
        EffectKind::GoBack => {
            count(fields.required("spaces")).map(|spaces| Effect::GoBack { spaces })
        }
        EffectKind::GoTo => fields
            .required("city")
            .and_then(|city| map.city(city))
            .map(|city| Effect::GoTo { city }),
        EffectKind::Detour => Some(Effect::Detour {
            space: fields.optional("space").and_then(|space| map.space(space)),
        }),
    };
    fields.finish();
    effect
}
