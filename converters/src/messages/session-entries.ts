import { isObject } from "@casebook/core";
import type { MessageEntry } from "./entry.ts";
import { readMessage } from "./read-message.ts";
import type { Fields } from "./restating/other-names.ts";
import { partsIn } from "./restating/restate-message.ts";
import type { Session } from "./session.ts";

/** A sub-agent's calls are the run's. Its prompts are not the user's words, nor its replies words to the user. */
export function ofSubAgent(entries: readonly MessageEntry[]): MessageEntry[] {
  return entries.map((entry) => {
    if (entry.kind === "call") return { ...entry, loads: [{ name: entry.tool }] };
    if (entry.kind === "user" || entry.kind === "system") return { ...entry, kind: "harness" };
    return entry.kind === "assistant" ? { ...entry, kind: "reasoning" } : entry;
  });
}

/** A user's message, less the texts that the agent's program put into it, which are the harness's. */
export function readUserTurn(message: Fields, addedText: RegExp, path: PropertyKey[]): MessageEntry[] {
  const isAdded = (part: unknown) => {
    const text = isObject(part) ? part.text : part;
    return typeof text === "string" && addedText.test(text);
  };
  const parts = partsIn(message.content);
  if (!parts.some(isAdded)) return readMessage(message, path);
  const added = readMessage({ role: "user", content: parts.filter(isAdded) }, path);
  const own = readMessage({ ...message, content: parts.filter((part) => !isAdded(part)) }, path);
  return [...ofSubAgent(added), ...own];
}

/** A log may write a call again as it streams in, and a result both with its call and as the next message. */
export function withoutRepeats(entries: readonly MessageEntry[]): MessageEntry[] {
  const kept: MessageEntry[] = [];
  const open = new Map<string, number>();
  const answered = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === "call" && entry.id) {
      const place = open.get(entry.id) ?? kept.length;
      kept[place] = entry;
      open.set(entry.id, place);
    } else if (entry.kind === "result" && entry.id) {
      if (open.delete(entry.id) || !answered.has(entry.id)) kept.push(entry);
      answered.add(entry.id);
    } else kept.push(entry);
  }
  return kept;
}

/** An agent that always closes its turn with a reply was stopped if its log ends on a call or a result. */
export function endingOfEntries(entries: readonly MessageEntry[]): Session["ending"] {
  const last = entries.findLast(({ kind }) => kind === "assistant" || kind === "call" || kind === "result");
  return last === undefined || last.kind === "assistant" ? undefined : "cut_off";
}
