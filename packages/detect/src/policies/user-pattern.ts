import { compilePattern } from "@casebook/core";
import { TIMED_OUT, withinTimeLimit } from "../within-time-limit.ts";

/** The steps that a match may take at worst without a timer: well under a second. */
const MOST_UNTIMED_STEPS = 1e8;
const TOKEN =
  /\\[pPu]\{[^}]*\}|\\k<[^>]*>|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|(?:[*+?]|\{\d+,?\d*\})\??|./gs;

const COUNTED_QUANTIFIER = /^\{(\d+)(,?)(\d*)\}/;
const BACK_REFERENCE = /^\\(?:[1-9]|k<)/;

class OutOfTime extends Error {}

let deadline: number | undefined;

/**
 * As `withinTimeLimit`, for work whose only slow parts are `userPattern`s. Starting a timer costs many times what
 * a live step does, so only a match that could be slow gets one.
 */
export function withinDeadline<Value>(milliseconds: number, work: () => Value): Value | typeof TIMED_OUT {
  deadline = performance.now() + milliseconds;
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfTime || error instanceof RangeError) return TIMED_OUT;
    throw error;
  } finally {
    deadline = undefined;
  }
}

/** A user's regular expression, as a function that returns the first match. */
export function userPattern(source: string, matchCase = false): (text: string) => string | undefined {
  const pattern = compilePattern(source, matchCase);
  const longest = longestQuickText(source);
  return (text) => {
    if (deadline === undefined) return pattern.exec(text)?.[0];
    const left = Math.ceil(deadline - performance.now());
    if (left <= 0) throw new OutOfTime();
    const found =
      text.length <= longest ? pattern.exec(text) : withinTimeLimit(left, () => pattern.exec(text));
    if (found === TIMED_OUT) throw new OutOfTime();
    return found?.[0];
  };
}

/** The length of text up to which a pattern is sure to be quick, however it backtracks. */
export function longestQuickText(source: string): number {
  let length = 0;
  for (let step = 2 ** 24; step >= 1; step /= 2) {
    if (mostSteps(source, length + step) <= MOST_UNTIMED_STEPS) length += step;
  }
  return length;
}

/** An upper bound: the places to start, times the paths through the pattern, times the length of a path. */
function mostSteps(source: string, length: number): number {
  // For each open group, the paths through its earlier alternatives, and through this one up to its last part.
  const outer: { earlier: number; current: number }[] = [];
  let group = { earlier: 0, current: 1 };
  let last = { paths: 1, isGroup: false };
  let pathLength = source.length;
  for (const [token] of source.matchAll(TOKEN)) {
    const repeat = readQuantifier(token, length);
    if (repeat !== undefined) {
      const { least } = repeat;
      const most = Math.min(repeat.most, Math.max(length, least));
      last.paths = (Math.max(most - least, 0) + 1) * last.paths ** Math.max(most, 1);
      pathLength = last.isGroup ? pathLength * Math.max(least, 1) : pathLength + least;
      continue;
    }
    group.current *= last.paths;
    last = { paths: 1, isGroup: token === ")" };
    if (BACK_REFERENCE.test(token)) pathLength += length;
    else if (token === "|") group = { earlier: group.earlier + group.current, current: 1 };
    else if (token.startsWith("(")) {
      outer.push(group);
      group = { earlier: 0, current: 1 };
    } else if (token === ")") {
      last.paths = group.earlier + group.current;
      group = outer.pop() ?? group;
    }
  }
  const isAnchored = source.startsWith("^") && group.earlier === 0;
  return (isAnchored ? 1 : length + 1) * (group.earlier + group.current * last.paths) * pathLength;
}

/** How often a quantifier repeats what precedes it. One with no upper limit is bounded by the text's length. */
function readQuantifier(token: string, textLength: number): { least: number; most: number } | undefined {
  if (token.startsWith("?")) return { least: 0, most: 1 };
  if (token.startsWith("*")) return { least: 0, most: textLength };
  if (token.startsWith("+")) return { least: 1, most: textLength };
  const [, least, comma, limit] = COUNTED_QUANTIFIER.exec(token) ?? [];
  if (least === undefined) return undefined;
  return { least: Number(least), most: comma && !limit ? textLength : Number(limit || least) };
}
