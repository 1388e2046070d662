import { z } from "zod";
import type { Check } from "../checks/check.ts";
import { itemNameSchema } from "../runs/items.ts";
import type { Run } from "../runs/run.ts";

/** A grader's prediction for one item. It never becomes a label. */
export const findingSchema = z.object({
  check: z.string(),
  item: itemNameSchema,
  label: z.string().describe("One of the check's labels, or `unchecked`, or `error`."),
  reason: z.string().optional().describe("Why, or for an error, what went wrong."),
  step: z.int().positive().optional().describe("The step that it rests on, from 1."),
  quote: z.string().optional().describe("The words of the run that it rests on."),
  text: z.string().optional().describe("The claim, when the item is one."),
  presumed: z
    .boolean()
    .optional()
    .describe(
      "Nothing speaks against it, but the record does not prove it. A later grader's answer replaces it.",
    ),
  score: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("How strongly the record points to a fault, from 0 to 1."),
});
export type Finding = z.infer<typeof findingSchema>;

/** One question for a grader. Only a claim has `text`. */
export interface AskedItem {
  readonly check: string;
  readonly item: string;
  readonly text?: string;
  /** What the run's scenario asks a judge to decide. */
  readonly rubric?: string;
}

/** The same result, such as an error, for each of the items. */
export function findingsFor(items: readonly AskedItem[], label: string, reason: string): Finding[] {
  return items.map(({ check, item }) => ({ check, item, label, reason }));
}

export interface GradeRequest {
  readonly run: Run;
  readonly items: readonly AskedItem[];
  /** Numbers the repeats of `bench --trials`, from 0. */
  readonly trial: number;
}

/** Comes with a run that holds private values, so that a grader can keep them out of its cache and its logs. */
export interface Concealment {
  /** The run as it is stored. */
  readonly redacted: Run;
  /** Each private value, with the placeholder that replaced it. */
  readonly placeholders: ReadonlyMap<string, string>;
  /** Replaces the private values in a text with their placeholders. */
  conceal(text: string): string;
}

export function concealFinding(finding: Finding, { conceal }: Pick<Concealment, "conceal">): Finding {
  const { reason, quote, text } = finding;
  return {
    ...finding,
    ...(reason && { reason: conceal(reason) }),
    ...(quote && { quote: conceal(quote) }),
    ...(text && { text: conceal(text) }),
  };
}

export const usageSchema = z.object({
  calls: z.number(),
  cacheHits: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  latencyMs: z.number().describe("Summed over the calls made."),
  cost: z.number().optional().describe("In US dollars, when prices are given."),
});
export type Usage = z.infer<typeof usageSchema>;

export function totalUsage(usages: readonly Usage[]): Usage | undefined {
  if (usages.length === 0) return undefined;
  const sum = (field: keyof Usage) => usages.reduce((total, usage) => total + (usage[field] ?? 0), 0);
  // A cost that left out one model's tokens would read as the whole.
  const isPriced =
    usages.some(({ cost }) => cost !== undefined) &&
    usages.every(({ cost, inputTokens }) => cost !== undefined || inputTokens === 0);
  return {
    calls: sum("calls"),
    cacheHits: sum("cacheHits"),
    inputTokens: sum("inputTokens"),
    outputTokens: sum("outputTokens"),
    latencyMs: sum("latencyMs"),
    cost: isPriced ? sum("cost") : undefined,
  };
}

/** What every grader is to a job, whether rules, a model or a user's program is behind it. */
export interface Grader {
  readonly name: string;
  /** Changes whenever its answers could: with its rules, prompts, policies or settings. */
  readonly version: string;
  handles(check: Check): boolean;
  /** An asked item with no finding is unchecked. Only a failure that must end the whole job is thrown. */
  grade(request: GradeRequest, concealment?: Concealment): Promise<Finding[]> | Finding[];
  /** It passes runs on, as to a model, and so is given them redacted. */
  readonly sendsRuns?: boolean | undefined;
  /** How many runs it can usefully work on at once. One, if absent. */
  readonly concurrency?: number;
  usage?(): Usage;
  /** Why a budget has stopped its calls, if one has. What it has not cached is then unchecked. */
  stopped?(): string | undefined;
  close?(): Promise<void>;
}
