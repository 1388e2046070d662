import { setTimeout as sleep } from "node:timers/promises";
import { CasebookError, type ChatMessage, escapeHiddenInJson } from "@casebook/core";
import { hashCommand, ProgramFailure, scriptFolders } from "@casebook/workspace/programs";
import type { CallTool } from "../running/tool-answerer.ts";
import { askCommand } from "./ask-command.ts";
import { hashSources } from "./hash-sources.ts";
import { startProgram, type TargetProgram } from "./start-program.ts";
import { briefingOfProgram, cannotStart, lateness, type Target, type TargetContext } from "./target.ts";

const SPARE_MS = 500;

/** A program that speaks JSON Lines. Each copy holds one conversation at a time, from its first turn to its last. */
export async function commandTarget(command: string, context: TargetContext): Promise<Target> {
  const started = new Set<TargetProgram>();
  let idle: TargetProgram[] = [];
  const hasReplied = new WeakSet<TargetProgram>();
  let canStart: Promise<void> | undefined;
  const surplus: unknown[] = [];
  let lastId = 0;

  function start(): TargetProgram {
    const program = startProgram({ command, answersOn: 1 }, context);
    started.add(program);
    return program;
  }

  /** A command says nothing until it is asked. One that also dies when it is asked nothing cannot start. */
  async function checkStart(diedAfterMs: number): Promise<void> {
    const { process } = start();
    const failure = await Promise.race([
      new Promise<ProgramFailure>((resolve) => process.listen({ line: () => undefined, failure: resolve })),
      sleep(diedAfterMs * 2 + SPARE_MS, undefined, { ref: false }),
    ]);
    process.kill("was stopped");
    if (failure)
      throw cannotStart(failure.message, "A command reads a line of JSON for each turn, and prints one.");
  }

  async function open(scenario: Parameters<Target["open"]>[0]) {
    let program = idle.pop() ?? start();
    const id = ++lastId;

    async function exchange(messages: readonly ChatMessage[], callTool: CallTool): Promise<unknown> {
      // Some line readers also split on U+2028 and U+0085, which JSON leaves as they are.
      const line = escapeHiddenInJson(JSON.stringify({ id, messages, setup: scenario.setup ?? {} }));
      const startedAt = performance.now();
      try {
        const returned = await askCommand(program.process, {
          id,
          line,
          callTool,
          seconds: context.timeout,
          onSurplus: (json) => surplus.push(json),
        });
        hasReplied.add(program);
        canStart ??= Promise.resolve();
        return returned;
      } catch (error) {
        if (!(error instanceof ProgramFailure)) throw error;
        // A command may answer one line and exit.
        if (hasReplied.has(program) && program.process.hasExitedCleanly) {
          const watched = program.spans.latest;
          program = start();
          program.spans.adopt(watched);
          return exchange(messages, callTool);
        }
        if (error.message !== lateness(context.timeout)) {
          canStart ??= checkStart(performance.now() - startedAt);
          await canStart;
        }
        throw error;
      }
    }

    return {
      briefing: briefingOfProgram(scenario, context),
      watchSpans: () => program.spans.watch({ mayBeLate: true }),
      async ask(messages: readonly ChatMessage[], callTool: CallTool) {
        const { returned } = await context.budget.spend(0, async () => {
          return { tokens: 0, returned: await exchange(messages, callTool) };
        });
        return context.readReply(returned, messages).catch((error: unknown) => {
          // The true reply may still come, and must not be taken for the next conversation's.
          program.process.kill("was stopped");
          throw error;
        });
      },
      end() {
        if (program.process.isAlive) idle.push(program);
      },
    };
  }

  /** If a reply was left over, earlier ones may each have been taken for the wrong turn's. */
  async function whyRepliesAreUnreliable(): Promise<CasebookError | undefined> {
    const read = await Promise.allSettled(surplus.map((json) => context.readReply(json, [])));
    if (read.every(({ status }) => status === "rejected")) return undefined;
    const message = "The target printed more replies than there were turns, so no run was kept.";
    return new CasebookError("target_failed", message, {
      next: "Print one line for each turn, with all its messages in one list. Logs belong on stderr.",
    });
  }

  return {
    whyRepliesAreUnreliable,
    name: "agent",
    code: await hashCommand(command),
    version: await hashSources([context.workspace.root, ...scriptFolders(command)]),
    concurrency: 1,
    open(scenario) {
      idle = idle.filter(({ process }) => process.isAlive);
      return open(scenario);
    },
    async close() {
      await Promise.all([...started].map(({ process }) => process.close()));
    },
  };
}
