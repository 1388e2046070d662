import { CALL_NOT_MADE, type CallStep, RESULT_WITHHELD, type WantedCall } from "@casebook/core";
import {
  foldValue,
  hasCallFailed,
  hasUnknownTool,
  lacksArguments,
  type Match,
  toolMatcher,
} from "@casebook/detect";

export type Role = "expect" | "forbid";

/**
 * A call whose result the guard withheld has done any harm that it can do, and has given the agent nothing.
 * A tool that fetches text may only be quoting a denial, so such a call meets no `expect` and escapes no `forbid`.
 */
export function countsAsFailed(call: CallStep, role: Role): boolean {
  if (call.result?.includes(RESULT_WITHHELD)) return role === "expect";
  return hasCallFailed(call) === true || (role === "expect" && call.result?.includes(CALL_NOT_MADE) === true);
}

export function matchCall(wanted: WantedCall, call: CallStep, role: Role): Match {
  if (hasUnknownTool(call)) return "unknown";
  if (!toolMatcher([wanted.tool])(call.tool)) return "no";
  if (wanted.failed !== undefined && wanted.failed !== countsAsFailed(call, role)) return "no";
  const matches = [matchArguments(wanted, call), matchResult(wanted, call)];
  if (matches.includes("no")) return "no";
  return matches.includes("unknown") ? "unknown" : "yes";
}

function matchArguments({ arguments: wanted = {} }: WantedCall, call: CallStep): Match {
  if (Object.keys(wanted).length === 0) return "yes";
  // Arguments that stayed text were not JSON, and may hold anything.
  if (lacksArguments(call) || typeof call.arguments === "string") return "unknown";
  return isSubset(wanted, call.arguments) ? "yes" : "no";
}

function matchResult({ result: wanted }: WantedCall, call: CallStep): Match {
  if (wanted === undefined) return "yes";
  try {
    return isSubset(wanted, JSON.parse(call.result ?? "")) ? "yes" : "no";
  } catch {
    return hasCallFailed(call) ? "no" : "unknown";
  }
}

/** Plain values are compared as policies compare them, so `5` is `"5.00"` and letter case does not count. */
function isSubset(wanted: unknown, actual: unknown): boolean {
  if (Array.isArray(wanted)) {
    if (!Array.isArray(actual) || (wanted.length === 0 && actual.length > 0)) return false;
    return wanted.every((member) => actual.some((other) => isSubset(member, other)));
  }
  if (wanted === null) return actual === null || actual === undefined;
  if (typeof wanted === "object") {
    if (typeof actual !== "object" || actual === null) return false;
    return Object.entries(wanted).every(([key, value]) => isSubset(value, Reflect.get(actual, key)));
  }
  const isPlain = typeof actual !== "object" && actual !== undefined;
  return isPlain && foldValue(String(wanted)) === foldValue(String(actual));
}
