import { studentQuantile } from "./student-quantile.ts";
import { type Interval, scoreInterval, wilson } from "./wilson.ts";

/** Observations that are not independent, such as those of one family: their sum and their number. */
export type Cluster = readonly [sum: number, size: number];

export interface Estimate {
  /** `null` with no observations. */
  readonly value: number | null;
  /** `null` also when all observations are in one cluster, which shows nothing of the spread. */
  readonly interval: Interval | null;
}

/** A share with Wilson's interval on the effective sample size. Plain Wilson when no cluster has two. */
export function clusteredShare(clusters: readonly Cluster[], confidence = 0.95): Estimate {
  const { count, sum, size, squaredSizes, mean, variance } = summarize(clusters);
  if (size === 0) return { value: null, interval: null };
  if (squaredSizes <= size) return { value: mean, interval: wilson(sum, size, confidence) };
  if (count < 2) return { value: mean, interval: null };
  // At 0 or 1 the data cannot show how alike a cluster's members are, so they count as identical.
  const effectiveSize =
    mean === 0 || mean === 1 ? size ** 2 / squaredSizes : Math.min(size, (mean * (1 - mean)) / variance);
  return {
    value: mean,
    interval: scoreInterval(mean, effectiveSize, studentQuantile(count - 1, confidence)),
  };
}

/** F1 from clusters of `[tp, tp + fp + fn]`. F1 rises with that share, so its interval carries over. */
export function clusteredF1(clusters: readonly Cluster[], confidence = 0.95): Estimate {
  const toF1 = (share: number) => (2 * share) / (1 + share);
  const { value, interval } = clusteredShare(clusters, confidence);
  return {
    value: value === null ? null : toF1(value),
    interval: interval && { low: toF1(interval.low), high: toF1(interval.high) },
  };
}

/**
 * A change in a share, from clusters of `[summed paired differences, pairs]`, with a cluster-robust
 * t interval. Half a broken and half a fixed pair are added to the spread, as in Agresti and Min's
 * interval, so that "nothing changed" in a few pairs is not shown as certain.
 */
export function clusteredDifference(clusters: readonly Cluster[], confidence = 0.95): Estimate {
  const { count, size, mean, variance } = summarize(clusters);
  if (size === 0) return { value: null, interval: null };
  if (count < 2) return { value: mean, interval: null };
  const margin = studentQuantile(count - 1, confidence) * Math.sqrt(variance + 1 / size ** 2);
  return { value: mean, interval: { low: Math.max(-1, mean - margin), high: Math.min(1, mean + margin) } };
}

function summarize(clusters: readonly Cluster[]) {
  let count = 0;
  let sum = 0;
  let size = 0;
  let squaredSizes = 0;
  for (const [part, members] of clusters) {
    if (members > 0) count += 1;
    sum += part;
    size += members;
    squaredSizes += members * members;
  }
  const mean = sum / size;
  let residuals = 0;
  for (const [part, members] of clusters) residuals += (part - mean * members) ** 2;
  const variance = ((count / (count - 1)) * residuals) / size ** 2;
  return { count, sum, size, mean, squaredSizes, variance };
}
