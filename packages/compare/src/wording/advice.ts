import { UNCHECKED } from "@casebook/core";
import { listed, plural } from "@casebook/core/text";
import type { Candidate, Comparison } from "../gate/comparison.ts";

/** The checks that the rules leave to a judge once a call has failed. */
const LEFT_TO_A_JUDGE = ["tool_use", "recovery"];

/** What to do about a verdict that is likely to surprise. */
export function describeAdvice(comparison: Comparison): string[] {
  const advice = comparison.candidates.flatMap((candidate) =>
    candidate.verdict === "fail"
      ? [aboutUnchecked(candidate, comparison)]
      : [aboutSmallOrigins(candidate), aboutOffsets(candidate, comparison)],
  );
  return [...new Set(advice.filter((sentence) => sentence !== undefined))];
}

function aboutSmallOrigins({ caveats }: Candidate): string | undefined {
  const isUngated = caveats.some(({ code }) => code === "nothing_gated" || code === "small_worse");
  return isUngated ? "To gate every origin, however small, add --min-cases 1." : undefined;
}

function aboutOffsets({ rows, verdict }: Candidate, { kind }: Comparison): string | undefined {
  const broken = rows.reduce((sum, row) => sum + (row.status === "passed" ? row.broken : 0), 0);
  if (verdict !== "pass" || broken === 0) return undefined;
  const what = plural(broken, kind === "agent" ? "result" : "item");
  return `${what} broke, and others that were fixed made up for it. To fail on any that breaks, add --no-broken.`;
}

function aboutUnchecked({ regressions, flips }: Candidate, { kind }: Comparison): string | undefined {
  const checks = LEFT_TO_A_JUDGE.filter((check) => {
    const losses = flips.filter((flip) => flip.check === check && flip.change !== "fixed");
    const isUnchecked = ({ change, after }: Candidate["flips"][number]) =>
      change === "broken" && after.answers.every(({ answer }) => answer === UNCHECKED);
    const hasRegressed = regressions.some((found) => found.check === check && found.rule === "right");
    return hasRegressed && losses.every(isUnchecked);
  });
  if (kind !== "agent" || checks.length === 0) return undefined;
  const options = checks.map((check) => `--skip-check ${check}`).join(" ");
  return `What broke on ${listed(checks)} is unchecked, and no known fault: after a failed or denied call, that takes a judge. Grade both versions again with one, or with ${options}.`;
}
