/**
 * The value that `rank` percent of a sample do not exceed, rounded.
 *
 * @param {number[]} sample
 * @param {number} rank
 */
export function percentile(sample, rank) {
  const sorted = sample.toSorted((a, b) => a - b);
  return Math.round(sorted[Math.ceil((sorted.length * rank) / 100) - 1]);
}
