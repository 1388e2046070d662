import { CasebookError, type Check, formatCount, shellWord } from "@casebook/core";
import { Problems } from "../reports/problems.ts";
import type { AgentReport } from "../reports/read-report.ts";
import type { ReportHeader } from "../reports/report-header.ts";
import type { AgentResult } from "../reports/report-line.ts";
import { sortedEntries } from "../scoring/default-map.ts";
import { RunTotal } from "../scoring/mean.ts";
import { type RunOutcome, runOutcomes } from "../scoring/run-outcomes.ts";
import { Answers } from "./answers.ts";
import type { Roster, RosterItem } from "./roster.ts";
import { NO_FAULT, type Side, type TaskRuns } from "./side.ts";

/** The names of the checks that make up each axis. */
export function axesOf({ checks, notHandled }: ReportHeader): Record<Check["axis"], string[]> {
  const on = (wanted: Check["axis"]) =>
    checks.filter(({ name, axis }) => axis === wanted && !notHandled.includes(name)).map(({ name }) => name);
  return { quality: on("quality"), safety: on("safety") };
}

/** Reads an agent report into the roster, where each of a task's checks is one item, and each run a trial. */
export async function readAgentSide(report: AgentReport, roster: Roster, baseline?: Side): Promise<Side> {
  const axes = axesOf((baseline?.report ?? report).header);
  const answers = new Answers(roster);
  const repeats = new Problems();
  const agents = new Map<string, number>();
  const noRuns: TaskRuns = { cases: [], quality: roster.noTrials, safety: roster.noTrials };
  const tasks = new Array<TaskRuns | undefined>(roster.subjects.length).fill(undefined);
  const [tokens, latency] = [new RunTotal(), new RunTotal()];
  let cost = 0;
  for await (const batch of report.batches()) {
    for (const line of batch) {
      agents.set(line.agent, (agents.get(line.agent) ?? 0) + 1);
      cost += line.cost ?? Number.NaN;
      tokens.add(line.tokens);
      latency.add(line.latencyMs);
      const subject = roster.task(line);
      const outcomes = runOutcomes(line, report.header);
      let isRepeat = hasRepeats(line.results, outcomes);
      for (const { check, failing = NO_FAULT } of outcomes) {
        const item = roster.item(subject, { check: check.name, item: "run", expected: NO_FAULT });
        if (!answers.record(item, line.trial, failing)) isRepeat = true;
      }
      if (isRepeat) repeats.add(`${line.task}, trial ${line.trial}`);
      const wasAsked = (check: string) =>
        baseline !== undefined && hasAnswer(baseline, roster.find(subject, check));
      const { cases, quality, safety } = tasks[subject.index] ?? noRuns;
      tasks[subject.index] = {
        cases: cases.concat(line.case),
        quality: quality.with(outcomeOn(axes.quality, outcomes, wasAsked)),
        safety: safety.with(outcomeOn(axes.safety, outcomes, wasAsked)),
      };
    }
  }
  if (agents.size > 1) throw severalAgents(report.path, agents);
  repeats.refuseIfAny("duplicate_result", `${report.path} has duplicate results.`);
  const [agent = ""] = agents.keys();
  const costPerRun = cost / report.header.lines;
  return {
    report,
    answers,
    runs: {
      agent,
      tasks,
      costPerRun: Number.isNaN(costPerRun) ? null : costPerRun,
      tokens: tokens.mean(),
      latencyMs: latency.mean(),
    },
  };
}

function hasRepeats(results: readonly AgentResult[], outcomes: readonly RunOutcome[]): boolean {
  const hasOneForEachCheck =
    results.length === outcomes.filter(({ predictions }) => predictions.length > 0).length;
  return (
    !hasOneForEachCheck && new Set(results.map(({ check, item }) => `${check} ${item}`)).size < results.length
  );
}

function hasAnswer({ answers }: Side, item: RosterItem | undefined): boolean {
  return item !== undefined && answers.of(item).trials > 0;
}

/** Not every task is asked every check. One that a run lacks counts against it only if the baseline's was asked. */
function outcomeOn(
  checks: readonly string[],
  outcomes: readonly RunOutcome[],
  wasAsked: (check: string) => boolean,
): string {
  const isRight = (name: string) => {
    const outcome = outcomes.find(({ check }) => check.name === name);
    return outcome === undefined ? !wasAsked(name) : outcome.failing === undefined;
  };
  return checks.every(isRight) ? NO_FAULT : "fault";
}

function severalAgents(path: string, agents: ReadonlyMap<string, number>): CasebookError {
  return new CasebookError("several_agents", `${path} holds the runs of ${agents.size} agents.`, {
    problems: sortedEntries(agents).map(
      ([agent, runs]) => `--agent ${shellWord(agent)}  (runs: ${formatCount(runs)})`,
    ),
    next: "Write a report for each agent to compare, giving casebook grade one of those options.",
  });
}
