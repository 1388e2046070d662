import { callsOf, isObject, type Label, type Run } from "@casebook/core";
import { hasSideEffects } from "@casebook/detect";

/** One call of the solution that a τ-bench or τ²-bench task was written with. */
export interface ReferenceAction {
  readonly name: string;
  readonly arguments?: unknown;
}

/** Handing over to a person ends the conversation, and leaves the database as it was. */
export function changesState(tool: string): boolean {
  return tool !== "transfer_to_human_agents" && hasSideEffects(tool);
}

export function doNothingTag(passes: boolean): Record<string, string> {
  return { do_nothing: passes ? "passes" : "fails" };
}

/**
 * `tool_use` drafts for calls that change state. The reference is one solution of several, so a call that
 * differs from it is held to be wrong only in a run that failed, and one like it right only in one that passed.
 */
export function referenceDrafts(run: Run, reference: readonly ReferenceAction[], passed: boolean): Label[] {
  return callsOf(run).flatMap(({ item, call }): Label[] => {
    if (!changesState(call.tool)) return [];
    const matches = reference.some(
      (action) => action.name === call.tool && holds(call.arguments ?? {}, action.arguments ?? {}),
    );
    const draft = (label: string, why: string): Label[] => [
      { check: "tool_use", item, label, status: "draft", basis: "upstream", why },
    ];
    if (passed && matches) {
      return draft("correct", "It is a reference action, and the run passed.");
    }
    if (passed || matches || call.failed !== false) return [];
    return draft("incorrect", "It changed state, matches no reference action, and the run failed.");
  });
}

/** Whether a value has all that the reference has. Tools ignore extra fields, and the order of a list. */
function holds(value: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) {
    if (!Array.isArray(value) || value.length !== wanted.length) return false;
    const unused: unknown[] = [...value];
    return wanted.every((entry) => {
      const position = unused.findIndex((candidate) => holds(candidate, entry));
      if (position === -1) return false;
      unused.splice(position, 1);
      return true;
    });
  }
  if (!isObject(wanted)) return value === wanted;
  return isObject(value) && Object.entries(wanted).every(([key, entry]) => holds(value[key], entry));
}
