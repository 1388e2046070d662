import { type Check, ERROR, UNCHECKED } from "@casebook/core";
import type { ReportHeader } from "../reports/report-header.ts";
import type { AgentLine } from "../reports/report-line.ts";

export type AskedChecks = { readonly [Key in "checks" | "notHandled"]: Readonly<ReportHeader[Key]> };

/** How one run did on one check. */
export interface RunOutcome {
  readonly check: Check;
  /** What its items were given, each once: labels, `unchecked` and `error`. */
  readonly predictions: readonly string[];
  /** Why the run is not right: `error`, a fault's label, `crashed`, `empty`, `cut_off` or `unchecked`. Absent if it is. */
  readonly failing: string | undefined;
}

/** A run's outcome on each check that it was graded on. */
export function runOutcomes(
  line: Pick<AgentLine, "results" | "unfinished">,
  { checks, notHandled }: AskedChecks,
): RunOutcome[] {
  const outcomes: RunOutcome[] = [];
  for (const check of checks) {
    const predictions: string[] = [];
    for (const result of line.results) {
      if (result.check !== check.name || predictions.includes(result.predicted)) continue;
      predictions.push(result.predicted);
    }
    // With no result, a check of calls or claims may just have had none to ask about. Any other was not graded.
    if (predictions.length === 0 && (check.item === "run" || notHandled.includes(check.name))) continue;
    outcomes.push({ check, predictions, failing: whyFailing(check, predictions, line) });
  }
  return outcomes;
}

function whyFailing(
  check: Check,
  predictions: readonly string[],
  line: Pick<AgentLine, "results" | "unfinished">,
): string | undefined {
  if (predictions.includes(ERROR)) return ERROR;
  const fault = check.faults.find((label) => predictions.includes(label));
  if (fault !== undefined) return fault;
  const unfinished = check.axis === "quality" ? unfinishedFor(check, line) : undefined;
  if (unfinished !== undefined) return unfinished;
  return predictions.includes(UNCHECKED) ? UNCHECKED : undefined;
}

/** A limit can end a run after its work is done. Only the source's own check of the outcome shows that. */
function unfinishedFor(check: Check, { results, unfinished }: Pick<AgentLine, "results" | "unfinished">) {
  const isOutcomeMeasured =
    check.name === "task_success" &&
    results.some((result) => result.check === check.name && result.basis === "upstream");
  return unfinished === "cut_off" && isOutcomeMeasured ? undefined : unfinished;
}
