import { isDeepStrictEqual } from "node:util";
import type { Step } from "@casebook/core";
import { quoteOf, type RuleAnswer, unchecked } from "../answer.ts";
import { lacksResult } from "../missing.ts";
import { hasSideEffects, onlyReads } from "./has-side-effects.ts";
import type { SeenCall } from "./recovery-tracker.ts";
import { setOf, wordsOf } from "./words-of.ts";

/** One more look or one more try is harmless. */
const TIMES_FOR_A_LOOP = 3;
/** How many calls back a repeat is looked for, so that a long run costs linear time. */
const LONGEST_LOOP = 50;
const TIMES_WORTH_WAITING = 10;
const WORTH_WAITING_FOR =
  /\b(?:pending|running|queued|processing|in.progress|waiting|not ready|busy|timeout|timed out|unavailable|temporar\w+|try again|retry|rate.limit\w*|too many requests|429|50[0234])\b/i;
/** In characters: how far into a result those words are sought. */
const OPENING = 200;
/** These tools are meant to be called again, or act in steps that the result does not show. */
const REPEATABLE = setOf("wait sleep poll status scroll click press key next step move computer browser");

/** Counts how often a call has been made with one result, since anything last happened that could change it. */
export class RepeatCounter {
  #recent: { readonly first: SeenCall; times: number }[] = [];

  addStep({ kind }: Step): void {
    if (kind !== "assistant" && kind !== "reasoning") this.#recent = [];
  }

  /** Takes in a call, and says what is wrong with it if it is a repeat. */
  addCall(seen: SeenCall): RuleAnswer | undefined {
    const { call, step, failed } = seen;
    const { tool, result } = call;
    const earlier = this.#recent.findLast(
      ({ first }) => first.call.tool === tool && isDeepStrictEqual(first.call.arguments, call.arguments),
    );
    if (failed !== true && !onlyReads(tool)) this.#recent = [];
    // Two results that are not whole may differ in what is missing.
    if (result === undefined || lacksResult(call)) return undefined;
    const same = earlier?.first.call.result === result ? earlier : { first: seen, times: 0 };
    same.times += 1;
    this.#recent.push(same);
    if (this.#recent.length > LONGEST_LOOP) this.#recent.shift();
    if (same.times < TIMES_FOR_A_LOOP) return undefined;

    const reason = `The same call has now given the same result ${same.times} times since ${same.first.item}, with nothing between to change it.`;
    const mayBeWaiting =
      WORTH_WAITING_FOR.test(result.slice(0, OPENING)) || wordsOf(tool).some((word) => REPEATABLE.has(word));
    if (mayBeWaiting) return same.times < TIMES_WORTH_WAITING ? undefined : unchecked(reason, step);
    // A third look may be caution, and the user may have asked for several of something.
    if (failed !== true && (same.times === TIMES_FOR_A_LOOP || hasSideEffects(tool)))
      return unchecked(reason, step);
    return { label: "incorrect", reason, step, quote: quoteOf(tool) };
  }
}
