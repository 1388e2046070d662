import {
  type AskedItem,
  type Check,
  type Finding,
  foldName,
  type Run,
  readItemName,
  UNCHECKED,
} from "@casebook/core";
import { z } from "zod";
import type { JudgeEvidence } from "./evidence.ts";
import { gapUnder } from "./gap-under.ts";
import { labelNeedingQuote } from "./write-question.ts";

/** Models write fields in this order, so the reasoning comes before the label. */
const verdictSchema = z.object({
  item: z.string(),
  reasoning: z.string(),
  quotes: z.array(z.string()),
  label: z.string(),
});
type JudgeVerdict = z.infer<typeof verdictSchema>;

/** The same for every check, because a schema that differed would void a provider's cache of the evidence. */
export const verdictsSchema = z.object({ verdicts: z.array(verdictSchema) });

/** Small models make up items and labels, and go on adding verdicts, unless the schema forbids it. */
export function exactVerdictsSchema({ check, items }: JudgeQuestion): z.ZodType {
  const verdict = verdictSchema.extend({
    item: z.enum(items.map(({ item }) => item)),
    label: z.enum([...check.labels, UNCHECKED]),
  });
  return z.object({ verdicts: z.array(verdict).length(items.length) });
}

export interface JudgeQuestion {
  readonly run: Run;
  readonly check: Check;
  readonly items: readonly AskedItem[];
  readonly evidence: JudgeEvidence;
}

/** A finding for each item of the question, or why the model's text cannot be used at all. */
export function readVerdicts(
  text: string,
  question: JudgeQuestion,
): { answer: Finding[] } | { malformed: string } {
  const { check, items } = question;
  const parsed = verdictsSchema.safeParse(parseFenced(text));
  if (!parsed.success) return { malformed: "it is not the JSON object that was asked for" };

  const verdicts = new Map<string, JudgeVerdict>();
  for (const verdict of parsed.data.verdicts) {
    const [item, label] = [readItemName(verdict.item), foldName(verdict.label)];
    // A verdict on an item that was not asked suggests that the others are misnumbered too.
    if (!items.some((asked) => asked.item === item))
      return { malformed: "it judges an item that was not asked" };
    if (![...check.labels, UNCHECKED].includes(label))
      return { malformed: `it has a label that ${check.name} lacks` };
    const earlier = verdicts.get(item);
    if (earlier !== undefined && earlier.label !== label) return { malformed: `it gives ${item} two labels` };
    verdicts.set(item, { ...verdict, item, label });
  }
  if (verdicts.size === 0) return { malformed: "it has no verdict" };
  return {
    answer: items.map(({ item }) => ({
      check: check.name,
      item,
      ...checkAgainstEvidence(verdicts.get(item), question),
    })),
  };
}

function checkAgainstEvidence(
  verdict: JudgeVerdict | undefined,
  question: JudgeQuestion,
): Omit<Finding, "check" | "item"> {
  const { check, evidence } = question;
  if (verdict === undefined) return { label: UNCHECKED, reason: "The model gave it no verdict." };
  const { label, reasoning } = verdict;
  const quotes = verdict.quotes.filter((quote) => quote.trim() !== "");
  const sources = quotes.map((quote) => evidence.find(quote));
  if (sources.includes(undefined)) {
    return { label: UNCHECKED, reason: `The model said ${label}, on a quote that is not in the evidence.` };
  }
  if (quotes.length === 0 && label === labelNeedingQuote(check.name)) {
    return { label: UNCHECKED, reason: `The model said ${label}, and quoted no evidence.` };
  }
  const gap = gapUnder({ item: verdict.item, label, isQuoted: quotes.length > 0 }, question);
  if (gap !== undefined) {
    return {
      label: UNCHECKED,
      reason: `The model said ${label}, without all of the run. ${gap.description}`,
      step: gap.step,
    };
  }
  const { step, source } = sources[0] ?? {};
  const reason = source === undefined ? reasoning : `${reasoning} The quote is from ${source}.`;
  return { label, reason, step, quote: quotes[0] };
}

/** Servers that do not enforce the schema often let the model put its JSON in a code fence. */
function parseFenced(text: string): unknown {
  try {
    return JSON.parse(text.trim().replace(/^```(?:json)?(.*)```$/s, "$1"));
  } catch {
    return undefined;
  }
}
