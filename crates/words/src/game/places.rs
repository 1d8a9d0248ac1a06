//! Cities, and the nameless spaces between them.

use kamionem::{ContractId, Space};

use super::Words;
use crate::t;

impl Words {
    /// The name of the city on `space`, or nothing.
    pub fn city(&self, space: Space) -> &str {
        let city = self.edition.city(space);
        city.map_or("", |city| self.language.text(&city.name))
    }

    /// "Praha → Mnichov".
    pub fn route(&self, contract: ContractId) -> String {
        let contract = &self.edition[contract];
        let (from, to) = (self.city(contract.from), self.city(contract.to));
        t!(self.language, "route", from = from, to = to)
    }

    /// A city's name, or the cities around a space with the steps to each.
    pub fn place(&self, space: Space) -> String {
        if self.edition.is_city(space) {
            return self.city(space).to_owned();
        }
        let signpost = |city| {
            let (city, steps) = (self.city(city), self.steps(space, city));
            t!(self.language, "place-signpost", city = city, steps = steps)
        };
        let signposts: Vec<_> = self.bearings(space).into_iter().map(signpost).collect();
        signposts.join(" · ")
    }

    /// Where a space is, to end a sentence: "in Prague" or "between Prague and Vienna".
    pub fn whereabouts(&self, space: Space) -> String {
        let language = self.language;
        match self.cities_around(space) {
            (near, _) if near == space => t!(language, "place-in", city = self.city(near)),
            (near, Some(far)) => {
                let (near, far) = (self.city(near), self.city(far));
                t!(language, "place-between", near = near, far = far)
            }
            (near, None) => t!(language, "place-near", city = self.city(near)),
        }
    }

    /// The two cities around a space, and more for as long as they tell it from another space.
    fn bearings(&self, space: Space) -> Vec<Space> {
        let (near, far) = self.cities_around(space);
        let mut bearings: Vec<_> = [near].into_iter().chain(far).collect();
        let cities = self.edition.city_spaces();
        let tells = |city, other| self.steps(space, city) != self.steps(other, city);
        for other in self.edition.spaces().filter(|&other| other != space) {
            if !bearings.iter().any(|&city| tells(city, other)) {
                let telling = cities.clone().filter(|&city| tells(city, other));
                bearings.extend(telling.min_by_key(|&city| self.steps(space, city)));
            }
        }
        bearings
    }

    /// The nearest city, and the nearest that does not lie behind it.
    fn cities_around(&self, space: Space) -> (Space, Option<Space>) {
        let cities = self.edition.city_spaces();
        let distance = |&city: &Space| self.steps(space, city);
        let near = cities.clone().min_by_key(distance).unwrap_or(space);
        let lies_behind =
            |city: &Space| distance(city) == distance(&near) + self.steps(near, *city);
        let far = cities
            .filter(|city| !lies_behind(city))
            .min_by_key(distance);
        (near, far)
    }

    fn steps(&self, from: Space, city: Space) -> usize {
        self.edition
            .steps_to_city(from, city)
            .map_or(0, usize::from)
    }
}
