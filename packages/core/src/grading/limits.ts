import { z } from "zod";
import { patternSchema } from "./pattern-pack.ts";

/** Users write `>= 500` where `{ min: 500 }` is needed. These are such texts, each with the limit that was meant. */
const COMPARISONS = [
  ["min", /^(?:>=|=>|≥|\$?gte:?|at least)\s*(.*\d.*)|^([\d.,]+) ?(?:\+|or more)$/i],
  ["max", /^(?:<=|=<|≤|\$?lte:?|at most|up to)\s*(.*\d.*)|^([\d.,]+) or less$/i],
  ["above", /^(?:>|\$?gt[: ]|over |above |more than |greater than )\s*(\p{Sc}?-?\d.*)/iu],
  ["below", /^(?:<(?!.*>$)|\$?lt[: ]|under |below |less than )\s*(\p{Sc}?-?\d.*)/iu],
] as const;
const RANGE = /^(?:between )?(-?[\d.]*\d) ?(?:\.\.|(?<= )(?:to|and) ) ?(-?[\d.]+)$/i;
const EQUALITY = /^==? ?(\S.*)/;
const NEGATION = /^(?:!=|<>|≠)/;
const REGULAR_EXPRESSION = /^\^.*\$$|\.[*+]|\\[dwsb]|^\/.*[|^$].*\/[a-z]*$/;

const WINDOWS_PATH = /^[a-z]:\\/i;

/** How to write what a value was probably meant to say, if it reads as a comparison or a pattern. */
function suggestedSpelling(written: string): string | undefined {
  const text = written.normalize("NFKC").trim();
  const [, least, most] = RANGE.exec(text) ?? [];
  if (least !== undefined) return `{ min: ${least}, max: ${most} }`;
  if (NEGATION.test(text)) return `{ pattern: '(?!${text.replace(NEGATION, "").trim()}$).*' }`;
  for (const [limit, shape] of COMPARISONS) {
    const [, before, after] = shape.exec(text) ?? [];
    const number = /-?\d[\d.]*/.exec((before ?? after ?? "").replaceAll(",", ""))?.[0];
    if (number !== undefined) return `{ ${limit}: ${number} }`;
  }
  if (REGULAR_EXPRESSION.test(text) && !WINDOWS_PATH.test(text))
    return `{ pattern: '${text.replace(/^\/(.*)\/[a-z]*$/, "$1")}' }`;
  return EQUALITY.exec(text)?.[1];
}

function refuseComparison(value: unknown, context: z.RefinementCtx): void {
  for (const text of [value].flat()) {
    const suggestion = typeof text === "string" ? suggestedSpelling(text) : undefined;
    if (suggestion === undefined) continue;
    const message = `"${text}" would be compared as text; write ${suggestion}, or a pattern if that very text is meant`;
    context.addIssue({ code: "custom", message });
  }
}

const valueSchema = z.union([z.string(), z.number(), z.boolean()], "expected text, a number, true or false");

/** What a value can be held to. It must keep every limit that is given. */
export const limitsShape = {
  min: z.number().optional().describe("At least this."),
  max: z.number().optional().describe("At most this."),
  above: z.number().optional().describe("More than this."),
  below: z.number().optional().describe("Less than this."),
  oneOf: z.array(valueSchema).min(1).superRefine(refuseComparison).optional(),
  pattern: patternSchema.optional().describe("A regular expression that the whole value must match."),
};
const limitsSchema = z.strictObject(limitsShape);
export type Limits = z.infer<typeof limitsSchema>;

export function checkLimits(
  { min, max, above, below, oneOf, pattern }: Limits,
  context: z.RefinementCtx,
): void {
  const refuse = (message: string) => context.addIssue({ code: "custom", message });
  if ([min, max, above, below, oneOf, pattern].every((limit) => limit === undefined))
    refuse("expected min, max, above, below, oneOf or pattern");
  const [least, most] = [min ?? -Infinity, max ?? Infinity];
  const [greaterThan, lessThan] = [above ?? -Infinity, below ?? Infinity];
  if (least > most) refuse("min is above max");
  else if (greaterThan >= Math.min(most, lessThan) || least >= lessThan)
    refuse("no number is within these limits");
}

/** What a field must hold: a value, one of several, or any within limits. */
export const wantedSchema = z
  .union(
    [valueSchema, z.array(valueSchema).min(1), limitsSchema.superRefine(checkLimits)],
    "expected a value, a list of values, or limits such as { above: 500 }, from min, max, above, below, oneOf and pattern",
  )
  .superRefine(refuseComparison);
export type Wanted = z.infer<typeof wantedSchema>;
