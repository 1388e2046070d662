import { compareItems } from "@casebook/core";
import { pairedTrialsWorse, type Stratum } from "@casebook/stats";
import type { Cohort } from "../pairing/pair-sides.ts";
import type { RosterSubject } from "../pairing/roster.ts";
import { DefaultMap } from "../scoring/default-map.ts";
import type { Measure } from "./measures.ts";

interface ItemStratum {
  readonly item: string;
  readonly stratum: Stratum;
}

/** Far under any level that Holm's adjustment can ask for. */
const NEGLIGIBLE_P_VALUE = 1e-12;

/**
 * The exact one-sided p-value for "the candidate is worse on this measure". The items of one case
 * are graded together and go wrong together, so each case is a single stratum.
 */
export function pValueOf(measure: Measure): number {
  const byCase = new DefaultMap((_: RosterSubject): ItemStratum[] => []);
  for (const cohort of measure.cohorts) {
    const stratum = stratumOf(measure, cohort);
    if (minorityCount(stratum) === 0) continue;
    for (const { subject, name } of cohort.items) byCase.at(subject).push({ item: name, stratum });
  }
  return pairedTrialsWorse([...byCase.values()].flatMap(caseStratum));
}

/** Equal for two measures of a group that rest on the same changes, and so are one test. Empty with none. */
export function evidenceKey(measure: Measure): string {
  return measure.cohorts
    .flatMap((cohort) => {
      const stratum = stratumOf(measure, cohort);
      return minorityCount(stratum) === 0
        ? []
        : `${cohort.items[0]?.index} ${stratum.baselineRight} ${stratum.candidateRight}`;
    })
    .join();
}

/** The p-value if the candidate had no good trial at all. */
export function leastPValueOf(measure: Measure): number {
  const byCase = new Map<RosterSubject, number>();
  let product = 1;
  for (const cohort of measure.cohorts) {
    const least = pairedTrialsWorse([{ ...stratumOf(measure, cohort), candidateRight: 0 }]);
    for (const { subject } of cohort.items) {
      const earlier = byCase.get(subject) ?? 1;
      if (least >= earlier) continue;
      byCase.set(subject, least);
      product *= least / earlier;
      if (product < NEGLIGIBLE_P_VALUE) return product;
    }
  }
  return product;
}

/**
 * With one trial a side, whether the case got worse or better on balance. With more, the item whose
 * trials vary most. Neither choice favours a side, so the test stays exact.
 */
function caseStratum(evidence: readonly ItemStratum[]): Stratum[] {
  if (evidence.every(({ stratum }) => hasOneTrialEach(stratum))) {
    const net = evidence.reduce(
      (sum, { stratum }) => sum + stratum.candidateRight - stratum.baselineRight,
      0,
    );
    return [
      {
        baselineTrials: 1,
        baselineRight: Number(net < 0),
        candidateTrials: 1,
        candidateRight: Number(net > 0),
      },
    ];
  }
  return evidence
    .toSorted(
      (left, right) =>
        minorityCount(right.stratum) - minorityCount(left.stratum) || compareItems(left.item, right.item),
    )
    .slice(0, 1)
    .map(({ stratum }) => stratum);
}

export function hasOneTrialEach({ baselineTrials, candidateTrials }: Stratum): boolean {
  return baselineTrials === 1 && candidateTrials === 1;
}

/** Over both sides' trials, the smaller of the good and the bad count. */
export function minorityCount({
  baselineTrials,
  baselineRight,
  candidateTrials,
  candidateRight,
}: Stratum): number {
  const good = baselineRight + candidateRight;
  return Math.min(good, baselineTrials + candidateTrials - good);
}

export function stratumOf({ good }: Measure, { before, after, expected }: Cohort): Stratum {
  return {
    baselineTrials: before.trials,
    baselineRight: good(before, expected),
    candidateTrials: after.trials,
    candidateRight: good(after, expected),
  };
}
