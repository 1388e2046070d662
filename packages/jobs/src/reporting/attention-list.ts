import {
  caseSchema,
  compareText,
  copyText,
  ERROR,
  findingSchema,
  UNCHECKED,
  verdictSchema,
} from "@casebook/core";
import { compareVerdicts, type JudgedFinding } from "@casebook/graders";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Graded } from "../grade-subject.ts";
import type { PanelFinding } from "../panel/panel.ts";

/** Most reasons and quotes come again and again, and this many of the latest are kept only once. */
const TEXTS_SHARED = 2000;

const entrySchema = z.object({
  case: z.string(),
  source: caseSchema.shape.source,
  scenario: z.string().optional().describe("The task of the scenario that the run played."),
  verdict: verdictSchema,
  reasons: z.array(z.string()),
  findings: z
    .array(findingSchema.extend({ verdict: verdictSchema }))
    .describe("Those that do not pass, gravest first."),
});
export const attentionSchema = z.array(entrySchema).describe("The runs that do not pass, gravest first.");
export type AttentionEntry = z.infer<typeof entrySchema>;

/** The runs that do not pass, or the gravest `limit` of them. */
export class AttentionList {
  readonly #isById: boolean;
  readonly #limit: number;
  readonly #texts = new LRUCache<string, string>({ max: TEXTS_SHARED });
  #entries: AttentionEntry[] = [];

  /** `order` is that of runs which are equally grave. */
  constructor(order: "as given" | "by id", limit = Number.POSITIVE_INFINITY) {
    this.#isById = order === "by id";
    this.#limit = limit;
  }

  add({ subject, verdict, reasons, findings }: Graded): void {
    if (verdict === "pass") return;
    const concerns = findings
      .filter((finding) => finding.verdict !== "pass")
      .sort(gravestFirst)
      .map((finding) => this.#compacted(finding));
    const scenario = subject.scenario && !subject.scenario.replays ? subject.task : undefined;
    this.#entries.push({
      case: subject.id,
      source: subject.source,
      scenario,
      verdict,
      reasons: reasons.map((reason) => this.#shared(reason)),
      findings: concerns,
    });
    if (this.#entries.length > 2 * this.#limit) this.#entries = this.list();
  }

  list(): AttentionEntry[] {
    const lead = ({ verdict, findings }: AttentionEntry) => ({ verdict, label: findings[0]?.label ?? ERROR });
    return this.#entries
      .sort(
        (left, right) =>
          gravestFirst(lead(left), lead(right)) || (this.#isById ? compareText(left.case, right.case) : 0),
      )
      .slice(0, this.#limit);
  }

  /** The same finding in less memory. With `--all`, a large job keeps a million of them. */
  #compacted(finding: PanelFinding & JudgedFinding): PanelFinding & JudgedFinding {
    const { check, item, text, label, reason, step, quote, score, presumed, grader, verdict } = finding;
    return {
      check,
      item,
      text: text && copyText(text),
      label,
      reason: reason && this.#shared(reason),
      step,
      quote: quote && this.#shared(quote),
      score,
      presumed,
      grader,
      verdict,
    };
  }

  #shared(text: string): string {
    const copy = this.#texts.get(text) ?? copyText(text);
    this.#texts.set(copy, copy);
    return copy;
  }
}

type Concern = Pick<JudgedFinding, "verdict" | "label">;

/** Under one verdict, what was found comes before what could not be told. */
function gravestFirst(left: Concern, right: Concern): number {
  const doubt = ({ label }: Concern) => [ERROR, UNCHECKED].indexOf(label);
  return compareVerdicts(right.verdict, left.verdict) || doubt(left) - doubt(right);
}
