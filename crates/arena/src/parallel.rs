//! Playing many games side by side.

use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use rayon::prelude::*;

/// Runs `game` for each number below `count` on all cores, with a progress bar on a terminal.
pub fn many<T: Send>(
    count: u32,
    game: impl Fn(u32) -> anyhow::Result<T> + Sync + Send,
) -> anyhow::Result<Vec<T>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(count.into()).with_style(style);
    let results = (0..count)
        .into_par_iter()
        .progress_with(bar.clone())
        .map(game)
        .collect();
    bar.finish_and_clear();
    results
}
