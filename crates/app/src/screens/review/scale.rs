//! The units of the charts, and how values are laid over them.

/// The width and the height of every chart, in its own units.
pub const SPAN: i64 = 10_000;

/// A stretch of values, laid over [`SPAN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub low: i64,
    pub high: i64,
}

impl Scale {
    /// The smallest that holds zero and all the values.
    pub fn holding(values: &[i64]) -> Self {
        let low = values.iter().copied().fold(0, i64::min);
        let high = values.iter().copied().fold(low + 1, i64::max).max(0);
        Self { low, high }
    }

    /// How far from the low end `value` lies.
    pub fn along(self, value: i64) -> i64 {
        (value - self.low) * SPAN / (self.high - self.low)
    }

    /// How far from the top `value` lies.
    pub fn down(self, value: i64) -> i64 {
        SPAN - self.along(value)
    }
}

/// The smallest of 1, 2, 5, 10, 20 and so on that cuts `length` into at most `parts`.
pub fn round_step(length: i64, parts: i64) -> i64 {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let mut fitting = steps.filter(|&step| length <= step.saturating_mul(parts));
    fitting.next().unwrap_or(length)
}

/// A length from 0 to [`SPAN`] as a percentage.
pub fn percent(length: i64) -> String {
    format!("{}.{:02}%", length / 100, length % 100)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_holds_zero_and_is_never_empty() {
        assert_eq!(Scale::holding(&[300, 900]), Scale { low: 0, high: 900 });
        assert_eq!(Scale::holding(&[-300]), Scale { low: -300, high: 0 });
        assert_eq!(Scale::holding(&[0, 0]).along(0), 0);
    }

    #[test]
    fn steps_are_round_numbers() {
        let steps = [0, 8, 9, 41, 23_400].map(|length| round_step(length, 8));
        assert_eq!(steps, [1, 1, 2, 10, 5000]);
    }
}
