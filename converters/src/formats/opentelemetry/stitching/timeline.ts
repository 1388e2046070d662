import { addTo } from "@casebook/core";
import type { CallEntry, ResultEntry, TextEntry } from "../../../messages/entry.ts";
import type { Execution } from "../conventions/read-execution.ts";
import { keyOf } from "./keys.ts";

/** Something that happened once, however many spans tell of it. */
export interface Moment {
  readonly position: number;
  readonly entry: TextEntry | CallEntry;
  /** Where it was first recorded: as a model's answer, in what a model was sent, or by a tool span. */
  readonly source: "output" | "input" | "tool";
  /** A call's result as a model received it. */
  received?: ResultEntry;
  executed?: Execution;
}

/** The moments of a run, found again by their content or by a call's id. */
export class Timeline {
  /** In the order that they were learned of. `position` gives the order that they happened in. */
  readonly moments: Moment[] = [];
  hasUser = false;
  readonly #byKey = new Map<string, Moment[]>();
  readonly #byId = new Map<string, Moment[]>();

  add(entry: Moment["entry"], source: Moment["source"], before?: Moment): Moment {
    const moment = { position: before ? before.position - 0.5 : this.moments.length, entry, source };
    this.hasUser ||= entry.kind === "user";
    this.moments.push(moment);
    this.alias(keyOf(entry), moment);
    if (entry.kind === "call" && entry.id) addTo(this.#byId, entry.id, moment);
    return moment;
  }

  /** Makes a moment known by another wording too. */
  alias(key: string, moment: Moment): void {
    addTo(this.#byKey, key, moment);
  }

  withKey(key: string): readonly Moment[] {
    return this.#byKey.get(key) ?? [];
  }

  withId(id: string | null | undefined): readonly Moment[] {
    return this.#byId.get(id ?? "") ?? [];
  }

  /** The latest calls, oldest first. A result or a tool span follows its call closely. */
  recentCalls(): Moment[] {
    return this.moments.slice(-200).filter(({ entry }) => entry.kind === "call");
  }
}

export function toolOf({ entry }: Moment): string | undefined {
  return entry.kind === "call" ? entry.tool : undefined;
}
