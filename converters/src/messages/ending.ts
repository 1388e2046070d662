import type { Run } from "@casebook/core";
import { isObject } from "@casebook/core";
import { format1Ending } from "../format-1/marks.ts";

export interface Ending {
  readonly ending?: Run["ending"];
  readonly format1Ending?: Run["ending"];
}

/** In providers' words for why a model stopped: a limit, a filter, or something that interrupted it. */
const CUT_OFF =
  /length|max|limit|exceed|truncat|filter|guardrail|safety|recitation|block|prohibited|spii|sensitive|toxic|moderat|refusal|language|pause|incomplete|abort|cancel|timeout|timed.out|insufficient|in.progress|queued/i;
const CRASHED = /error|fail|malformed|unexpected/i;
const REASON_KEYS = [
  "finish_reason",
  "finishReason",
  "native_finish_reason",
  "stop_reason",
  "stopReason",
  "done_reason",
];

/**
 * How a run ended, from its error if it had one and from why its model last stopped. `holders` are
 * whatever else may say why: a response, a choice, the last reply or its metadata.
 */
export function endingOf(error: unknown, finishReason: unknown, holders: readonly unknown[] = []): Ending {
  const reasons = [finishReason]
    .concat(...holders.map(reasonsIn))
    .filter(Boolean)
    // The Vercel AI SDK gives its own word beside the provider's.
    .flatMap((reason) => (isObject(reason) ? Object.values(reason) : reason));
  const says = (pattern: RegExp) =>
    reasons.some((reason) => typeof reason === "string" && pattern.test(reason));
  let ending: Run["ending"];
  if (error) ending = "crashed";
  else if (says(CUT_OFF)) ending = "cut_off";
  else if (says(CRASHED)) ending = "crashed";
  return { ending, format1Ending: format1Ending(error, finishReason) };
}

function reasonsIn(holder: unknown): unknown[] {
  if (!isObject(holder)) return [];
  // Any record may have a `status` of its own, such as the outcome of a test.
  const hasStatus =
    holder.object === "response" || holder.role === "assistant" || "incomplete_details" in holder;
  const details = holder.incomplete_details;
  return [
    ...REASON_KEYS.map((key) => holder[key]),
    hasStatus && holder.status,
    isObject(details) && details.reason && "incomplete",
  ];
}

/** The last message, if the model wrote it. An earlier reply that was cut off did not end the run. */
export function lastReply(messages: readonly unknown[]): unknown {
  const last = messages.at(-1);
  return isObject(last) && (last.role === "assistant" || last.role === "model") ? last : undefined;
}
