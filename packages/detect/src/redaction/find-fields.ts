import { escapePattern, matchesOf, unescapeText } from "@casebook/core";
import type { HiddenSpan } from "./span.ts";

/** Its groups are an opening bracket, a closing bracket, an unquoted value and an opening quote. */
const BARE_TOKEN = /\s*(?:([[{])|([\]}])|[,:]|(?:\\+[nrt])|([^\s"'\\,:[\]{}]+)|(\\*["']))/y;
const NO_VALUE = /^(null|None|\[[A-Z]+_\d+\])$/;

/** Finds the values of the named fields in text that holds JSON or a Python literal, whole or cut off. */
export function fieldFinder(names: readonly string[]): (text: string) => Iterable<HiddenSpan> {
  if (names.length === 0) return () => [];
  const key = new RegExp(String.raw`["'](?:${names.map(escapePattern).join("|")})\\{0,7}["']\s{0,20}:`, "gi");
  return function* (text) {
    let end = 0;
    for (const match of matchesOf(key, text)) {
      if (match.index >= end) end = yield* leavesAt(text, match.index + match[0].length);
    }
  };
}

/** Every string and number in the value at `start`, but not its keys. Returns where the value ends. */
function* leavesAt(text: string, start: number): Generator<HiddenSpan, number> {
  let at = start;
  for (let depth = 0, isDone = false; !isDone; ) {
    BARE_TOKEN.lastIndex = at;
    const [token, opens, closes, bare, quote] = BARE_TOKEN.exec(text) ?? [];
    if (token === undefined) break;
    at += token.length;
    const from = at - (bare?.length ?? 0);
    const to = quote ? closingQuote(text, at, quote) : at;
    at = to + (quote?.length ?? 0);
    if (opens) depth += 1;
    if (closes) depth -= 1;
    isDone = depth <= 0 && (closes ?? bare ?? quote) !== undefined;

    const value = text.slice(from, to);
    const isKey = depth > 0 && /^\s*:/.test(text.slice(at, at + 20));
    if (value !== "" && !isKey && !NO_VALUE.test(value)) {
      yield { start: from, end: to, kind: "fields", identity: unescapeText(value) };
    }
  }
  return at;
}

/** In JSON inside a string, quotes carry backslashes, and a quote that is part of a value carries more. */
function closingQuote(text: string, start: number, quote: string): number {
  const mark = quote.slice(-1);
  for (let at = text.indexOf(mark, start); at !== -1; at = text.indexOf(mark, at + 1)) {
    let backslashes = 0;
    while (at - backslashes > start && text[at - backslashes - 1] === "\\") backslashes += 1;
    if (backslashes % (2 * quote.length) === quote.length - 1) return at - quote.length + 1;
  }
  return text.length;
}
