//! A pocket as the end of a link. It is a list without keys, as each byte makes the QR code finer.

use std::sync::Arc;

use kamionem::{Colour, Edition, Haulier, Money};
use kamionem_pastimes::checksum;
use kamionem_pastimes::packing::{LinkError, pack, unpack};
use kamionem_session::Help;
use serde_json::{Value, json};

use crate::pocket::{CardState, Pocket, PocketCard, Waybill, first_name};

const FORMAT: u64 = 1;

impl Pocket {
    /// # Errors
    /// If the cards' names are too long for a link.
    pub fn code(&self) -> Result<String, LinkError> {
        let card = |card: &PocketCard| match &card.waybill {
            Waybill::Known(contract) => json!([card.state as u8, contract.index()]),
            Waybill::Written { route, cargo, pays } => {
                json!([card.state as u8, route, cargo, pays.hp()])
            }
        };
        let cards: Vec<_> = self.cards.iter().map(card).collect();
        let order: Vec<_> = self.order.iter().map(|city| city.index()).collect();
        let edition = self.edition.as_deref().map(check);
        pack(&json!([
            FORMAT,
            edition,
            self.colour as u8,
            self.help as u8,
            cards,
            order,
            self.name
        ]))
    }

    /// # Errors
    /// Says why the code shows no cards.
    pub fn read(code: &str) -> Result<Self, LinkError> {
        let all = unpack(code)?;
        if all[0].as_u64().ok_or(LinkError::Damaged)? != FORMAT {
            return Err(LinkError::Newer);
        }
        let find = |wanted| {
            let mut built_in = Edition::built_in().into_iter();
            (built_in.find(|it| u64::from(check(it)) == wanted)).ok_or(LinkError::Changed)
        };
        let edition = all[1].as_u64().map(find).transpose()?;
        Self::of_json(&all, edition).ok_or(LinkError::Damaged)
    }

    fn of_json(all: &Value, edition: Option<Arc<Edition>>) -> Option<Self> {
        let card = |card: &Value| {
            let waybill = match &edition {
                Some(edition) => Waybill::Known(nth(edition.contracts(), &card[1])?),
                None => Waybill::Written {
                    route: card[1].as_str()?.to_owned(),
                    cargo: nth(0..=Haulier::TRUCK_CAPACITY, &card[2])?,
                    pays: Money::new(card[3].as_i64()?),
                },
            };
            let state = nth(CardState::ALL, &card[0])?;
            Some(PocketCard { waybill, state })
        };
        let city = |city| nth(edition.as_ref()?.spaces(), city);
        let list = |index: usize| {
            all[index]
                .as_array()
                .filter(|it| it.len() <= Edition::MAX_CONTRACTS)
        };
        Some(Self {
            name: first_name(all[6].as_str()?),
            colour: nth(Colour::ALL, &all[2])?,
            help: nth(Help::ALL, &all[3])?,
            cards: list(4)?.iter().map(card).collect::<Option<_>>()?,
            order: list(5)?.iter().map(city).collect::<Option<_>>()?,
            edition,
        })
    }
}

/// It differs if a release has any other card or road under the same number.
fn check(edition: &Edition) -> u32 {
    checksum(&json!(edition).to_string()) as u32
}

fn nth<T>(items: impl IntoIterator<Item = T>, position: &Value) -> Option<T> {
    items.into_iter().nth(position.as_u64()?.try_into().ok()?)
}
