import type { ImportedResult, TestOutcome } from "@casebook/compare";
import { addTo, compareText, ERROR, hashOf, oneLine, parseValue, UNCHECKED } from "@casebook/core";
import { concealName } from "@casebook/detect/redaction";
import { z } from "zod";
import { tagsOf } from "./tags-of.ts";

/** The `failureReason` of an error. A failed assertion is 1. */
const ERRORED = 2;
const LONGEST_VARIABLES = 60;

const fields = z.record(z.string(), z.unknown());
const resultSchema = z.object({
  success: z.boolean(),
  provider: z.object({ id: z.string().nullish(), label: z.string().nullish() }).nullish(),
  prompt: z.object({ label: z.string().nullish(), display: z.string().nullish() }).nullish(),
  promptIdx: z.number().nullish(),
  testIdx: z.number().nullish(),
  error: z.unknown().optional(),
  failureReason: z.number().nullish(),
  gradingResult: z.object({ reason: z.string().nullish() }).nullish(),
  vars: fields.nullish(),
  testCase: z
    .object({
      description: z.string().nullish(),
      vars: fields.nullish(),
      metadata: fields.nullish(),
      assert: z.unknown().optional(),
    })
    .nullish(),
});
type PromptfooResult = z.infer<typeof resultSchema>;

const listSchema = z.array(z.unknown());
const outputSchema = z.union([
  z.object({ results: z.object({ results: listSchema }) }).transform(({ results }) => results.results),
  z.object({ results: listSchema }).transform(({ results }) => results),
]);
const signSchema = z.object({ provider: z.object({}), success: z.boolean() });

/** The results of `promptfoo eval -o`, as JSON or as JSON Lines. Undefined for any other file. */
export function promptfooList(records: readonly unknown[]): unknown[] | undefined {
  const list = records.flatMap((record) => outputSchema.safeParse(record).data ?? [record]);
  return list.some((result) => signSchema.safeParse(result).success) ? list : undefined;
}

/** A test is known by its description and variables, so that a new prompt or model pairs with the old. */
export function promptfooResults(list: readonly unknown[], path: string): ImportedResult[] {
  // They are written in the order in which they finished.
  const results = parseValue(list, z.array(resultSchema), `The results in ${path}`).sort(
    (left, right) =>
      (left.testIdx ?? 0) - (right.testIdx ?? 0) || (left.promptIdx ?? 0) - (right.promptIdx ?? 0),
  );
  const originOf = originNamer(results);
  const assertionsByTitle = new Map<string, string[]>();
  const trials = new Map<string, number>();
  return results.map((result) => {
    // Tests that differ only in their assertions are numbered. Equal ones are trials, as of --repeat.
    const title = titleOf(result);
    const assertions = hashOf(result.testCase?.assert ?? null);
    if (!assertionsByTitle.get(title)?.includes(assertions)) addTo(assertionsByTitle, title, assertions);
    const position = assertionsByTitle.get(title)?.indexOf(assertions) ?? 0;
    const name = position === 0 ? title : `${title} #${position + 1}`;
    const origin = originOf(result);
    const key = JSON.stringify([origin, name]);
    const trial = trials.get(key) ?? 0;
    trials.set(key, trial + 1);
    return { origin, name, trial, tags: tagsOf(result.testCase?.metadata), outcome: outcomeOf(result) };
  });
}

/** Each provider and prompt is an origin, named by only as much as tells it from the file's others. */
function originNamer(results: readonly PromptfooResult[]): (result: PromptfooResult) => string {
  const providerOf = ({ provider }: PromptfooResult) => provider?.label || provider?.id || "provider";
  const promptOf = ({ promptIdx, prompt }: PromptfooResult) => promptIdx ?? prompt?.label ?? prompt?.display;
  const prompts = new Map<string, Set<unknown>>();
  for (const result of results.toSorted((left, right) => (left.promptIdx ?? 0) - (right.promptIdx ?? 0))) {
    prompts.set(providerOf(result), (prompts.get(providerOf(result)) ?? new Set()).add(promptOf(result)));
  }
  return (result) => {
    const own = [...(prompts.get(providerOf(result)) ?? [])];
    const provider = prompts.size > 1 ? providerOf(result) : "promptfoo";
    return own.length > 1 ? `${provider} prompt ${own.indexOf(promptOf(result)) + 1}` : provider;
  };
}

function titleOf({ testCase, vars }: PromptfooResult): string {
  // promptfoo adds variables of its own, which differ from run to run.
  const variables = Object.entries((testCase ? testCase.vars : vars) ?? {})
    .filter(([name]) => !/^(__|_conversation$|sessionIds?$)/.test(name))
    .sort(([left], [right]) => compareText(left, right));
  if (variables.length === 0) return testCase?.description || "test";
  const values = variables.map(([, value]) => (typeof value === "string" ? value : JSON.stringify(value)));
  const words =
    testCase?.description || oneLine(concealName(values.join(", ").slice(0, 1000)), LONGEST_VARIABLES);
  return `${words} (${hashOf(variables, 8)})`;
}

function outcomeOf({ success, error, failureReason, gradingResult }: PromptfooResult): TestOutcome {
  // `error` also holds the reason for a failed assertion, and early versions have no `failureReason`.
  if (failureReason === ERRORED || (error && !failureReason && !gradingResult)) return ERROR;
  if (!success) return "failure";
  return gradingResult?.reason === "No assertions" ? UNCHECKED : "success";
}
