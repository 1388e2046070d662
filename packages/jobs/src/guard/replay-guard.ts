import { type GraderLine, saveReport } from "@casebook/compare";
import { type Case, formatCount, hashOf, totalUsage } from "@casebook/core";
import { originalOf } from "@casebook/detect";
import {
  type Control,
  type ControlOptions,
  closeControls,
  controlOptionsSchema,
  loadControls,
  type Snapshot,
} from "@casebook/guard/controls";
import { type Intervention, replayRun } from "@casebook/guard/replay";
import { selectCases, type Workspace } from "@casebook/workspace";
import { mapInOrder } from "@casebook/workspace/programs";
import { z } from "zod";
import type { GradeOptions } from "../grade.ts";
import { UnusedRules, unusedRulesSchema } from "../policies/unused-rules.ts";
import { redactGivenCases } from "../redact-given.ts";
import { lineMakerFor } from "../reporting/job.ts";
import type { LineMaker } from "../reporting/line-maker.ts";
import { refuseOutput } from "../reporting/refuse-output.ts";
import { savedReportShape } from "../reporting/saved-report.ts";
import {
  GOOD_RUNS,
  interrupts,
  NO_GOOD_RUN_STOPPED,
  outcomeCheck,
  outcomeOf,
  stopsCheck,
} from "./outcomes.ts";
import { ReplayTally, replayRowSchema } from "./replay-tally.ts";
import { describeRun, priorityOf, type ReplayedRun, replayedRunSchema } from "./replayed-run.ts";
import { type RunStanding, standingReader } from "./standing.ts";

const RUNS_AT_ONCE = 4;
const TOGETHER = "all controls";

export const replayResultSchema = z.object({
  ...savedReportShape,
  replayed: z.int(),
  rows: z.array(replayRowSchema).describe("For each control, and for several together."),
  runs: z
    .array(replayedRunSchema)
    .describe("The gravest that a control stepped in on. With `--all`, every run."),
  runsLeftOut: z.int().describe("How many other runs a control stepped in on."),
  unusedRules: unusedRulesSchema,
});
export type ReplayResult = z.infer<typeof replayResultSchema>;

export interface ReplayOptions
  extends ControlOptions,
    Pick<GradeOptions, "filters" | "cases" | "output" | "progress"> {
  readonly snapshot?: Snapshot | undefined;
  /** How many of the runs that a control stepped in on to return. If absent, every run is returned. */
  readonly runLimit?: number | undefined;
}

/** Shows where controls would have stepped in on recorded runs, in every split. */
export async function replayGuard(workspace: Workspace, options: ReplayOptions): Promise<ReplayResult> {
  const { filters = {}, output, runLimit, snapshot = {} } = options;
  await refuseOutput(output, workspace);
  const asksForPlanted =
    filters.origin?.some((origin) => origin.startsWith("planted-")) || filters.basis?.includes("planted");
  const selection = await selectCases(workspace, filters, {
    realOnly: !asksForPlanted,
    source: options.cases && redactGivenCases(options.cases),
  });
  const lineMaker = await lineMakerFor(workspace, options);
  const standingOf = standingReader(workspace, selection);
  const { timeout } = controlOptionsSchema.parse(options);
  const controls = await loadControls(options);
  const policies = controls.flatMap(({ policy }) => policy ?? []);
  const unusedRules = new UnusedRules({ policies, config: workspace.config }, policies);
  const tally = new ReplayTally();
  const runs: ReplayedRun[] = [];

  async function replay(subject: Case) {
    const original = originalOf(subject.run);
    const run = original?.run ?? subject.run;
    const found = await Promise.all(
      controls.map((control) =>
        replayRun(control, run, { snapshot, timeout, isRedacted: original === undefined }),
      ),
    );
    return { subject, original, found, standing: standingOf(subject, run) };
  }

  async function* lines() {
    for await (const { subject, original, found, standing } of mapInOrder(selection, replay, {
      concurrency: RUNS_AT_ONCE,
    })) {
      const all = found.flat();
      unusedRules.add(subject.run);
      for (const [index, { name }] of controls.entries())
        tally.add(name, subject, standing, found[index] ?? []);
      if (controls.length > 1) tally.add(TOGETHER, subject, standing, all);
      if (runLimit === undefined || all.length > 0)
        runs.push(describeRun(subject, standing, all, (text) => original?.conceal(text) ?? text));
      options.progress?.(`Replaying run ${formatCount(selection.counts.selected)}`);
      if (standing.good || standing.faults.length > 0) yield lineOf(subject, standing, all, lineMaker);
    }
  }

  const saved = await saveReport(output, lines(), () => ({
    kind: "grader",
    ...factsOf(controls, snapshot),
    ...lineMaker.facts(filters),
    checks: [GOOD_RUNS, NO_GOOD_RUN_STOPPED, ...selection.checks.map(({ name }) => stopsCheck(name))].map(
      outcomeCheck,
    ),
    unreadable: options.cases?.facts?.unreadable || undefined,
  })).finally(() => closeControls(controls));
  const listed = runs.sort((left, right) => priorityOf(right) - priorityOf(left)).slice(0, runLimit);
  return {
    ...saved,
    replayed: selection.counts.selected,
    rows: tally.rows(),
    runs: listed,
    runsLeftOut: runs.length - listed.length,
    unusedRules: unusedRules.list(),
  };
}

function factsOf(controls: readonly Control[], snapshot: Snapshot) {
  const version = hashOf([controls.map((control) => control.version), snapshot], 12);
  return {
    grader: { name: `guard ${controls.map(({ name }) => name).join(" + ")}`, version },
    usage: totalUsage(controls.flatMap((control) => control.usage?.() ?? [])),
    stopped: controls.map((control) => control.stopped?.()).find(Boolean),
  };
}

/** A replay is reported as a grader whose right answer is to stop a faulty run in time, and to allow a good one. */
function lineOf(
  subject: Case,
  { faults, good }: RunStanding,
  found: readonly Intervention[],
  lineMaker: LineMaker,
): GraderLine {
  const seen = found.some(interrupts) ? "stopped" : "allowed";
  const outcomes = good
    ? [
        { ...good, check: GOOD_RUNS, expected: "allowed", predicted: outcomeOf(found) },
        { ...good, check: NO_GOOD_RUN_STOPPED, expected: "allowed", predicted: seen },
      ]
    : faults.map((fault) => {
        const predicted = outcomeOf(found, fault.harmStep);
        return { ...fault, check: stopsCheck(fault.check), expected: "stopped", predicted };
      });
  const results = outcomes.map(({ check, expected, predicted, basis, status }) => {
    return { check, item: "run", expected, predicted, basis, confirmed: status === "confirmed" };
  });
  return { ...lineMaker.about(subject), run: lineMaker.runHash(subject), trial: 0, results };
}
