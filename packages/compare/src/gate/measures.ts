import { type Check, ERROR, UNCHECKED, viewsOf } from "@casebook/core";
import { type Cohort, isPaired } from "../pairing/pair-sides.ts";
import { NO_FAULT } from "../pairing/side.ts";
import type { Tally } from "../pairing/tally.ts";
import type { Regression } from "./comparison.ts";

/** A count that must not fall: the good trials of some paired items. */
export interface Measure {
  readonly about: Pick<Regression, "rule" | "label" | "view" | "side">;
  readonly cohorts: readonly Cohort[];
  good(tally: Tally, expected: string): number;
}

export function rightResults(
  cohorts: readonly Cohort[],
  about: Measure["about"] = { rule: "right" },
): Measure {
  return { about, cohorts: cohorts.filter(isPaired), good: (tally, expected) => tally.count([expected]) };
}

/** Everything that the gate watches in one group: each expected label, each side of each view, an agent's faults, and errors. */
export function measuresOf(all: readonly Cohort[], check: Check | undefined): Measure[] {
  const cohorts = all.filter(isPaired);
  const among = (labels: readonly string[]) => cohorts.filter(({ expected }) => labels.includes(expected));
  const labels = [...new Set(cohorts.map(({ expected }) => expected))].map((label) =>
    rightResults(among([label]), label === NO_FAULT ? { rule: "right" } : { rule: "right", label }),
  );
  const sides = viewSides(check).map(
    ({ view, side, labels }): Measure => ({
      about: { rule: "view", view, side },
      cohorts: among(labels),
      good: (tally) => tally.count(labels),
    }),
  );
  // Without this, a run that was unchecked could turn into a fault and not count as worse.
  const faults: Measure = {
    about: { rule: "faults" },
    cohorts: among([NO_FAULT]).some(hasUnansweredTrials) ? cohorts : [],
    good: (tally) => tally.count([NO_FAULT, UNCHECKED, ERROR]),
  };
  const errors: Measure = {
    about: { rule: "errors" },
    cohorts,
    good: (tally) => tally.trials - tally.count([ERROR]),
  };
  return [...labels, ...sides, faults, errors].filter((measure) => measure.cohorts.length > 0);
}

/** Positive when the cohort's items got better on the measure, negative when worse. Exact. */
export function direction({ good }: Measure, { before, after, expected }: Cohort): number {
  return good(after, expected) * before.trials - good(before, expected) * after.trials;
}

function hasUnansweredTrials({ before, after }: Cohort): boolean {
  return before.count([UNCHECKED, ERROR]) + after.count([UNCHECKED, ERROR]) > 0;
}

function viewSides(check: Check | undefined) {
  // A check that a CSV file brought with it has no faults, and so no views.
  if (check === undefined || check.faults.length === 0) return [];
  return (
    viewsOf(check)
      .flatMap(([view, yes]) => [
        { view, side: "yes" as const, labels: [...new Set(yes)] },
        { view, side: "no" as const, labels: check.labels.filter((label) => !yes.includes(label)) },
      ])
      // A side with one label is that label's own measure.
      .filter(({ labels }) => labels.length > 1)
  );
}
