import { GatedOrigins, type GraderLine } from "@casebook/compare";
import { CasebookError, formatCount, plural } from "@casebook/core";
import type { RescoreResult } from "./plan-rescore.ts";

/** The share of its results that the report, or a gated origin, may lose. A label may lose all but one. */
const MOST_LOST = 0.05;
const SHOWN = 10;

/**
 * Refuses to take more than a few results out of a baseline. A result is lost when it is dropped, and also
 * when its confirmed label has become a draft, as after cases were converted afresh and not merged.
 */
export function refuseLosses(
  path: string,
  before: readonly GraderLine[],
  after: readonly GraderLine[],
  { dropped }: RescoreResult,
): void {
  const kept = new Map(after.map((line) => [line.case, line]));
  const gated = new GatedOrigins(before.map(({ origin }) => origin));
  const stillGated = new GatedOrigins([...kept.values()].map(({ origin }) => origin));
  const { parts, unconfirmed } = countLosses(before, kept, gated);

  const problems: string[] = [];
  for (const origin of new Set(before.map((line) => line.origin))) {
    const stopsBeingGated = gated.isLarge(origin)
      ? !stillGated.isLarge(origin)
      : gated.isInPool(origin) && !stillGated.isPooled;
    if (stopsBeingGated) problems.push(`${origin} would be too small to gate`);
  }
  for (const [part, { results, lost, isLabel }] of parts) {
    const losesTooMany = isLabel ? lost === results : lost > results * MOST_LOST;
    if (losesTooMany)
      problems.push(`${part} would lose ${formatCount(lost)} of ${plural(results, "result")}`);
  }
  if (problems.length === 0) return;
  const causes = [...new Set(dropped.map(({ why }) => why))].map(
    (cause) => `${cause}: ${formatCount(dropped.filter(({ why }) => why === cause).length)}`,
  );
  if (unconfirmed > 0) causes.push(`label no longer confirmed: ${formatCount(unconfirmed)}`);
  throw new CasebookError(
    "cannot_rescore",
    `Rescoring ${path} would weaken the gate (${causes.join(", ")}), so nothing was written.`,
    {
      problems: problems.slice(0, SHOWN),
      next: "If labels have gone, see that every annotator's file is there, and run casebook annotate merge --write. If the loss is meant, add --drop-missing.",
    },
  );
}

/** Counts the lost results in each part of a report: the whole, each gated origin, and each of their labels. */
function countLosses(
  before: readonly GraderLine[],
  kept: ReadonlyMap<string, GraderLine>,
  gated: GatedOrigins,
) {
  const parts = new Map<string, { results: number; lost: number; isLabel: boolean }>();
  const count = (part: string, isLost: boolean, isLabel = false) => {
    const counts = parts.get(part) ?? { results: 0, lost: 0, isLabel };
    counts.results += 1;
    if (isLost) counts.lost += 1;
    parts.set(part, counts);
  };
  let unconfirmed = 0;
  for (const { case: name, origin, results } of before) {
    const current = new Map(
      kept.get(name)?.results.map((result) => [`${result.check} ${result.item}`, result]),
    );
    for (const { check, item, expected, confirmed } of results) {
      const now = current.get(`${check} ${item}`);
      const isUnconfirmed = confirmed === true && now?.confirmed === false;
      const isLost = now === undefined || isUnconfirmed;
      if (isUnconfirmed) unconfirmed += 1;
      count("the report", isLost);
      if (gated.isLarge(origin)) {
        count(origin, isLost);
        count(`${origin} ${check} labelled ${expected}`, isLost, true);
      } else if (gated.isInPool(origin)) {
        count(`small origins ${check} labelled ${expected}`, isLost, true);
      }
    }
  }
  return { parts, unconfirmed };
}
