import { CasebookError, formatCount } from "@casebook/core";
import type { Side } from "../pairing/side.ts";
import type { Baseline } from "./baseline.ts";

export const OUTCOME = "task_success";

export function missingOutcome(path: string): CasebookError {
  return new CasebookError(
    "no_outcome",
    `${path} has no ${OUTCOME}, and an agent that does nothing breaks no rule.`,
    {
      next: "Grade again with --outcome-field, with a judge, or with --grader rules --grader labels for stored outcomes. Or compare with --without-outcome.",
    },
  );
}

/** Refuses a candidate agent that ran too few of the baseline's tasks, or was not asked for their outcome. */
export function refuseAgent(
  { report, runs, answers }: Side,
  { subjects, roster, settings, side }: Baseline,
): void {
  if (runs === undefined) return;
  const absent = subjects.filter(({ index }) => runs.tasks[index] === undefined);
  // Another tool's absent tests count as missing, unless all are. For runs, over half absent means a wrong task field.
  const tooFewPair = report.results ? absent.length === subjects.length : absent.length > subjects.length / 2;
  if (tooFewPair) {
    const shared = `${formatCount(subjects.length - absent.length)} of the ${formatCount(subjects.length)} tasks`;
    const extra = roster.subjects
      .slice(subjects.length)
      .filter(({ index }) => runs.tasks[index] !== undefined);
    throw new CasebookError("few_tasks_pair", `${report.path} has only ${shared} of ${side.report.path}.`, {
      problems: [
        ...absent.slice(0, 2).map(({ origin, name }) => `only in the baseline: ${origin} ${name}`),
        ...extra.slice(0, 2).map(({ origin, name }) => `only in the candidate: ${origin} ${name}`),
      ],
      next: report.results
        ? "Results pair by origin and name. See that the same tests ran, and that the run got as far as them."
        : "Runs pair by origin and task. If both agents ran the same tasks, give grade or convert the field that names one, with --task-field.",
    });
  }
  if (settings.withoutOutcome || report.results) return;
  if (!roster.items.some((item) => item.check === OUTCOME && answers.of(item).trials > 0)) {
    throw missingOutcome(report.path);
  }
}
