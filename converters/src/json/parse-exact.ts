import { isObject } from "@casebook/core";
import { limits, tooDeep } from "../limits.ts";

/** The end of a string, a list, an object, a number, `true`, `false` or `null`. */
const LAST_CHARACTER_OF_JSON = /["\]}\del]/;
const TOKEN = /\\.|"|-?\d[\d.eE+-]*|NaN|-?Infinity/g;

/**
 * `JSON.parse`, except that an integer too large for a number becomes a string of its digits instead of
 * being rounded, and that nesting past the limit is `Malformed`.
 */
function parseExact(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!holdsRounded(value, 0)) return value;
  return JSON.parse(
    replaceNumbers(text, (token) =>
      /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
    ),
  );
}

/** The same for a recorded file. Python writes `NaN` and `Infinity` into JSON, and they are read as null. */
export function parseRecorded(text: string): unknown {
  try {
    return parseExact(text);
  } catch (error) {
    if (!(error instanceof SyntaxError && /NaN|Infinity/.test(text))) throw error;
    return parseExact(replaceNumbers(text, (token) => (/\d/.test(token) ? token : "null")));
  }
}

/** The value of text that should be JSON, such as a call's arguments, or else the text itself. */
export function jsonOrText(text: string): unknown {
  // An exception costs more than a parse, and much that comes here is prose or was cut short.
  if (!LAST_CHARACTER_OF_JSON.test(text.trimEnd().slice(-1))) return text;
  try {
    return parseExact(text);
  } catch (error) {
    if (error instanceof SyntaxError) return text;
    throw error;
  }
}

function replaceNumbers(json: string, replace: (number: string) => string): string {
  let inString = false;
  return json.replace(TOKEN, (token) => {
    if (token === '"') inString = !inString;
    return inString || token === '"' || token.startsWith("\\") ? token : replace(token);
  });
}

function holdsRounded(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return false;
  if (depth >= limits.depth) throw tooDeep();
  let found = false;
  if (Array.isArray(value)) {
    for (const member of value) if (holdsRounded(member, depth + 1)) found = true;
  } else if (isObject(value)) {
    for (const key in value) if (holdsRounded(value[key], depth + 1)) found = true;
  }
  return found;
}
