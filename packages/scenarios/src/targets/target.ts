import { CasebookError, type ChatMessage, plural, type Reply, type Run } from "@casebook/core";
import type { Workspace } from "@casebook/workspace";
import type { ModelOptions } from "../models.ts";
import type { Playable } from "../running/playable.ts";
import type { CallTool } from "../running/tool-answerer.ts";
import type { SpanReceiver } from "../spans/span-receiver.ts";
import type { TurnSpans } from "../spans/turn-spans.ts";

/** The agent under test, whatever is behind it. */
export interface Target {
  /** The agent's name, unless the user gives one. */
  readonly name: string;
  /** Changes when the target does, as far as Casebook can tell. */
  readonly version: string;
  /** A hash of a program's own code. Unlike `version`, it is the same on every machine. */
  readonly code?: string;
  /** How many conversations it takes at once, unless the user says. */
  readonly concurrency: number;
  /** Every call goes through Casebook, so a run with none had none. */
  readonly showsAllCalls?: true;
  /** `alone` after an `Interruption`. */
  open(scenario: Playable, options: { alone: boolean }): Promise<TargetConversation>;
  close(): Promise<void>;
  /** Once it is closed: why none of its replies can be trusted, if that is so. */
  whyRepliesAreUnreliable?(): Promise<CasebookError | undefined>;
}

export interface TargetConversation {
  /** The system prompt and the tools that Casebook gives the agent. */
  readonly briefing: Pick<Run, "system" | "tools">;
  /** Called before each turn. */
  watchSpans(): TurnSpans;
  /** One turn. Throws `ProgramFailure` when the target crashes, is late or replies with nonsense. */
  ask(messages: readonly ChatMessage[], callTool: CallTool): Promise<Reply>;
  end(): void;
}

export interface TargetContext extends ModelOptions {
  readonly workspace: Workspace;
  readonly receiver: SpanReceiver;
  /** What `--agent` says. */
  readonly agent?: string | undefined;
  /** In place of each scenario's. */
  readonly system?: string | undefined;
  /** Throws `ProgramFailure` for what is no reply. `messages` is what the target was given. */
  readReply(returned: unknown, messages: readonly ChatMessage[]): Promise<Reply>;
}

/** Another conversation in the same process may be to blame, so this one is to be played again by itself. */
export class Interruption extends Error {}

/** Keeps an agent that loops from filling the memory before its time is up. */
export const MOST_CALLS_IN_A_TURN = 1000;
export const TOO_MANY_CALLS = `called over ${MOST_CALLS_IN_A_TURN} tools in one turn`;
export const DIVERGED = "Casebook has no result for this call.";

export function lateness(seconds: number): string {
  return `gave no reply within ${plural(seconds, "second")} (--timeout)`;
}

/** A program has a prompt of its own, so it never gets that of a replayed case. */
export function briefingOfProgram(
  { system, recorded }: Playable,
  context: TargetContext,
): Pick<Run, "system"> {
  return { system: context.system ?? (recorded ? undefined : system) };
}

export function cannotStart(reason: string, next?: string): CasebookError {
  return new CasebookError("target_failed", `The target did not start. It ${reason}`, { next });
}
