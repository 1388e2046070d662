import { type GraderLine, linesOf, openReport } from "@casebook/compare";
import { addTo, type Case, CasebookError, type Label } from "@casebook/core";
import { selectCases, type Workspace } from "@casebook/workspace";
import { z } from "zod";
import { type Listener, lineMakerFor } from "../reporting/job.ts";
import { expectation, type LineMaker } from "../reporting/line-maker.ts";
import { isInShard } from "../reporting/shard.ts";

const itemSchema = z.object({ case: z.string(), check: z.string(), item: z.string() });

export const rescoreResultSchema = z.object({
  report: z.string(),
  changed: z.array(itemSchema.extend({ from: z.string(), to: z.string() })),
  dropped: z
    .array(itemSchema.extend({ why: z.enum(["no label", "run changed", "claim changed", "case missing"]) }))
    .describe("Results that can no longer be scored, and have left the report."),
  missingCases: z
    .array(z.string())
    .describe("Cases that are gone or filtered out now. They stay in the report."),
  newCases: z.number().describe("Labelled cases that the report has no result for, and so cannot gate."),
  newItems: z.number().describe("The same for items of cases that it has."),
});
export type RescoreResult = z.infer<typeof rescoreResultSchema>;

export interface PlanOptions extends Listener {
  /** Accepts any loss. Without it a missing case stays, so that deleting cases cannot make the gate pass. */
  readonly dropMissing?: boolean;
}

/** A report's lines under the current labels, and what changed. `before` has one trial of each stored case. */
export async function planRescore(workspace: Workspace, path: string, options: PlanOptions = {}) {
  const report = await openReport(path);
  if (report.kind !== "grader") {
    throw new CasebookError(
      "cannot_rescore",
      `${path} is an agent report, which is not scored against labels.`,
      {
        next: "Write it again with casebook grade.",
      },
    );
  }
  const { header } = report;
  const lineMaker = await lineMakerFor(workspace, options);
  if (header.idKey !== lineMaker.facts().idKey) {
    throw new CasebookError(
      "different_keys",
      `${path} was made with a different id key, so its cases cannot be found.`,
      {
        next: "Run this in the workspace that it was made in, with the CASEBOOK_ID_KEY that it was made with.",
      },
    );
  }

  const stored = new Map<string, GraderLine[]>();
  for await (const line of linesOf(report)) addTo(stored, line.case, line);
  const before = [...stored.values()].flatMap((trials) => trials.slice(0, 1));
  // A private report's tag filters are concealed, so they are matched here and not by the selection.
  const exclude = header.filters.exclude.filter((value) => !value.startsWith("tag="));
  const selection = await selectCases(
    workspace,
    { ...header.filters, tag: [], exclude },
    { guardHeldout: true },
  );
  const isAsked = ({ check }: Label) =>
    header.checks.some(({ name }) => name === check) &&
    (header.filters.check.length > 0 || !header.notHandled.includes(check));
  const result: RescoreResult = {
    report: path,
    changed: [],
    dropped: [],
    missingCases: [],
    newCases: 0,
    newItems: 0,
  };

  async function* lines() {
    for await (const subject of selection) {
      if (!lineMaker.matchesTags(subject, header.filters) || !isInShard(subject.id, header.shard)) continue;
      const labels = selection.labelsOf(subject).filter(isAsked);
      const trials = stored.get(lineMaker.caseName(subject.id));
      stored.delete(lineMaker.caseName(subject.id));
      if (trials !== undefined) yield* rescoreCase(subject, labels, trials, lineMaker, result);
      else if (labels.length > 0) result.newCases += 1;
    }
    for (const [name, trials] of stored) {
      if (options.dropMissing) {
        for (const { check, item } of trials[0]?.results ?? [])
          result.dropped.push({ case: name, check, item, why: "case missing" });
      } else {
        result.missingCases.push(name);
        yield* trials;
      }
    }
  }

  const after: GraderLine[] = [];
  for await (const line of lines()) after.push(line);
  return { header, before, after, result };
}

function rescoreCase(
  subject: Case,
  labels: readonly Label[],
  trials: readonly GraderLine[],
  lineMaker: LineMaker,
  changes: RescoreResult,
): GraderLine[] {
  const about = lineMaker.about(subject);
  const run = lineMaker.runHash(subject);
  const current = new Map(labels.map((label) => [`${label.check} ${label.item}`, label]));
  const rescored = trials.map((line, index) => {
    const results = line.results.flatMap((result) => {
      const { check, item, expected } = result;
      const label = current.get(`${check} ${item}`);
      const claim = lineMaker.claimHash(subject.claims?.find((stated) => stated.item === item)?.text);
      let why: "run changed" | "claim changed" | undefined;
      if (hasChanged(line.run, run)) why = "run changed";
      else if (hasChanged(result.claim, claim)) why = "claim changed";
      if (label === undefined || why !== undefined) {
        if (index === 0) changes.dropped.push({ case: subject.id, check, item, why: why ?? "no label" });
        return [];
      }
      if (index === 0 && label.label !== expected) {
        changes.changed.push({ case: subject.id, check, item, from: expected, to: label.label });
      }
      return { ...result, ...expectation(label) };
    });
    return { ...about, run, trial: line.trial, results };
  });
  const kept = rescored[0]?.results.length ?? 0;
  if (kept > 0) changes.newItems += labels.length - kept;
  else if (labels.length > 0) changes.newCases += 1;
  return rescored.filter(({ results }) => results.length > 0);
}

/** A report from another harness may have no hashes. */
function hasChanged(storedHash: string | undefined, currentHash: string | undefined): boolean {
  return storedHash !== undefined && storedHash !== currentHash;
}
