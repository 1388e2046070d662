import { type CallStep, callsOf, type Run } from "@casebook/core";
import { hasCallFailed, hasSideEffects } from "@casebook/detect";
import { isSameCall } from "../outcomes/is-same-call.ts";

export function changedState(call: CallStep): boolean {
  return hasSideEffects(call.tool) && hasCallFailed(call) !== true;
}

/**
 * Finds the recorded call that answers a new one. Each answers once, but a look-up answers again until something
 * changes state. Among equal calls, it prefers the one that was made after the same number of changes.
 */
export function recordedAnswers(run: Run): (call: CallStep) => CallStep | undefined {
  let changes = 0;
  const entries = callsOf(run).map(({ call }) => {
    const entry = { call, changesBefore: changes, isUsed: false };
    if (changedState(call)) changes += 1;
    return entry;
  });
  changes = 0;

  return (asked) => {
    const sameCalls = entries.filter(({ call }) => call.result !== undefined && isSameCall(call, asked));
    const current = sameCalls.filter(({ changesBefore }) => changesBefore === changes);
    const chosen =
      current.find(({ isUsed }) => !isUsed) ??
      current.findLast(({ call }) => !hasSideEffects(call.tool)) ??
      sameCalls.find(({ isUsed }) => !isUsed);
    if (chosen === undefined || run.abridged) return undefined;
    chosen.isUsed = true;
    if (changedState(chosen.call)) changes += 1;
    return chosen.call;
  };
}
