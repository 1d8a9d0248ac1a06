//! A day of the calendar, in no time zone.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    /// From 1, as is the day.
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// Reads `1989-11-17`, and nothing that is written otherwise or is no day.
    pub fn parse(text: &str) -> Option<Self> {
        let date = Self {
            year: text.get(..4)?.parse().ok()?,
            month: text.get(5..7)?.parse().ok()?,
            day: text.get(8..)?.parse().ok()?,
        };
        let exists = date.year > 0
            && (1..=12).contains(&date.month)
            && (1..=date.days_in_month()).contains(&date.day);
        (exists && date.to_string() == text).then_some(date)
    }

    #[must_use]
    pub fn day_before(self) -> Self {
        let month_before = match (self.month, self.day) {
            (_, 2..) => {
                return Self {
                    day: self.day - 1,
                    ..self
                };
            }
            (2.., _) => Self {
                month: self.month - 1,
                ..self
            },
            _ => Self {
                year: self.year.saturating_sub(1),
                month: 12,
                ..self
            },
        };
        Self {
            day: month_before.days_in_month(),
            ..month_before
        }
    }

    fn days_in_month(self) -> u8 {
        let divides = |years| self.year.is_multiple_of(years);
        match self.month {
            2 => 28 + u8::from(divides(4) && (!divides(100) || divides(400))),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
