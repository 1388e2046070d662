import { holm, isSignificant, pairedTrialsWorse } from "@casebook/stats";
import type { Cohort, Group } from "../pairing/pair-sides.ts";
import type { RosterItem } from "../pairing/roster.ts";
import { direction, type Measure } from "./measures.ts";
import { hasOneTrialEach, minorityCount, stratumOf } from "./test-measure.ts";

interface Measured {
  readonly group: Group;
  readonly measure: Measure;
}

/** The items of a measure that each got worse by more than noise, with the weakest of their p-values. */
export interface Collapse extends Measured {
  readonly pValue: number;
  readonly adjustedPValue: number;
}

/**
 * Tests each item that has repeated trials by itself, so that small gains elsewhere cannot hide its fall.
 * Holm's adjustment is over the items whose trials vary, since no other could have failed.
 */
export function findCollapses(measured: readonly Measured[]): Collapse[] {
  const tests = new Map<string, number>();
  for (const { measure } of measured) {
    for (const cohort of measure.cohorts) {
      const stratum = stratumOf(measure, cohort);
      if (minorityCount(stratum) === 0 || hasOneTrialEach(stratum)) continue;
      const pValue = pairedTrialsWorse([stratum]);
      for (const item of cohort.items) tests.set(testName(measure, cohort, item), pValue);
    }
  }
  const adjustedValues = holm([...tests.values()]);
  const adjusted = new Map([...tests.keys()].map((name, index) => [name, adjustedValues[index] ?? 1]));

  return measured.flatMap(({ group, measure }) => {
    const fallen = measure.cohorts.flatMap((cohort) => {
      const name = testName(measure, cohort, cohort.items[0]);
      const adjustedPValue = adjusted.get(name) ?? 1;
      if (direction(measure, cohort) >= 0 || !isSignificant(adjustedPValue)) return [];
      return { cohort, pValue: tests.get(name) ?? 1, adjustedPValue };
    });
    const [weakest] = fallen.toSorted((left, right) => right.pValue - left.pValue);
    if (weakest === undefined) return [];
    const { pValue, adjustedPValue } = weakest;
    return {
      group,
      measure: { ...measure, cohorts: fallen.map(({ cohort }) => cohort) },
      pValue,
      adjustedPValue,
    };
  });
}

/** An item that several measures or groups count alike is one test. */
function testName(
  { good }: Measure,
  { before, after, expected }: Cohort,
  item: RosterItem | undefined,
): string {
  return `${item?.index} ${good(before, expected)} ${good(after, expected)}`;
}
