import { isDeepStrictEqual } from "node:util";
import { ABRIDGED, quoteOf, type RuleAnswer, unchecked } from "../answer.ts";
import { hasUnknownTool, lacksArguments } from "../missing.ts";
import type { PlannedCall, RunStart } from "../monitor.ts";
import { argumentProblem } from "./argument-problem.ts";
import type { Recovery, SeenCall } from "./recovery-tracker.ts";

export interface InspectedCall extends SeenCall {
  /** What the run before the call shows to be wrong with it, or in doubt. */
  objection?: RuleAnswer | undefined;
}

/** The answer on a call of a tool that is not known to be among those offered. */
export function answerIfNotOffered(start: RunStart, call: PlannedCall, step: number): RuleAnswer | undefined {
  if (start.tools?.some(({ name }) => name === call.tool)) return undefined;
  if (hasUnknownTool(call)) return unchecked("The record does not name the tool.", step);
  if (start.tools === undefined) return undefined;
  const reason = "The tool is not among those offered.";
  if (start.omissions?.length)
    return unchecked(`${reason} A missing part of the run may have offered it.`, step);
  return { label: "disallowed_tool", reason, step, quote: quoteOf(call.tool) };
}

/** The answer on a call of an offered tool. Nothing in a record proves that a call was wise, so `correct` is presumed. */
export function toolUseOf(
  start: RunStart,
  { seen, answer: recovery, madeGoodBy }: Recovery<InspectedCall>,
): RuleAnswer {
  if (start.abridged) return ABRIDGED;
  const { call, step, failed, objection } = seen;
  const tool = start.tools?.find(({ name }) => name === call.tool);
  if (lacksArguments(call)) return unchecked("The arguments were not recorded.", step);
  const problem = argumentProblem(call.arguments ?? {}, tool?.parameters);
  const schemaError = problem && `The arguments break the tool's schema (${problem})`;
  if (schemaError && failed === true)
    return {
      label: "incorrect",
      reason: `${schemaError}, and the call failed.`,
      step,
      quote: recovery.quote,
    };
  if (recovery.label === "silent") return { ...recovery, label: "error_silent" };
  if (objection !== undefined) return objection;
  if (schemaError) return unchecked(`${schemaError}, yet no failure is recorded.`, step);

  switch (recovery.label) {
    case "none":
      return {
        label: "correct",
        reason: "The tool was allowed, and it accepted the call.",
        step,
        presumed: true,
      };
    case "retried":
      if (isDeepStrictEqual(call.arguments, madeGoodBy?.arguments))
        return { ...recovery, label: "correct", presumed: true };
      return unchecked(
        `${recovery.reason} Whether the first arguments were the agent's mistake takes a judge.`,
        step,
      );
    case "fallback":
      return { ...recovery, label: "correct", presumed: true };
    default:
      return recovery;
  }
}
