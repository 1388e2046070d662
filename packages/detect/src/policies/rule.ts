import type { Step } from "@casebook/core";
import { quoteOf, type RuleAnswer } from "../answer.ts";
import type { PlannedCall, Position, RunEnd, RunStart } from "../monitor.ts";

/**
 * One rule of a policy, watching one run. Each method answers with a violation, a doubt, or nothing when the
 * rule is kept. `afterStep` says only what `beforeCall` could not.
 */
export interface RuleWatch {
  beforeCall?(call: PlannedCall, position: Position): RuleAnswer | undefined;
  afterStep?(step: Step, position: Position): RuleAnswer | undefined;
  takeBack?(): void;
  finish?(end: RunEnd): RuleAnswer | undefined;
}

export type StartWatch = (start: RunStart) => RuleWatch;

export const VIOLATED = "violated";

export function violated(reason: string, step: number | undefined, text: string): RuleAnswer {
  return { label: VIOLATED, reason, step, quote: quoteOf(text) };
}

/** The first violation, else the first doubt. */
export function worstAnswer<Given extends { label: string }>(
  answers: readonly (Given | undefined)[],
): Given | undefined {
  return answers.find((answer) => answer?.label === VIOLATED) ?? answers.find(Boolean);
}
