//! Means and their 95% intervals.

use serde::Serialize;

/// The mean, or 0 of nothing.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values
        .into_iter()
        .fold((0.0, 0.0_f64), |(sum, count), value| {
            (sum + value, count + 1.0)
        });
    sum / count.max(1.0)
}

/// The share of the `items` that pass the `test`.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    mean(
        items
            .into_iter()
            .map(|item| f64::from(u8::from(test(item)))),
    )
}

/// A share with its 95% interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimate {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// From independent `samples`, each the share won of this many `games` on one deal.
    ///
    /// It is Wilson's interval, for as many independent games as would give the samples' spread.
    pub fn of(samples: &[f64], games: usize) -> Self {
        const Z: f64 = 1.96;
        let share = mean(samples.iter().copied());
        let count = samples.len() as f64;
        let squares: f64 = samples.iter().map(|sample| (sample - share).powi(2)).sum();
        let mut trials = count * games as f64;
        if squares > 1e-12 {
            trials = trials.min(share * (1.0 - share) * count * (count - 1.0) / squares);
        }
        let pull = Z * Z / trials.max(1.0);
        let centre = (share + pull / 2.0) / (1.0 + pull);
        let reach = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Self {
            share,
            low: (centre - reach).max(0.0),
            high: (centre + reach).min(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Estimate {
        fn interval(&self) -> String {
            format!("{:.1}% to {:.1}%", 100.0 * self.low, 100.0 * self.high)
        }
    }

    #[test]
    fn half_of_a_hundred_games_gives_the_textbook_interval() {
        let estimate = Estimate::of(&[0.0, 1.0].repeat(50), 1);
        assert_eq!(estimate.interval(), "40.3% to 59.7%");
    }

    #[test]
    fn a_clean_sweep_still_leaves_doubt() {
        assert_eq!(Estimate::of(&[1.0; 5], 2).interval(), "72.2% to 100.0%");
    }

    #[test]
    fn games_that_go_by_the_deal_count_as_one() {
        let deals = [0.0, 1.0].repeat(50);
        assert_eq!(
            Estimate::of(&deals, 4).interval(),
            Estimate::of(&deals, 1).interval()
        );
    }
}
