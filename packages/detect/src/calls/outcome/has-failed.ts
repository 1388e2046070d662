import { type CallStep, compilePattern, type RulesSettings } from "@casebook/core";
import { cached } from "../../cached.ts";
import { TIMED_OUT, withinTimeLimit } from "../../within-time-limit.ts";
import { toolMatcher } from "../tool-matcher.ts";
import { signIn } from "./signs-in-fields.ts";
import type { OutcomeSign } from "./signs-in-words.ts";

type RecordedCall = Pick<CallStep, "tool" | "result" | "failed" | "cut">;

/** Whether a call failed, or `undefined` when the record cannot tell. */
export type FailureTest = (call: RecordedCall) => boolean | undefined;

/** Converting, drafting and grading each ask about a run's results, one right after the other. */
const knownSigns = cached({ max: 200, characters: 1_000_000 }, (): { tool?: string; sign: OutcomeSign } => ({
  tool: undefined,
  sign: "none",
}));

function signOf(result: string, tool: string): OutcomeSign {
  const known = knownSigns(result);
  if (known.tool !== tool) {
    known.sign = signIn(result, tool);
    known.tool = tool;
  }
  return known.sign;
}

/**
 * The outcome of a call as its source gives it, where `failed` is the source's flag, if it has one. A flag
 * that is set settles it. One that is unset only says that nothing was thrown, and tools also return errors.
 */
export function readOutcome({ tool, result, failed, cut }: RecordedCall): boolean | undefined {
  if (failed === true || result === undefined) return failed;
  switch (signOf(result, tool)) {
    case "failure":
      return true;
    case "quoted":
      return failed === false ? undefined : true;
    case "doubt":
      return undefined;
    case "hint":
      return failed;
    case "none":
      return cut ? failed : false;
  }
}

/**
 * The outcome of a call in a run. The result is read again, since a run that a program wrote, or that an
 * earlier release stored, may say that a call worked when it did not. An unknown outcome never becomes success.
 */
export const hasCallFailed: FailureTest = (call) => {
  if (call.failed !== undefined) return readOutcome(call);
  return call.result !== undefined && signOf(call.result, call.tool) === "failure" ? true : undefined;
};

/** `hasCallFailed`, with the user's own failure patterns. */
export function failureTest({
  failures,
  timeLimitMs,
}: Pick<RulesSettings, "failures" | "timeLimitMs">): FailureTest {
  const own = Object.entries(failures).map(([tool, patterns]) => {
    return { isTool: toolMatcher([tool]), patterns: patterns.map((pattern) => compilePattern(pattern)) };
  });
  if (own.length === 0) return hasCallFailed;
  return (call) => {
    const { tool, result } = call;
    const failed = hasCallFailed(call);
    const patterns = own.flatMap(({ isTool, patterns }) => (isTool(tool) ? patterns : []));
    if (failed === true || result === undefined || patterns.length === 0) return failed;
    const matches = withinTimeLimit(timeLimitMs, () => patterns.some((pattern) => pattern.test(result)));
    return matches === TIMED_OUT ? undefined : matches || failed;
  };
}
