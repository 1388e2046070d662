import { CasebookError, hashOf } from "@casebook/core";
import { Budget, BudgetStop } from "@casebook/llm";
import { readText, refuseStoredPath, refuseTracked, type Workspace } from "@casebook/workspace";
import pMap from "p-map";
import { openModel } from "../models.ts";
import { type ReadSpans, SpanReceiver } from "../spans/span-receiver.ts";
import { loadTarget } from "../targets/load-target.ts";
import { Interruption, type Target, type TargetContext } from "../targets/target.ts";
import { converse, type Played } from "./converse.ts";
import { type JobPlan, planJob } from "./plan-job.ts";
import type { Playable } from "./playable.ts";
import { Recorder } from "./recorder.ts";
import { RunsFile } from "./runs-file.ts";
import type { PlayUser } from "./simulated-user.ts";
import type { RunSummary } from "./summary.ts";

export interface RunSettings {
  readonly target: string;
  readonly output: string;
  readonly agent?: string | undefined;
  readonly trials: number;
  readonly shard?: { readonly index: number; readonly count: number } | undefined;
  readonly concurrency?: number | undefined;
  /** Seconds for one turn of a program, or one request to a model. */
  readonly timeout: number;
  /** A file with the system prompt, in place of the scenarios'. */
  readonly system?: string | undefined;
  /** The model that plays the user. */
  readonly model?: string | undefined;
  readonly baseUrl?: string | undefined;
  readonly maxCalls?: number | undefined;
  readonly maxTokens?: number | undefined;
  readonly maxOutputTokens: number;
  readonly spanPort?: number | undefined;
  warn?(message: string): void;
  progress?(done: number, planned: number): void;
}

/** How what a target sends becomes steps. That is the converters' work, and they are not below this package. */
export interface TargetReaders {
  readonly readReply: TargetContext["readReply"];
  readonly readSpans: ReadSpans;
}

/** Runs a target on scenarios, and writes a run for each trial of each. */
export async function runScenarios(
  workspace: Workspace,
  scenarios: readonly Playable[],
  settings: RunSettings,
  { readReply, readSpans }: TargetReaders,
): Promise<RunSummary> {
  const plan = planJob(scenarios, settings);
  refuseMissingUser(scenarios, settings);
  refuseStoredPath(workspace, settings.output);
  refuseTracked(workspace, [settings.output]);
  const file = await RunsFile.at(settings.output);
  const system = settings.system === undefined ? undefined : await readText(settings.system);
  await file.emptyUnlessUnfinished(plan);
  const receiver = new SpanReceiver(readSpans);
  const context = { ...settings, workspace, system, receiver, readReply, budget: new Budget(settings) };
  const user = settings.model === undefined ? undefined : await openModel(settings.model, workspace, context);
  try {
    await receiver.listen(settings.spanPort);
    const playUser = user && (await import("./simulated-user.ts")).simulatedUser(user);
    const target = await loadTarget(settings.target, context);
    return await runJob({ plan, file, target, playUser }, context, settings).finally(() => target.close());
  } finally {
    file.close();
    receiver.close();
    await user?.close();
  }
}

async function runJob(
  {
    plan,
    file,
    target,
    playUser,
  }: { plan: JobPlan; file: RunsFile; target: Target; playUser: PlayUser | undefined },
  { workspace, system, budget, receiver }: TargetContext,
  settings: RunSettings,
): Promise<RunSummary> {
  const { output, agent = target.name, shard, model, timeout, maxOutputTokens } = settings;
  const planned = plan.attempts.size;
  const facts = { ...plan.facts, code: target.code };
  const recorder = new Recorder(file, {
    ...plan,
    facts,
    id: hashOf([facts, shard, target.version, agent, system, model, timeout, maxOutputTokens]),
    agent,
    showsAllCalls: target.showsAllCalls ?? false,
    hasPolicies: workspace.policies.length > 0,
  });
  const earlier = await recorder.resume();
  const resumed = recorder.done.size;
  if (earlier === "outdated")
    settings.warn?.(
      `Starting again: the agent's files or the options have changed since ${output} was begun.`,
    );
  if (earlier === "kept")
    settings.warn?.(`Resuming: ${output} has ${resumed} of ${planned} runs. To start again, delete it.`);
  file.open();
  let playedAgain = 0;
  let hasEnded = false;

  async function play(scenario: Playable, alone: boolean): Promise<Played> {
    const conversation = await target.open(scenario, { alone });
    try {
      return await converse(scenario, conversation, playUser).finally(() => conversation.end());
    } catch (error) {
      if (!(error instanceof Interruption) || hasEnded) throw error;
      playedAgain += 1;
      return play(scenario, true);
    }
  }

  await pMap(
    [...plan.attempts].filter(([key]) => !recorder.done.has(key)),
    async ([, attempt]) => {
      if (budget.stopped !== undefined) return;
      const played = await play(attempt.scenario, false).catch((error: unknown) => {
        if (error instanceof BudgetStop) return undefined;
        hasEnded = true;
        throw error;
      });
      // Once the job has failed, its processes are stopped, and that is no crash of the agent's.
      if (played === undefined || hasEnded) return;
      recorder.add(attempt, played);
      settings.progress?.(recorder.tally.runs, planned);
    },
    { concurrency: settings.concurrency ?? target.concurrency },
  );
  await target.close();
  const unreliable = await target.whyRepliesAreUnreliable?.();
  if (unreliable !== undefined) {
    file.empty();
    throw unreliable;
  }
  await recorder.finish();
  if (receiver.strayCalls > 0) {
    settings.warn?.(
      `${receiver.strayCalls} spans of tools were left out: their trace is not that of a traceparent header.`,
    );
  }
  return { output, agent, planned, resumed, ...recorder.tally, playedAgain, stopped: budget.stopped };
}

function refuseMissingUser(scenarios: readonly Playable[], { model }: RunSettings): void {
  const withUser = scenarios.find(({ user }) => user !== undefined);
  if (withUser === undefined || model !== undefined) return;
  throw new CasebookError(
    "usage",
    `The scenario ${withUser.task} has a user, and no model is named to play it.`,
    {
      next: "Name one, as in --model anthropic/claude-sonnet-4-5",
    },
  );
}
