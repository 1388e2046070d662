import { quantile } from "simple-statistics";
import type { Estimate } from "../intervals/clustered.ts";
import { seededRandom } from "../seeded-random.ts";
import { countLabels, type Ratings } from "./ratings.ts";

const RESAMPLES = 1000;

/** The labels that one or more items got. A large set has few patterns, so resamples only count them. */
interface VotePattern {
  /** Each label's number, with how often the item got it. */
  readonly counts: readonly (readonly [label: number, count: number])[];
  readonly disagreement: number;
}

/**
 * Krippendorff's alpha for nominal labels, with a seeded percentile bootstrap over items. The
 * interval is `null` when resampling shows no spread, as under perfect agreement.
 */
export function krippendorffAlpha(ratings: Ratings, confidence = 0.95): Estimate {
  const pairable = ratings.filter((labels) => labels.length >= 2);
  const labels = [...new Set(pairable.flat())].sort();
  const labelNumbers = new Map(labels.map((label, index) => [label, index]));
  const groups = groupByLabels(pairable);
  const patterns = groups.map((group) => patternOf(group.labels, labelNumbers));
  const itemCounts = groups.map(({ items }) => items);

  const value = alphaOf(patterns, itemCounts, labels.length);
  if (value === null) return { value, interval: null };
  const resampled = resample(itemCounts, (drawn) => alphaOf(patterns, drawn, labels.length));
  const low = quantile(resampled, (1 - confidence) / 2);
  const high = quantile(resampled, (1 + confidence) / 2);
  return { value, interval: low < high ? { low, high } : null };
}

/** Each combination of labels, with how many items got it. */
function groupByLabels(ratings: Ratings): { labels: string[]; items: number }[] {
  const byKey = new Map<string, { labels: string[]; items: number }>();
  for (const given of ratings) {
    const labels = given.toSorted();
    const key = JSON.stringify(labels);
    byKey.set(key, { labels, items: (byKey.get(key)?.items ?? 0) + 1 });
  }
  // Sorted, so that the resamples do not depend on the order of the items.
  return [...byKey].sort(([left], [right]) => (left < right ? -1 : 1)).map(([, group]) => group);
}

function patternOf(labels: readonly string[], labelNumbers: ReadonlyMap<string, number>): VotePattern {
  const counts = [...countLabels(labels)].map(
    ([label, count]) => [labelNumbers.get(label) ?? 0, count] as const,
  );
  const agreeing = counts.reduce((sum, [, count]) => sum + count ** 2, 0);
  return { counts, disagreement: (labels.length ** 2 - agreeing) / (labels.length - 1) };
}

/** Draws the items again and again, with replacement, and measures how many of each pattern were drawn. */
function resample(itemCounts: readonly number[], measure: (drawn: Uint32Array) => number | null): number[] {
  const patternOfItem = Uint32Array.from(
    itemCounts.flatMap((items, pattern) => Array<number>(items).fill(pattern)),
  );
  const random = seededRandom(1);
  const values = Array.from({ length: RESAMPLES }, () => {
    const drawn = new Uint32Array(itemCounts.length);
    for (let draw = 0; draw < patternOfItem.length; draw += 1) {
      const pattern = patternOfItem[Math.floor(random() * patternOfItem.length)] ?? 0;
      drawn[pattern] = (drawn[pattern] ?? 0) + 1;
    }
    return measure(drawn);
  });
  return values.filter((value) => value !== null);
}

function alphaOf(
  patterns: readonly VotePattern[],
  items: ArrayLike<number>,
  labelCount: number,
): number | null {
  const totals = new Float64Array(labelCount);
  let disagreement = 0;
  patterns.forEach((pattern, index) => {
    const times = items[index] ?? 0;
    disagreement += times * pattern.disagreement;
    for (const [label, count] of pattern.counts) totals[label] = (totals[label] ?? 0) + times * count;
  });
  const size = totals.reduce((sum, total) => sum + total, 0);
  const byChance = totals.reduce((rest, total) => rest - total ** 2, size ** 2);
  return byChance === 0 ? null : 1 - ((size - 1) * disagreement) / byChance;
}
