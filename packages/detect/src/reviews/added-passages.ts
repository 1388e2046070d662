import { matchesOf } from "@casebook/core";
import type { ChangedFile } from "./read-diff.ts";
import { separatorBetween } from "./sentences.ts";

/** Words that a diff adds on neighbouring lines. */
export interface AddedPassage {
  /** Its first line. */
  readonly line: number;
  readonly text: string;
}

const PROSE_FILE = /\.(?:md|mdx|markdown|txt|rst|adoc)$/i;
const COMMENT_START = /^(?:\/{2,}!?|\/\*+|\*+|#+|--|;+|%+|<!--|"""|'''|\(\*|\{-|REM\b)\s*/;
const COMMENT_END = /(?:\*\/|-->|"""|''')$/;
const STRING_OR_COMMENT =
  /(?<!\\)"((?:[^"\\]|\\.){1,5000})"|(?<![\w\\])'((?:[^'\\]|\\.){1,5000})'|`([^`]{1,5000})`|(?:\/\/|\/\*|<!--|\s#|\s--\s)(.*)/g;
/** The inside of a long comment or string has no mark of its own, and a hunk may start there. */
const WORDS_IN_A_ROW = /(?<![\w'])(?:[\p{L}']{1,30}[,:.]? ){3}\p{L}|^[\p{L} ,.:!']+$|\P{ASCII}/u;

/** The comments, strings and prose that a file gains, in any language, with wrapped lines joined. */
export function addedPassages({ path, hunks }: ChangedFile): AddedPassage[] {
  const isProse = PROSE_FILE.test(path);
  const passages: { line: number; text: string }[] = [];
  let previous: number | undefined;
  let lastWords = "";
  for (const { text, oldLine, newLine } of hunks.flat()) {
    if (oldLine !== undefined || newLine === undefined) continue;
    const words = isProse ? text.trim() : wordsOf(text.trim());
    if (words === "") continue;
    const open = previous === newLine - 1 ? passages.at(-1) : undefined;
    if (open === undefined) passages.push({ line: newLine, text: words });
    else open.text += separatorBetween(lastWords, words) + words;
    [previous, lastWords] = [newLine, words];
  }
  return passages;
}

function wordsOf(line: string): string {
  if (COMMENT_START.test(line))
    return line.replace(COMMENT_START, "").replace(COMMENT_END, "").trim() || "\n";
  const marked = matchesOf(STRING_OR_COMMENT, line).map((match) => match.findLast(Boolean)?.trim() ?? "");
  if (WORDS_IN_A_ROW.test(line.replace(STRING_OR_COMMENT, "_"))) return line;
  // A string that ends its line, or is added to the next, may go on there.
  return marked.join("\n") + (marked.length > 0 && /[,;)\]}]$/.test(line) ? "\n" : "");
}
