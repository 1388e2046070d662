import {
  CasebookError,
  ERROR,
  foldName,
  formatPercent,
  listed,
  UNCHECKED,
  unknownValue,
} from "@casebook/core";
import { type Group, sumOver } from "../pairing/pair-sides.ts";
import type { Roster } from "../pairing/roster.ts";
import type { Side } from "../pairing/side.ts";
import { Problems } from "../reports/problems.ts";
import type { Baseline } from "./baseline.ts";
import type { GateSettings } from "./gate-options.ts";
import { measuresOf } from "./measures.ts";
import { divide, partitionsOf } from "./partitions.ts";
import { missingOutcome, OUTCOME } from "./refuse-agents.ts";
import { roundTo12Digits } from "./round-to-12-digits.ts";

const MOST_ERRORS = 0.05;

/** Takes the first report of a roster as the baseline, or refuses one against which no candidate could fail. */
export function establishBaseline(side: Side, roster: Roster, settings: GateSettings): Baseline {
  const { path, header, kind, results } = side.report;
  if (roster.items.length === 0) {
    throw new CasebookError("empty_baseline", `The baseline ${path} has no results, so it can gate nothing.`);
  }
  const subjects = [...roster.subjects];
  const checks = new Map(header.checks.map((check) => [check.name, check]));
  const partitions = partitionsOf(roster, side, settings);
  const divisions = partitions.map((partition) => divide(partition, roster, side, side));
  const groups = divisions.flatMap((division) => division.groups);
  const gated = divisions.flatMap((division) => division.gated);
  if (groups.every(hasOnlyErrors)) refuseErrors(path, groups);
  else if (!results?.allowsErrors) refuseErrors(path, gated);
  const needsOutcome = kind === "agent" && results === undefined && !settings.withoutOutcome;
  if (needsOutcome && !groups.some(hasOutcome)) throw missingOutcome(path);
  if (gated.length > 0 && !gated.some((group) => hasRight(group, checks))) throw nothingRight(path, gated);

  const names = new Set(groups.map(({ check }) => check));
  const strictChecks = settings.strictChecks.map((typed) => {
    const name = [...names].find((known) => foldName(known) === foldName(typed));
    if (name !== undefined) return name;
    throw new CasebookError("usage", `--strict-check: ${unknownValue("check", typed, names)}`);
  });
  return { side, roster, subjects, checks, partitions, settings: { ...settings, strictChecks } };
}

function hasOutcome({ check, cohorts }: Group): boolean {
  return check === OUTCOME && cohorts.some(({ before }) => before.count([UNCHECKED, ERROR]) < before.trials);
}

/** Whether the baseline has a result that could break: one that is right, if only on a view. */
export function hasRight({ check, cohorts }: Group, checks: Baseline["checks"]): boolean {
  const alone = cohorts.map((cohort) => ({ ...cohort, after: cohort.before }));
  return measuresOf(alone, checks.get(check))
    .filter(({ about }) => about.rule === "right" || about.rule === "view")
    .some(({ cohorts, good }) => cohorts.some(({ before, expected }) => good(before, expected) > 0));
}

function hasOnlyErrors({ cohorts }: Group): boolean {
  return cohorts.every(({ before }) => before.count([ERROR]) === before.trials);
}

function nothingRight(path: string, gated: readonly Group[]): CasebookError {
  const problems = gated.slice(0, 10).map(({ name, check, cohorts }) => {
    const labels = new Set(cohorts.map(({ expected }) => expected));
    const answers = new Set(cohorts.flatMap(({ before }) => [...before.counts.keys()]));
    return `${name} ${check}: expected ${listed(labels, 5)}; got ${listed(answers, 5)}`;
  });
  return new CasebookError(
    "nothing_right",
    `No gated check has a right result in the baseline ${path}, so nothing could break.`,
    {
      problems,
      next: "See that the grader answers, and in the words of the labels. Then write the baseline again.",
    },
  );
}

function refuseErrors(path: string, gated: readonly Group[]): void {
  const problems = new Problems();
  for (const { name, check, cohorts } of gated) {
    const share = roundTo12Digits(sumOver(cohorts, ({ before }) => before.share([ERROR])) / sumOver(cohorts));
    if (share > MOST_ERRORS) problems.add(`${name} ${check}: ${formatPercent(share)} errors`);
  }
  problems.refuseIfAny(
    "baseline_errors",
    `The baseline ${path} has over ${formatPercent(MOST_ERRORS, 0)} errors, so a broken candidate could match it.`,
    "Mend the cause of the errors, and write the baseline again.",
  );
}
