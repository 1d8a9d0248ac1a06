//! An action as one of several answers.

use kamionem::{Action, ContractId, Space, View};

use super::Words;
use crate::t;

impl Words {
    /// What the seat of `view` would do, in a few words.
    pub fn choice(&self, view: View, action: Action) -> String {
        let language = self.language;
        let price =
            |contract: ContractId, step| language.money(self.edition[contract].price(step).hp());
        match (action, view.auction()) {
            (Action::Roll { heading }, _) => {
                match heading.and_then(|heading| self.city_ahead(view, heading)) {
                    Some(city) => t!(language, "choice-head", city = self.city(city)),
                    None => t!(language, "choice-roll"),
                }
            }
            (Action::Move { to }, _) if self.edition.is_city(to) => {
                t!(language, "choice-stop", place = self.whereabouts(to))
            }
            (Action::Move { to }, _) => t!(language, "choice-move", place = self.place(to)),
            (Action::Detour { space }, _) => {
                t!(language, "choice-detour", place = self.place(space))
            }
            (Action::Die { pips }, _) => t!(language, "choice-keep", pips = pips.count()),
            (Action::Load { contract }, _) => {
                t!(language, "choice-load", route = self.route(contract))
            }
            (Action::Open { contract, step }, _) => self.offer(contract, price(contract, step)),
            (Action::Bid { step }, Some(auction)) => {
                self.offer(auction.contract, price(auction.contract, step))
            }
            (Action::Pass, Some(auction)) => t!(
                language,
                "choice-pass",
                route = self.route(auction.contract)
            ),
            (Action::BuyTrailer { size }, _) => {
                t!(language, "choice-trailer", size = size.capacity())
            }
            (Action::Accept, _) => t!(language, "choice-accept"),
            (Action::Decline, _) => t!(language, "choice-decline"),
            _ => t!(language, "choice-end-turn"),
        }
    }

    fn offer(&self, contract: ContractId, price: String) -> String {
        t!(
            self.language,
            "choice-offer",
            route = self.route(contract),
            price = price
        )
    }

    /// The nearest city that the truck on turn comes closer to by this `heading`.
    pub fn city_ahead(&self, view: View, heading: Space) -> Option<Space> {
        let (edition, here) = (&self.edition, view[view.turn()].space?);
        let cities = edition.city_spaces();
        let ahead = cities.filter(|&city| {
            edition.steps_to_city(heading, city) < edition.steps_to_city(here, city)
        });
        ahead.min_by_key(|&city| edition.steps_to_city(heading, city))
    }
}
