import { caseSchema, ERROR, findingSchema, UNCHECKED, verdictSchema } from "@casebook/core";
import { compareVerdicts, type JudgedFinding } from "@casebook/graders";
import { z } from "zod";
import type { Graded } from "../grade-subject.ts";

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
  readonly #limit: number;
  #entries: AttentionEntry[] = [];

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.#limit = limit;
  }

  add({ subject, verdict, reasons, findings }: Graded): void {
    if (verdict === "pass") return;
    const concerns = findings.filter((finding) => finding.verdict !== "pass").sort(gravestFirst);
    const scenario = subject.scenario && !subject.scenario.replays ? subject.task : undefined;
    this.#entries.push({
      case: subject.id,
      source: subject.source,
      scenario,
      verdict,
      reasons,
      findings: concerns,
    });
    if (this.#entries.length > 2 * this.#limit) this.#entries = this.list();
  }

  list(): AttentionEntry[] {
    const lead = ({ verdict, findings }: AttentionEntry) => ({ verdict, label: findings[0]?.label ?? ERROR });
    return this.#entries.sort((left, right) => gravestFirst(lead(left), lead(right))).slice(0, this.#limit);
  }
}

type Concern = Pick<JudgedFinding, "verdict" | "label">;

/** Under one verdict, what was found comes before what could not be told. */
function gravestFirst(left: Concern, right: Concern): number {
  const doubt = ({ label }: Concern) => [ERROR, UNCHECKED].indexOf(label);
  return compareVerdicts(right.verdict, left.verdict) || doubt(left) - doubt(right);
}
