import { holm, isSignificant } from "@casebook/stats";
import type { Group } from "../pairing/pair-sides.ts";
import type { Baseline } from "./baseline.ts";
import type { GateFinding, GateVerdict } from "./comparison.ts";
import { findCollapses } from "./find-collapses.ts";
import { findLosses, firstIds } from "./find-losses.ts";
import { changedCases, changeIn, hasFallen } from "./measure-change.ts";
import { direction, type Measure, measuresOf, rightResults } from "./measures.ts";
import type { Division } from "./partitions.ts";
import { evidenceKey, leastPValueOf, pValueOf } from "./test-measure.ts";

export interface GateRuling {
  readonly verdict: GateVerdict;
  readonly regressions: GateFinding[];
  readonly inconclusive: GateFinding[];
  /** Tests of the significant gate that would not fail even if everything in them broke. */
  readonly tooSmall: { readonly group: Group; readonly measure: Measure }[];
}

/** Judges each measure of each gated group by itself, so that a gain in one never makes up for a loss in another. */
export function applyGate(divisions: readonly Division[], { checks, settings }: Baseline): GateRuling {
  const groups = divisions.flatMap(({ gated }) => gated);
  const byOrigin = new Set(divisions[0]?.gated);
  const isLenient = ({ check }: Group) =>
    settings.gate === "significant" && !settings.strictChecks.includes(check);
  const measured = groups.flatMap((group) =>
    testsOf(group, measuresOf(group.cohorts, checks.get(group.check)), byOrigin.has(group)),
  );
  // The strict gate adjusts the same p-values, to say whether a regression could be noise.
  const isTested = (group: Group) => settings.gate === "strict" || isLenient(group);
  const tests = measured.filter(({ group, isRepeat }) => !isRepeat && isTested(group));
  const adjustedValues = holm(tests.map(({ pValue }) => pValue));
  const adjusted = new Map(tests.map(({ measure }, index) => [measure, adjustedValues[index]]));

  const findingOf = (
    { name, check }: Group,
    measure: Measure,
    pValue: number,
    adjustedPValue: number | null = null,
  ): GateFinding => ({
    origin: name,
    check,
    ...measure.about,
    ...changeIn(measure),
    changedCases: changedCases(measure),
    pValue,
    adjustedPValue,
    couldBeNoise: !isSignificant(adjustedPValue ?? pValue * measured.length),
  });

  const regressions = groups.flatMap(findLosses);
  const inconclusive: GateFinding[] = [];
  const regressed = new Set<Group>();
  for (const { group, measure, pValue, original } of measured) {
    // The measure that it repeats reports the same fall. The strict gate still names the views that it shows on.
    const isAlreadyReported = original !== undefined && (isLenient(group) || measure.about.rule === "faults");
    if (isAlreadyReported || !hasFallen(measure)) continue;
    const adjustedPValue = adjusted.get(original ?? measure);
    const fails = !isLenient(group) || isSignificant(adjustedPValue ?? 1);
    const finding = findingOf(group, measure, pValue, adjustedPValue);
    if (fails) {
      regressed.add(group);
      regressions.push(finding);
    } else inconclusive.push(finding);
  }
  for (const { group, measure, pValue, adjustedPValue } of findCollapses(measured)) {
    if (regressed.has(group)) continue;
    regressed.add(group);
    const finding = findingOf(group, measure, pValue, adjustedPValue);
    regressions.push({ ...finding, rule: "item", ids: firstIds(measure.cohorts) });
  }
  for (const group of settings.noBroken ? groups : []) {
    const measure = rightResults(group.cohorts, { rule: "broken" });
    if (regressed.has(group) || !measure.cohorts.some((cohort) => direction(measure, cohort) < 0)) continue;
    regressions.push(findingOf(group, measure, pValueOf(measure)));
  }

  return {
    verdict: verdictOf(regressions, inconclusive),
    regressions,
    inconclusive,
    tooSmall: measured.filter(
      ({ group, measure }) =>
        isLenient(group) && !overlapsOthers(measure) && !isSignificant(leastPValueOf(measure) * tests.length),
    ),
  };
}

function verdictOf(regressions: readonly GateFinding[], inconclusive: readonly GateFinding[]): GateVerdict {
  if (regressions.length > 0) return "fail";
  return inconclusive.length > 0 ? "inconclusive" : "pass";
}

/**
 * Views and faults often count the very changes that a label does, or none. Such a repeat is no further
 * test, and adjusting for it would only weaken the others. `original` is the measure that it repeats.
 * The same goes for a tag's value in which nothing changed, so that `--gate-by` costs little power.
 */
function testsOf(group: Group, measures: readonly Measure[], isOrigin: boolean) {
  const keys = measures.map(evidenceKey);
  return measures.map((measure, index) => {
    const first = keys.indexOf(keys[index] ?? "");
    const original = overlapsOthers(measure) && first < index ? measures[first] : undefined;
    const isUnchanged = keys[index] === "";
    const isRepeat = original !== undefined || (isUnchanged && (overlapsOthers(measure) || !isOrigin));
    return { group, measure, pValue: pValueOf(measure), original, isRepeat };
  });
}

function overlapsOthers({ about }: Measure): boolean {
  return about.rule === "view" || about.rule === "faults";
}
