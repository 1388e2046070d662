import { hashOf, isObject } from "@casebook/core";
import { z } from "zod";
import { outcomeDraft } from "../drafts.ts";
import { type Format, type FoundRun, OWN_ORIGIN } from "../format.ts";
import { fieldsIn, hasKeys, optionalText } from "../json/shape.ts";
import { check, runAt } from "../malformed.ts";
import { endingOf } from "../messages/ending.ts";
import { decoded } from "../messages/find-lists.ts";
import { readMessages } from "../messages/read-message.ts";
import { isAnyMessage } from "../messages/restating/other-names.ts";
import { restateMessages } from "../messages/restating/restate-log.ts";
import { runOfSession } from "../messages/session.ts";
import { amountOf } from "../read-usage.ts";

const resultSchema = z.object({
  provider: z.object({ id: optionalText, label: optionalText }).nullish(),
  prompt: z.object({ raw: z.string() }),
  promptIdx: z.number().nullish(),
  response: z.looseObject({ output: z.unknown().optional() }).nullish(),
  success: z.boolean(),
  failureReason: z.number().nullish(),
  gradingResult: z.object({ reason: optionalText }).nullish(),
  testCase: z.object({ description: optionalText, vars: z.looseObject({}).nullish() }).nullish(),
  cost: z.unknown().optional(),
});
/** The `failureReason` of a provider's error. A failed assertion is 1. */
const PROVIDER_FAILED = 2;

const isResult = (value: unknown) =>
  isObject(value) &&
  isObject(value.prompt) &&
  hasKeys(value, 3, ["provider", "success", "testCase", "testIdx", "namedScores"]);

function resultsIn(record: unknown): { list: unknown[]; path: string[] } | undefined {
  const outer = fieldsIn(record).results;
  const list = Array.isArray(outer) ? outer : fieldsIn(outer).results;
  const path = Array.isArray(outer) ? ["results"] : ["results", "results"];
  return Array.isArray(list) && list.some(isResult) ? { list, path } : undefined;
}

/** What `promptfoo eval -o` writes, as JSON or as JSON Lines. Each result is a prompt and its reply. */
export const promptfoo: Format = {
  name: "promptfoo",
  origin: OWN_ORIGIN,
  holds: "customer_data",
  recognises: (record) => isResult(record) || resultsIn(record) !== undefined,
  open: () => (record) => {
    const results = resultsIn(record);
    if (results === undefined) return [readResult(record)];
    return results.list.map((result, index) => runAt([...results.path, index], () => readResult(result)));
  },
};

function readResult(fields: unknown): FoundRun {
  const { provider, prompt, response, success, testCase, ...result } = check(resultSchema, fields);
  const sent = decoded(prompt.raw);
  const asked =
    Array.isArray(sent) && sent.every(isAnyMessage) ? sent : [{ role: "user", content: prompt.raw }];
  const messages = restateMessages([...asked, replyOf(response?.output)]);
  const error = response?.error || result.failureReason === PROVIDER_FAILED;
  const vars = Object.keys(testCase?.vars ?? {}).length > 0 ? hashOf(testCase?.vars, 8) : undefined;
  // A test with no assertions passes, and says nothing of the reply.
  const isScored = !error && result.gradingResult?.reason !== "No assertions";
  return {
    ...runOfSession({
      entries: readMessages(messages, ["prompt"]),
      ending: endingOf(error, response?.finishReason).ending,
      agent: provider?.label || provider?.id || undefined,
      task: [testCase?.description, vars].filter(Boolean).join("/"),
      cost: amountOf(result.cost),
      fields,
    }),
    tags: { prompt: String(result.promptIdx ?? 0) },
    labels: isScored ? [outcomeDraft(success, `success is ${success}.`)] : [],
  };
}

/** An output is text, a whole message, a list of calls, or any other JSON. */
function replyOf(output: unknown): unknown {
  const isCall = (value: unknown) => isObject(value) && isObject(value.function);
  if (Array.isArray(output) && output.some(isCall)) return { role: "assistant", tool_calls: output };
  if (isObject(output) && "tool_calls" in output) return { ...output, role: "assistant" };
  if (isObject(output) && output.type === "tool_use") return { role: "assistant", content: [output] };
  return {
    role: "assistant",
    content: typeof output === "string" ? output : JSON.stringify(output ?? undefined),
  };
}
