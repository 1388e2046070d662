import type { Finding } from "@casebook/core";
import type { BenchResult, GradeResult } from "@casebook/jobs";

export const WITHHELD =
  "This workspace is private, so reasons, quotes and errors are printed only at a terminal.";

/** A result of `grade` that is fit for a log: what was found and where, and no word that could quote a run. */
export function withoutRunText(result: GradeResult): GradeResult {
  const attention = result.attention.map((entry) => ({
    ...entry,
    scenario: undefined,
    findings: entry.findings.map(withoutWords),
  }));
  return { ...result, attention, errors: withoutReasons(result.errors) };
}

/** The same for `bench`. Its output is fit to commit, so it names no case with an error either. */
export function withoutRunTextOrNotes(result: BenchResult): BenchResult {
  const wrong = result.wrong?.map((each) => ({ ...withoutWords(each), why: undefined, notes: [] }));
  return { ...result, wrong, errors: [] };
}

function withoutWords<Found extends Pick<Finding, "reason" | "quote" | "text">>(finding: Found): Found {
  return { ...finding, reason: undefined, quote: undefined, text: undefined };
}

function withoutReasons(errors: GradeResult["errors"]): GradeResult["errors"] {
  return errors.map((kind) => ({ ...kind, reason: "(printed only at a terminal)" }));
}
