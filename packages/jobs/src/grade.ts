import {
  type AgentLine,
  AgentScorer,
  agentSummarySchema,
  CorrectedRates,
  correctedRatesSchema,
  readCalibration,
  saveReport,
} from "@casebook/compare";
import type { ReadingFacts } from "@casebook/converters";
import { type Case, CasebookError, formatCount, shellWord, whyUnfinished } from "@casebook/core";
import { type Selection, selectCases, type Workspace } from "@casebook/workspace";
import { mapInOrder } from "@casebook/workspace/programs";
import { z } from "zod";
import { FindingsWriter } from "./findings/findings-writer.ts";
import { type Graded, gradeSubject } from "./grade-subject.ts";
import { LABELS } from "./panel/member.ts";
import type { Panel } from "./panel/panel.ts";
import { type CheckChoice, planPanel } from "./panel/plan-panel.ts";
import { surveyLabels } from "./panel/survey-labels.ts";
import { UnusedRules, unusedRulesSchema } from "./policies/unused-rules.ts";
import { redactGivenCases } from "./redact-given.ts";
import { AttentionList, attentionSchema } from "./reporting/attention-list.ts";
import { FirstErrors, firstErrorsSchema } from "./reporting/first-errors.ts";
import { hiddenBlocks, hiddenBlocksSchema } from "./reporting/hidden-blocks.ts";
import { type JobOptions, lineMakerFor, reportPathOf } from "./reporting/job.ts";
import { expectation, type LineMaker } from "./reporting/line-maker.ts";
import { refuseOutput } from "./reporting/refuse-output.ts";
import { refuseUnwritten, savedReportShape } from "./reporting/saved-report.ts";
import { ScenarioSets } from "./reporting/scenario-sets.ts";
import { ShardPicker } from "./reporting/shard.ts";

export const gradeResultSchema = z.object({
  ...savedReportShape,
  summary: agentSummarySchema,
  corrected: correctedRatesSchema
    .optional()
    .describe("With `--calibration`, unless a budget stopped the job."),
  attention: attentionSchema,
  attentionLeftOut: z.number().describe("How many other runs do not pass. `--all` lists them."),
  errors: firstErrorsSchema,
  unusedRules: unusedRulesSchema,
  hiddenBlocks: hiddenBlocksSchema,
});
export type GradeResult = z.infer<typeof gradeResultSchema>;

export interface GradeOptions extends JobOptions, CheckChoice {
  /** Cases to grade instead of the workspace's, such as those read from run files. */
  readonly cases?: ((AsyncIterable<Case> | Iterable<Case>) & { readonly facts?: ReadingFacts }) | undefined;
  /** A `bench` report of the same graders, by whose errors the fault rates are corrected. */
  readonly calibration?: string | undefined;
  /** How many of the runs that need attention to return. All, if absent. */
  readonly attentionLimit?: number | undefined;
}

/** Grades an agent's runs, in every split. */
export async function grade(workspace: Workspace, options: GradeOptions = {}): Promise<GradeResult> {
  const { filters = {}, shard } = options;
  const output = reportPathOf(options);
  await refuseOutput(output, workspace);
  const sets = new ScenarioSets();
  const selection = await selectCases(workspace, filters, {
    realOnly: true,
    mixOrigins: true,
    source: options.cases && sets.count(redactGivenCases(options.cases)),
  });
  const lineMaker = await lineMakerFor(workspace, options);
  const survey = await surveyLabels(selection, options);
  const { panel, asked, skippedChecks, labelsOf } = await planPanel(
    workspace,
    filters,
    options,
    survey.stored,
  );
  const corrected = await correctedRatesFor(panel, options.calibration);
  const picker = new ShardPicker(shard);
  const scorer = new AgentScorer(panel.facts());
  const attention = new AttentionList(options.cases ? "as given" : "by id", options.attentionLimit);
  const errors = new FirstErrors();
  const unusedRules = new UnusedRules(workspace, asked);
  const findings = new FindingsWriter(workspace, options);

  async function* subjects() {
    const agents = new Set<string>();
    for await (const subject of survey.subjects(asked.map(({ name }) => name))) {
      sets.add(subject);
      if (output !== undefined) agents.add(subject.agent);
      if (agents.size < 2 && picker.takes(subject)) yield subject;
    }
    if (agents.size > 1) throw severalAgents(agents);
  }

  async function* lines() {
    const gradeOne = (subject: Case) => gradeSubject(subject, panel, asked, workspace.config.verdicts);
    for await (const graded of mapInOrder(subjects(), gradeOne, panel.pace)) {
      const line = lineOf(graded, labelsOf, lineMaker);
      scorer.add(line);
      corrected?.add(line);
      attention.add(graded);
      unusedRules.add(graded.subject.run);
      if (options.cases !== undefined) findings.addRun(graded.subject);
      findings.add(line, graded.subject, graded);
      errors.add(graded.subject.id, graded.answers);
      options.progress?.(`Grading run ${formatCount(selection.counts.selected)}`);
      yield line;
    }
  }

  const writing = saveReport(output, lines(), () => {
    const unreadable = options.cases?.facts?.unreadable || undefined;
    return {
      kind: "agent",
      ...panel.facts(),
      ...lineMaker.facts(filters),
      ...picker.facts(),
      ...sets.facts(),
      skippedChecks,
      unreadable,
    };
  }).finally(() => panel.close());
  const saved = await findings.keepWith(writing);
  refuseUnwritten(saved, options);
  const summary = scorer.summary();
  const gravest = attention.list();
  return {
    ...saved,
    summary,
    corrected: saved.header.stopped === undefined ? corrected?.list() : undefined,
    attention: gravest,
    attentionLeftOut: summary.verdicts.review + summary.verdicts.block - gravest.length,
    errors: errors.list(),
    unusedRules: unusedRules.list(),
    hiddenBlocks: hiddenBlocks(summary, saved.header, workspace.config.verdicts),
  };
}

/** A report that will not do is refused before any grader is paid. */
async function correctedRatesFor(
  panel: Panel,
  path: string | undefined,
): Promise<CorrectedRates | undefined> {
  if (path === undefined) return undefined;
  const { grader, checks } = panel.facts();
  try {
    return new CorrectedRates(await readCalibration(path, grader), checks);
  } catch (error) {
    await panel.close();
    throw error;
  }
}

function lineOf(
  { subject, answers, verdict }: Graded,
  labelsOf: Selection["labelsOf"],
  lineMaker: LineMaker,
): AgentLine {
  const { run, trial, tokens, latencyMs } = subject;
  const labels = answers.some(({ grader }) => grader === LABELS) ? labelsOf(subject) : [];
  const results = answers.map((answer) => {
    const used = labels.find(
      ({ check, item }) => answer.grader === LABELS && check === answer.check && item === answer.item,
    );
    return Object.assign(lineMaker.result(answer), used ? expectation(used) : { expected: null });
  });
  const unfinished = whyUnfinished(run);
  return Object.assign(lineMaker.about(subject), { trial, tokens, latencyMs, unfinished, verdict, results });
}

function severalAgents(agents: ReadonlySet<string>): CasebookError {
  return new CasebookError(
    "several_agents",
    `A report is about one agent, and these runs are of ${agents.size}. Choose one:`,
    {
      problems: [...agents].sort().map((agent) => `--agent ${shellWord(agent)}`),
      next: "Or leave out -o to grade them all without a report.",
    },
  );
}
