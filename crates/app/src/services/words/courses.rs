//! Headings and stops in words.

use kamionem_session::model::{Course, Landmark};

use super::Words;
use crate::services::language::t;

impl Words {
    /// "Via Vienna", or "2 short of Vienna".
    pub fn course(&self, course: &Course) -> String {
        let language = self.language;
        match course.landmark {
            Landmark::Towards(city) => t!(language, "heading-towards", city = self.city(city)),
            Landmark::DeadEnd => t!(language, "heading-dead-end"),
            Landmark::Stay => t!(language, "stop-stay"),
            Landmark::ShortOf(city, 0) => self.city(city).to_owned(),
            Landmark::ShortOf(city, steps) => {
                t!(
                    language,
                    "stop-short-of",
                    city = self.city(city),
                    steps = steps
                )
            }
            Landmark::Elsewhere => self.place(course.space),
        }
    }

    /// What a course would bring, and the nearest errand from there.
    pub fn prospects(&self, course: &Course) -> String {
        let language = self.language;
        let outcomes = course.outcomes.iter();
        let outcomes = outcomes.map(|mark| t!(language, &format!("stop-{}", mark.name())));
        let errand = course.errand.map(|errand| {
            if matches!(course.landmark, Landmark::ShortOf(city, 1..) if city == errand.city) {
                return t!(language, "errand-there");
            }
            let (city, steps) = (self.city(errand.city), errand.steps);
            t!(language, "errand", city = city, steps = steps)
        });
        outcomes.chain(errand).collect::<Vec<_>>().join(" · ")
    }
}
