import { type GraderLine, saveReport } from "@casebook/compare";
import { CasebookError, type Check, ERROR, UNCHECKED } from "@casebook/core";
import type { Workspace } from "@casebook/workspace";
import { FindingsWriter } from "./findings/findings-writer.ts";
import { refuseOutput } from "./reporting/refuse-output.ts";
import { type PlanOptions, planRescore, type RescoreResult } from "./rescoring/plan-rescore.ts";
import { refuseLosses } from "./rescoring/refuse-losses.ts";

interface RescoreOptions extends PlanOptions {
  /** The report itself, if absent. */
  readonly output?: string | undefined;
}

/** Brings a grader report up to the current labels, without calling its grader. */
export async function rescore(
  workspace: Workspace,
  path: string,
  options: RescoreOptions = {},
): Promise<RescoreResult> {
  const { output = path } = options;
  await refuseOutput(options.output, workspace);
  const { header, before, after, result } = await planRescore(workspace, path, options);
  const checks = header.checks.map((check) => workspace.checks.get(check.name) ?? check);
  refuseLostLabels(path, after, checks);
  if (!options.dropMissing) refuseLosses(path, before, after, result);
  if (before.length > 0 && after.length === 0 && header.shard === undefined) {
    throw cannotRescore(path, "none of its results would be left");
  }

  const findings = new FindingsWriter(workspace, { ...options, output });
  await findings.addReports([path]);
  const { report, unusable } = await findings.keepWith(
    saveReport(output, after, () => ({ ...header, checks })),
  );
  // If nothing changed, the job that wrote the report has already said that it is unusable.
  const isUnchanged = report === path && result.changed.length + result.dropped.length === 0;
  if (unusable !== undefined && !isUnchanged) throw new CasebookError("unusable_report", unusable);
  return { ...result, report: output };
}

function refuseLostLabels(path: string, lines: readonly GraderLine[], checks: readonly Check[]): void {
  const known = new Map(checks.map(({ name, labels }) => [name, [...labels, UNCHECKED, ERROR]]));
  for (const { check, expected, predicted } of lines.flatMap(({ results }) => results)) {
    const lost = [expected, predicted].find((label) => !known.get(check)?.includes(label));
    if (lost !== undefined) throw cannotRescore(path, `${check} no longer has the label ${lost}`);
  }
}

function cannotRescore(path: string, why: string): CasebookError {
  return new CasebookError("cannot_rescore", `${path} cannot be rescored: ${why}.`, {
    next: "Write it again with casebook bench.",
  });
}
