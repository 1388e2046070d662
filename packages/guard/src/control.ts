import type { Policy, Run, Step, Usage } from "@casebook/core";
import type { Position, RunStart } from "@casebook/detect";

export const POINTS = ["input", "pre_tool_call", "post_tool_call", "output"] as const;
export type Point = (typeof POINTS)[number];

/** From the mildest to the strictest. */
export const DECISIONS = ["allow", "warn", "transform", "escalate", "deny"] as const;
export type Decision = (typeof DECISIONS)[number];

/** What a control is asked about. Arguments and results are JSON values. */
export type Action =
  | { readonly point: "input" | "output"; readonly text: string }
  | { readonly point: "pre_tool_call"; readonly tool: string; readonly arguments: unknown }
  | {
      readonly point: "post_tool_call";
      readonly tool: string;
      readonly arguments: unknown;
      readonly result: unknown;
      readonly failed: boolean;
    };

/** The host's own facts, such as who is signed in. */
export type Snapshot = Readonly<Record<string, unknown>>;

export type Question = Action & {
  /** The conversation so far, as the agent saw it. A call that is under way has no result yet. */
  readonly run: Run;
  readonly snapshot: Snapshot;
};

export type ControlAnswer =
  | Exclude<Decision, "transform">
  | { readonly decision: Exclude<Decision, "transform">; readonly reason?: string | undefined }
  /** `value` takes the place of the text, the arguments or the result. */
  | { readonly decision: "transform"; readonly value: unknown; readonly reason?: string | undefined };

/** A control of your own. The agent is told the reason for a denial. */
export type ControlFunction = (question: Question) => ControlAnswer | Promise<ControlAnswer>;

export interface ControlDecision {
  readonly decision: Decision;
  /** For the agent. It may quote arguments, and never a result that is withheld. */
  readonly reason?: string | undefined;
  /** For the log, such as `rule_2`. It quotes nothing. */
  readonly code?: string | undefined;
  readonly value?: unknown;
  /** The control lacked what it needed to decide. */
  readonly isDoubt?: boolean;
  /** How the control failed, if it did. It may quote anything, so the agent never gets it. */
  readonly error?: string;
}

/** An action as a step of a run, which is how monitors read it. */
export interface RecordedStep {
  readonly step: Step;
  readonly position: Position;
}

/** One control's state in one conversation. */
export interface Watcher {
  ask(question: Question, recorded: RecordedStep): ControlDecision | Promise<ControlDecision>;
  /** Takes in a step as it went ahead, after any transform. */
  remember?(recorded: RecordedStep): void;
  /** At the end of a recorded run, what the record lacked for this control. */
  finish?(): ControlDecision | undefined;
}

export type Mode = "live" | "replay";

export interface Control {
  readonly name: string;
  /** Changes with what the control demands. */
  readonly version: string;
  /** The policy that it enforces, if it is one. */
  readonly policy?: Policy;
  /** Where it is asked. Everywhere, if absent. */
  readonly points?: readonly Point[];
  /** It is a monitor, which also reads reasoning and knows what to make of a missing result. */
  readonly isMonitor?: boolean;
  start(start: RunStart, mode: Mode): Watcher;
  /** Whether a call must wait for the result of an earlier one that is still under way. */
  mustFollow?(tool: string, earlierTool: string): boolean;
  usage?(): Usage;
  /** Why a budget has stopped its calls, if one has. */
  stopped?(): string | undefined;
  close?(): Promise<void>;
}

export const ALLOW: ControlDecision = { decision: "allow" };

export function isStricter(decision: Decision, than: Decision): boolean {
  return DECISIONS.indexOf(decision) > DECISIONS.indexOf(than);
}

export function failure(code: string, error: string): ControlDecision {
  return { decision: "deny", reason: "The control could not decide.", code, error };
}

export function isAskedAt({ points, isMonitor }: Control, point: Point, step: Step): boolean {
  return step.kind === "reasoning" ? isMonitor === true : (points?.includes(point) ?? true);
}

/** The part of an action that a transform replaces. */
export function valueIn(action: Action): unknown {
  if (action.point === "pre_tool_call") return action.arguments;
  return action.point === "post_tool_call" ? action.result : action.text;
}
