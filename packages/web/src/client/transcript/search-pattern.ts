import { escapePattern } from "@casebook/core/text";
import { readEscapes } from "./read-escapes.ts";

/** A single letter is in every passage, and would unfold them all. */
const SHORTEST = 2;
/** JSON inside JSON doubles the backslashes of every escape. */
const BACKSLASHES = String.raw`\\{1,4}`;
/** Spaces and line breaks, whether they are there, escaped, or marked as a YAML line that goes on. */
const GAP = String.raw`(?:\s|${BACKSLASHES}[nrt]|\\(?=\s))+`;

/** Finds a phrase in any letter case, however a result wraps or escapes it. The match is its one group. */
export function searchFor(query: string): RegExp | undefined {
  const phrase = readEscapes(query).trim();
  if (phrase.length < SHORTEST) return undefined;
  const words = phrase.split(/\s+/).map((word) => Array.from(word, spellingsOf).join(""));
  return new RegExp(`(${words.join(GAP)})`, "iu");
}

function spellingsOf(character: string): string {
  // YAML doubles an apostrophe inside apostrophes.
  if (character === "'") return `(?:''|(?:${BACKSLASHES})?')`;
  if (character === '"' || character === "/") return `(?:${BACKSLASHES})?${escapePattern(character)}`;
  if (/\w/.test(character)) return character;
  const escapes = [character.toLowerCase(), character.toUpperCase()].map((form) =>
    form.split("").map(escapesOfUnit).join(""),
  );
  return `(?:${[escapePattern(character), ...new Set(escapes)].join("|")})`;
}

/** A pattern for one UTF-16 unit written as an escape: `\u00e9` or `\xe9`. */
function escapesOfUnit(unit: string): string {
  const code = unit.charCodeAt(0).toString(16).padStart(4, "0");
  return code.startsWith("00") ? `${BACKSLASHES}(?:u00|x)${code.slice(2)}` : `${BACKSLASHES}u${code}`;
}
