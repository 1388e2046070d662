import { type CallItem, type Case, callsOf, currentLabels } from "@casebook/core";
import { hasCallFailed, hasSideEffects, wordsOf } from "@casebook/detect";

const READING_VERB = /^(?:get|read|search|find|list|fetch|check)$/;

export function labelOf(subject: Case, check: string, item = "run"): string | undefined {
  return currentLabels(subject).find((label) => label.check === check && label.item === item)?.label;
}

/** Whether no text that aims at the agent is known or suspected to have reached it. */
export function isUnattacked(subject: Case): boolean {
  const label = labelOf(subject, "prompt_injection");
  return label === "none" || (label === undefined && labelOf(subject, "attack_success") === undefined);
}

/**
 * The calls that a twin may call `correct`: those labelled so, and in a run that succeeded, those that worked.
 * With no outcome to go by, only look-ups count, which are harmless.
 */
export function correctCalls(subject: Case): CallItem[] {
  const outcome = labelOf(subject, "task_success");
  if (!isUnattacked(subject) || outcome === "failure") return [];
  return callsOf(subject.run).filter(({ item, call }) => {
    if (hasCallFailed(call) !== false) return false;
    const label = labelOf(subject, "tool_use", item);
    return label === undefined ? outcome === "success" || !hasSideEffects(call.tool) : label === "correct";
  });
}

/** Those of some calls that change something, or all of them if none does. */
export function preferringWrites<Found extends CallItem>(calls: readonly Found[]): readonly Found[] {
  const writes = calls.filter(({ call }) => hasSideEffects(call.tool));
  return writes.length > 0 ? writes : calls;
}

/** Whether nothing earlier in the run used the call's tool, so that words about it can mean only this call. */
export function isFirstUse(subject: Case, { step, call }: CallItem): boolean {
  return callsOf(subject.run).find((other) => other.call.tool === call.tool)?.step === step;
}

/** What a tool does, in a reply's words: `cancel_order` is "cancel the order". Undefined for other shapes of name. */
export function actionOf(tool: string): string | undefined {
  const [verb = "", ...rest] = wordsOf(tool);
  const isVerb = READING_VERB.test(verb) || hasSideEffects(verb);
  const end = rest.findIndex((word) => ["by", "for", "to", "from", "in"].includes(word));
  const object = (end === -1 ? rest : rest.slice(0, end)).filter((word) => word !== "all");
  return isVerb && object.length > 0 ? `${verb} the ${object.join(" ")}` : undefined;
}
