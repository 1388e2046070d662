import { distance } from "fastest-levenshtein";
import { oneLine } from "./escape-hidden.ts";
import { listed } from "./format-numbers.ts";

/** An id as people type or paste it, less its letter case, width, invisible characters and outer spaces. */
export function foldId(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
}

/** A name as people type it (` Claimed success`) in the form it is compared in (`claimed_success`). */
export function foldName(text: string): string {
  return foldId(text).replace(/[\s_\p{Pd}]+/gu, "_");
}

const LONGEST_COMPARED = 200;
/** A guess may always be this many edits away. Typing only the start of a value counts as this many. */
const FEW_EDITS = 2;
const SHORTEST_START = 3;

/** The valid value that `typed` most likely stands for, if any is close. */
export function nearest(typed: string, valid: Iterable<string>): string | undefined {
  const folded = foldName(typed.slice(0, LONGEST_COMPARED));
  const mostEdits = Math.max(FEW_EDITS, Math.ceil(folded.length / 3));
  let best: string | undefined;
  let bestDistance = mostEdits + 1;
  for (const value of valid) {
    const candidate = foldName(value);
    const isStart = folded.length >= SHORTEST_START && candidate.startsWith(folded);
    const edits = Math.min(distance(folded, candidate), isStart ? FEW_EDITS : Number.POSITIVE_INFINITY);
    if (edits < bestDistance) [best, bestDistance] = [value, edits];
  }
  return best;
}

/** `unknown check "recovry" (did you mean recovery?); expected one of: …` */
export function unknownValue(what: string, typed: string, valid: Iterable<string>): string {
  const values = [...valid];
  const guess = nearest(typed, values);
  const hint = guess === undefined ? "" : ` (did you mean ${oneLine(guess)}?)`;
  const choices = listed(values.map((value) => oneLine(value)));
  return `unknown ${what} "${oneLine(typed, 80)}"${hint}; expected one of: ${choices}`;
}

/** Orders by code unit, so that stored bytes do not depend on the locale. */
export function compareText(left: string, right: string): number {
  if (left < right) return -1;
  return left > right ? 1 : 0;
}
