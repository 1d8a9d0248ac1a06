//! What a printed chance card tells its reader to do, with no page there to do it for them.

use kamionem::{ChanceId, Effect, Money};

use super::Words;
use crate::t;

impl Words {
    /// A whole sentence for each effect.
    pub fn instructions(&self, card: ChanceId) -> String {
        let effects = self.edition[card].effects();
        let sentences: Vec<_> = effects.map(|effect| self.instruction(effect)).collect();
        sentences.join(" ")
    }

    fn instruction(&self, effect: Effect) -> String {
        let language = self.language;
        let sum = |amount: Money, taken, paid| {
            let key = if amount.hp() < 0 { paid } else { taken };
            t!(language, key, amount = language.money(amount.hp().abs()))
        };
        match effect {
            Effect::Cash { amount } => sum(amount, "do-take", "do-pay"),
            Effect::CashPerCargo { amount } => sum(amount, "do-take-per-crate", "do-pay-per-crate"),
            Effect::CashFromEach { amount } => sum(amount, "do-take-from-each", "do-pay-each"),
            Effect::MissTurn => t!(language, "do-miss-turns", count = 1),
            Effect::MissTurns { turns } => t!(language, "do-miss-turns", count = turns),
            Effect::LoseLoad => t!(language, "do-lose-load"),
            Effect::GoBack { spaces } => t!(language, "do-go-back", count = spaces),
            Effect::RollAgain => t!(language, "do-roll-again"),
            Effect::Drive { spaces } => t!(language, "do-drive", count = spaces),
            Effect::GoTo { city } => t!(language, "do-go-to", city = self.city(city)),
            Effect::Detour { space: Some(space) } => {
                t!(language, "do-detour-at", place = self.place(space))
            }
            Effect::Detour { space: None } => t!(language, "do-detour"),
            _ => String::new(),
        }
    }
}
