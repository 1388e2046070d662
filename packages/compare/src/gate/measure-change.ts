import { clusteredDifference } from "@casebook/stats";
import { sumByFamily, sumOver } from "../pairing/pair-sides.ts";
import type { Change } from "./comparison.ts";
import { direction, type Measure } from "./measures.ts";
import { roundTo12Digits } from "./round-to-12-digits.ts";

/** Whether the measure fell. Shares of trials are summed as exact fractions, so rounding never decides. */
export function hasFallen(measure: Measure): boolean {
  const byDenominator = new Map<number, number>();
  for (const cohort of measure.cohorts) {
    const denominator = cohort.before.trials * cohort.after.trials;
    const numerator = cohort.items.length * direction(measure, cohort);
    byDenominator.set(denominator, (byDenominator.get(denominator) ?? 0) + numerator);
  }
  let [sum, commonDenominator] = [0n, 1n];
  for (const [denominator, numerator] of byDenominator) {
    sum = sum * BigInt(denominator) + BigInt(numerator) * commonDenominator;
    commonDenominator *= BigInt(denominator);
  }
  return sum < 0n;
}

export function changeIn(measure: Measure): Change {
  const { cohorts, good } = measure;
  const differences = sumByFamily(
    cohorts,
    (cohort) => direction(measure, cohort) / (cohort.before.trials * cohort.after.trials),
  );
  return {
    items: sumOver(cohorts),
    before: roundTo12Digits(
      sumOver(cohorts, ({ before, expected }) => good(before, expected) / before.trials),
    ),
    after: roundTo12Digits(sumOver(cohorts, ({ after, expected }) => good(after, expected) / after.trials)),
    delta: clusteredDifference(differences),
    broken: sumOver(cohorts.filter((cohort) => direction(measure, cohort) < 0)),
    fixed: sumOver(cohorts.filter((cohort) => direction(measure, cohort) > 0)),
  };
}

/** How many cases the broken and the fixed items are in. */
export function changedCases(measure: Measure): number {
  const changed = measure.cohorts.filter((cohort) => direction(measure, cohort) !== 0);
  return new Set(changed.flatMap(({ items }) => items.map(({ subject }) => subject))).size;
}
