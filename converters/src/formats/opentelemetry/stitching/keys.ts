import { compareText, isObject } from "@casebook/core";
import type { CallEntry, TextEntry } from "../../../messages/entry.ts";

type KeyedEntry = TextEntry | Omit<CallEntry, "id">;

/** Those of the run that is being read. One WeakMap for all runs would slow the garbage collector. */
let keys = new Map<KeyedEntry, string>();

export function forgetKeys(): void {
  keys = new Map();
}

/** What an entry is known by when it comes again, since libraries respace text and reorder keys. */
export function keyOf(entry: KeyedEntry): string {
  const key = keys.get(entry) ?? makeKey(entry);
  keys.set(entry, key);
  return key;
}

function makeKey(entry: KeyedEntry): string {
  if (entry.kind !== "call") return `${entry.kind} ${entry.text.replace(/\s+/g, "")}`;
  return `call ${entry.tool} ${JSON.stringify(entry.arguments || {}, inKeyOrder)}`;
}

function inKeyOrder(_key: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => compareText(left, right)))
    : value;
}
