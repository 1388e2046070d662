import { compareItems, compareText } from "@casebook/core";
import { type Cohort, type Group, isMissing, sumOver } from "../pairing/pair-sides.ts";
import type { RosterItem } from "../pairing/roster.ts";
import type { Side } from "../pairing/side.ts";
import type { Baseline } from "./baseline.ts";
import type { Candidate, Flip } from "./comparison.ts";
import { hasFallen } from "./measure-change.ts";
import { direction, type Measure, measuresOf, rightResults } from "./measures.ts";

/** For each change in each origin and check. It bounds the outputs, however many items flipped. */
const MOST_LISTED = 2000;
const CHANGES = ["broken", "missing", "worse", "fixed"] as const;

/** The items that changed, the bad news first. */
export function listFlips(
  groups: readonly Group[],
  baseline: Baseline,
  candidate: Side,
): Pick<Candidate, "flips" | "flipCount"> {
  const sorted = groups.map((group) => ({ group, ...sortByChange(group, baseline) }));
  const flips = CHANGES.flatMap((change) =>
    sorted.flatMap(({ group, changes, inFallenMeasures }) =>
      // Losses that failed the gate come before those that gains made up for, so that the limit keeps them.
      [
        ...itemsInOrder(changes[change].filter((cohort) => inFallenMeasures.has(cohort))),
        ...itemsInOrder(changes[change].filter((cohort) => !inFallenMeasures.has(cohort))),
      ]
        .slice(0, MOST_LISTED)
        .map(
          (item): Flip => ({
            change,
            origin: group.name,
            check: group.check,
            id: item.subject.name,
            item: item.name,
            expected: item.expected,
            before: asSeenBy(baseline.side, item),
            after: asSeenBy(candidate, item),
          }),
        ),
    ),
  );
  return { flips, flipCount: sumOver(sorted.flatMap(({ changes }) => Object.values(changes).flat())) };
}

function sortByChange({ check, cohorts }: Group, { checks }: Baseline) {
  const right = rightResults(cohorts);
  const measures = measuresOf(cohorts, checks.get(check));
  const worseOn = (measure: Measure) => measure.cohorts.filter((cohort) => direction(measure, cohort) < 0);
  const worsened = new Set(measures.flatMap(worseOn));
  const changes: Record<Flip["change"], Cohort[]> = {
    broken: worseOn(right),
    missing: cohorts.filter(isMissing),
    worse: right.cohorts.filter((cohort) => direction(right, cohort) === 0 && worsened.has(cohort)),
    fixed: right.cohorts.filter((cohort) => direction(right, cohort) > 0),
  };
  return { changes, inFallenMeasures: new Set(measures.filter(hasFallen).flatMap(worseOn)) };
}

function itemsInOrder(cohorts: readonly Cohort[]): RosterItem[] {
  return cohorts
    .flatMap(({ items }) => items)
    .sort(
      (left, right) =>
        compareText(left.subject.name, right.subject.name) || compareItems(left.name, right.name),
    );
}

function asSeenBy({ answers, runs }: Side, item: RosterItem): Flip["before"] {
  const { counts, trials } = answers.of(item);
  // An agent may have run the task without being graded on this check.
  const ran = runs && (runs.tasks[item.subject.index]?.cases.toSorted() ?? []);
  const cases = ran ?? (trials === 0 ? [] : [item.subject.name]);
  return {
    answers: [...counts].map(([answer, count]) => ({ answer, trials: count })),
    cases,
  };
}
