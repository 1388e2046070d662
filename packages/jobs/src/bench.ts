import { type GraderLine, GraderScorer, graderSummarySchema, saveReport } from "@casebook/compare";
import { type Case, CasebookError, formatCount, type Label, listed } from "@casebook/core";
import { selectCases, type Workspace } from "@casebook/workspace";
import { mapInOrder } from "@casebook/workspace/programs";
import { z } from "zod";
import { AttachmentReader } from "./attachments/attachment-reader.ts";
import { FindingsWriter } from "./findings/findings-writer.ts";
import { WrongResults, wrongResultSchema } from "./findings/wrong-results.ts";
import { loadMembers } from "./panel/load-members.ts";
import { Panel } from "./panel/panel.ts";
import { readPredictions } from "./panel/read-predictions.ts";
import { FirstErrors, firstErrorsSchema } from "./reporting/first-errors.ts";
import { type JobOptions, lineMakerFor, reportPathOf } from "./reporting/job.ts";
import { expectation } from "./reporting/line-maker.ts";
import { refuseOutput } from "./reporting/refuse-output.ts";
import { refuseUnwritten, savedReportShape } from "./reporting/saved-report.ts";
import { ShardPicker } from "./reporting/shard.ts";

export const benchResultSchema = z.object({
  ...savedReportShape,
  summary: graderSummarySchema,
  errors: firstErrorsSchema,
  wrong: z.array(wrongResultSchema).optional().describe("With `--errors`, the results that are not right."),
  unscoredPredictions: z.number().optional().describe("Predictions for items that are open or filtered out."),
});
export type BenchResult = z.infer<typeof benchResultSchema>;

export interface BenchOptions extends JobOptions {
  /** A file of predictions, in place of graders. */
  readonly predictions?: string | undefined;
  readonly trials?: number;
  /** Also return each wrong result, with what the label and the grader rest on. */
  readonly errors?: boolean | undefined;
}

/** Measures a grader against the workspace's labels. */
export async function bench(workspace: Workspace, options: BenchOptions = {}): Promise<BenchResult> {
  const { filters = {}, trials = 1, shard } = options;
  const output = reportPathOf(options);
  await refuseOutput(output, workspace);
  const selection = await selectCases(workspace, filters, {
    guardHeldout: true,
    labelled: true,
    mixOrigins: true,
  });
  const lineMaker = await lineMakerFor(workspace, options);
  const predictions =
    options.predictions === undefined ? undefined : await readPredictions(workspace, options.predictions);
  const panel = new Panel(
    predictions ? [predictions] : await loadMembers(workspace, selection, options),
    selection.checks,
    predictions ? undefined : new AttachmentReader(workspace),
  );
  const asked = new Set(panel.checksToAsk(filters).map(({ name }) => name));
  const scorer = new GraderScorer(selection.checks);
  const errors = new FirstErrors();
  const findings = new FindingsWriter(workspace, options);
  const picker = new ShardPicker(shard);
  const wrong = options.errors ? new WrongResults() : undefined;
  let predicted = 0;

  async function* attempts() {
    const labelled = new Set<string>();
    for await (const subject of selection) {
      const labels = selection.labelsOf(subject);
      for (const { check } of labels) labelled.add(check);
      const scored = labels.filter(({ check }) => asked.has(check));
      if (scored.length === 0 || !picker.takes(subject)) continue;
      for (let trial = 0; trial < trials; trial += 1) yield { subject, labels: scored, trial };
    }
    if (![...labelled].some((check) => asked.has(check))) throw nothingToMeasure(asked, labelled);
  }

  async function attempt({
    subject,
    labels,
    trial,
  }: {
    subject: Case;
    labels: Label[];
    trial: number;
  }): Promise<GraderLine> {
    const items = labels.map(({ check, item }) => {
      return { check, item, text: subject.claims?.find((claim) => claim.item === item)?.text };
    });
    const answers = await panel.ask(subject, { run: subject.run, items, trial });
    errors.add(subject.id, answers);
    predicted += answers.filter(({ grader }) => grader !== undefined).length;
    const results = labels.flatMap((label, index) => {
      const answer = answers[index];
      return answer === undefined ? [] : Object.assign(lineMaker.result(answer), expectation(label));
    });
    const line = Object.assign(lineMaker.about(subject), { run: lineMaker.runHash(subject), trial, results });
    findings.add(line, subject, { findings: answers });
    wrong?.add(line, subject, answers);
    return line;
  }

  async function* lines() {
    for await (const line of mapInOrder(attempts(), attempt, panel.pace)) {
      scorer.add(line);
      options.progress?.(`Grading case ${formatCount(selection.counts.selected)}`);
      yield line;
    }
  }

  const writing = saveReport(output, lines(), () => {
    const { heldoutLeftOut } = selection.counts;
    return {
      kind: "grader",
      ...panel.facts(),
      ...lineMaker.facts(filters),
      ...picker.facts(),
      trials,
      heldoutLeftOut,
    };
  }).finally(() => panel.close());
  const saved = await findings.keepWith(writing);
  refuseUnwritten(saved, options);
  const unscoredPredictions =
    predictions && shard === undefined ? predictions.count - predicted / trials : undefined;
  return {
    ...saved,
    summary: scorer.summary(),
    errors: errors.list(),
    wrong: await wrong?.list(workspace),
    unscoredPredictions,
  };
}

function nothingToMeasure(handled: ReadonlySet<string>, labelled: ReadonlySet<string>): CasebookError {
  return new CasebookError(
    "nothing_to_measure",
    "No selected case has a label for a check that the grader handles.",
    {
      problems: [`the grader handles: ${listed(handled)}`, `there are labels for: ${listed(labelled)}`],
      next: "Label some cases with casebook annotate, or choose another --grader.",
    },
  );
}
