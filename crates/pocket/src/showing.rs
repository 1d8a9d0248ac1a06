//! What the phone shows of a pocket, at its owner's level of help.

use kamionem::{Contract, ContractId, Edition, Money, Space, Text};
use kamionem_session::Help;
use kamionem_session::model::{Mark, RoadLine, RouteStyle, Scene, way_signs_aside};
use kamionem_words::{Language, Words};

use crate::pocket::{CardState, Pocket, Waybill};

/// A card in the reader's language.
#[derive(Clone, Debug, PartialEq)]
pub struct WordedCard {
    pub route: String,
    pub goods: Option<Text>,
    pub cargo: u8,
    pub pays: Money,
    /// Between its two cities, for one who has the page count.
    pub steps: Option<u16>,
}

impl Pocket {
    pub fn worded(&self, waybill: &Waybill, language: Language) -> Option<WordedCard> {
        Some(match *waybill {
            Waybill::Known(id) => {
                let edition = self.edition.as_ref()?;
                let contract = &edition[id];
                WordedCard {
                    route: self.words(language)?.route(id),
                    goods: contract.goods.clone(),
                    cargo: contract.cargo,
                    pays: contract.pays,
                    steps: (self.counted_map())
                        .and_then(|it| it.steps_to_city(contract.from, contract.to)),
                }
            }
            Waybill::Written {
                ref route,
                cargo,
                pays,
            } => WordedCard {
                route: route.clone(),
                goods: None,
                cargo,
                pays,
                steps: None,
            },
        })
    }

    /// The errands, and the way of the card at `selected`. The phone knows of no lorry or sign.
    pub fn scene(&self, selected: Option<usize>) -> Scene {
        let mut scene = Scene::default();
        let Some(edition) = self.counted_map() else {
            return scene;
        };
        scene.marks.extend(self.errands());
        for (position, _, &Contract { from, to, .. }) in self.contracts() {
            if selected == Some(position) {
                let ahead = way_signs_aside(edition, from, to);
                scene.routes.push(RoadLine {
                    style: RouteStyle::Contract {
                        steps: Some(ahead.len()),
                    },
                    way: [vec![from], ahead].concat(),
                });
                scene.focus = vec![from, to];
            }
        }
        if scene.focus.is_empty() {
            scene.focus = scene.marks.iter().map(|mark| mark.0).collect();
        }
        scene
    }

    /// The co-driver's cities, less those where all is done.
    pub fn cities_ahead(&self, language: Language) -> Vec<String> {
        let words = self.words(language);
        let ahead = (self.order.iter()).filter(|&&city| self.errands().any(|it| it.0 == city));
        ahead
            .filter_map(|&city| Some(words.as_ref()?.city(city).to_owned()))
            .collect()
    }

    /// The cities where a card that can be added starts, each with its name.
    pub fn origins(&self, language: Language) -> Vec<(String, Space)> {
        let Some(words) = self.words(language) else {
            return Vec::new();
        };
        let cities = words
            .edition()
            .spaces()
            .filter(|&it| !self.addable_from(it).is_empty());
        cities
            .map(|city| (words.city(city).to_owned(), city))
            .collect()
    }

    /// The edition's cards that start in `city` and are not here yet.
    pub fn addable_from(&self, city: Space) -> Vec<ContractId> {
        let Some(edition) = &self.edition else {
            return Vec::new();
        };
        let starting = edition.contracts().filter(|&id| edition[id].from == city);
        starting.filter(|&id| !self.holds(id)).collect()
    }

    fn errands(&self) -> impl Iterator<Item = (Space, Mark)> {
        self.contracts()
            .flat_map(|(_, state, &Contract { from, to, .. })| match state {
                CardState::InHand => vec![(from, Mark::Load), (to, Mark::Later)],
                CardState::Aboard => vec![(to, Mark::Deliver)],
                CardState::Delivered => Vec::new(),
            })
    }

    fn contracts(&self) -> impl Iterator<Item = (usize, CardState, &Contract)> {
        (self.cards.iter().enumerate()).filter_map(|(position, card)| match card.waybill {
            Waybill::Known(id) => {
                Some((position, card.state, self.edition.as_ref()?.contract(id)?))
            }
            Waybill::Written { .. } => None,
        })
    }

    fn counted_map(&self) -> Option<&Edition> {
        self.edition.as_deref().filter(|_| self.help != Help::None)
    }

    fn words(&self, language: Language) -> Option<Words> {
        Some(Words::new(language, self.edition.clone()?, &[]))
    }
}
