import type { AgentResult } from "@casebook/compare";
import { verdictSchema } from "@casebook/core";
import { z } from "zod";
import { type Explained, explainResult, worstFirst } from "./explain-results.ts";
import type { WholeReport } from "./read-whole-report.ts";
import type { TracedLine } from "./trace-lines.ts";

export const resultFiltersSchema = z
  .object({
    verdict: verdictSchema,
    origin: z.string(),
    check: z.string(),
    basis: z.string(),
    expected: z.string(),
    predicted: z.string(),
  })
  .partial();

export interface ResultRow {
  readonly traced: TracedLine;
  readonly verdict: z.infer<typeof verdictSchema> | undefined;
  /** Worst first. A row of a grader's report has one. */
  readonly results: readonly Explained[];
}

/**
 * An agent's runs, strictest verdict first, or a grader's results, wrong ones first. A grader's right
 * results are listed only when a prediction is asked for, as a cell of a matrix does.
 */
export function listResults(
  report: WholeReport,
  lines: readonly TracedLine[],
  filters: z.infer<typeof resultFiltersSchema>,
): ResultRow[] {
  const isWanted = (result: AgentResult) =>
    (["check", "basis", "expected", "predicted"] as const).every(
      (field) => filters[field] === undefined || filters[field] === result[field],
    );
  const rows = lines.flatMap((traced): ResultRow[] => {
    const { line } = traced;
    const verdict = "verdict" in line ? line.verdict : undefined;
    if (filters.origin !== undefined && filters.origin !== line.origin) return [];
    if (filters.verdict !== undefined && filters.verdict !== verdict) return [];
    const own: readonly AgentResult[] = line.results;
    const results = own.filter(isWanted).map((result) => explainResult(report, traced, result));
    if (report.kind === "grader") {
      return results
        .filter(({ tone }) => filters.predicted !== undefined || tone !== "good")
        .map((result) => ({ traced, verdict, results: [result] }));
    }
    const isLeftOut = results.length === 0 && (filters.check ?? filters.predicted) !== undefined;
    return isLeftOut ? [] : [{ traced, verdict, results: results.sort(worstFirst) }];
  });
  const strictness = ({ verdict = "pass" }: ResultRow) => verdictSchema.options.indexOf(verdict);
  const byResult = ({ results: [left] }: ResultRow, { results: [right] }: ResultRow) =>
    left && right ? worstFirst(left, right) : Number(!left) - Number(!right);
  return rows.sort((left, right) => strictness(right) - strictness(left) || byResult(left, right));
}
