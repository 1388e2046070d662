import { formatCount, listed, plural } from "@casebook/core/text";
import type { Candidate, Caveat, Comparison, Regression } from "../gate/comparison.ts";
import { formatDelta, formatPValue, formatShares } from "./figures.ts";

/** The verdict of the whole comparison, after the word for it. */
export function headline(comparison: Comparison): string {
  const { candidates, baseline, verdict } = comparison;
  const [only] = candidates;
  if (only !== undefined && candidates.length === 1) return candidateHeadline(only, comparison);
  const names = candidates.filter((candidate) => candidate.verdict === verdict).map(({ name }) => name);
  const some = `${names.length} of ${candidates.length} candidates ${names.length === 1 ? "is" : "are"} worse than ${baseline.name}`;
  if (verdict === "fail") return `${some}: ${listed(names, 3)}.`;
  if (verdict === "inconclusive")
    return [
      `${some}, though only the strict gate would fail: ${listed(names, 3)}.`,
      ...gapsOf(candidates),
    ].join(" ");
  return describePass(candidates, `${candidates.length} candidates against ${baseline.name}`);
}

export function candidateHeadline(candidate: Candidate, { baseline }: Comparison): string {
  const { name, verdict, regressions, inconclusive } = candidate;
  const places = (findings: readonly Regression[]) => listed(new Set(findings.map(placeOf)), 3);
  const worseIn = (findings: readonly Regression[]) =>
    `${name} is worse than ${baseline.name} in ${places(findings)}`;
  if (verdict === "fail" && regressions.every(({ rule }) => rule === "broken"))
    return `${name} breaks some of what ${baseline.name} got right in ${places(regressions)}.`;
  if (verdict === "fail")
    return `${worseIn(regressions)}${isBetterOverall(candidate) ? ", though better overall" : ""}.`;
  if (verdict === "inconclusive")
    return [`${worseIn(inconclusive)}, though only the strict gate would fail.`, ...gapsOf([candidate])].join(
      " ",
    );
  return describePass([candidate], `${name} against ${baseline.name}`);
}

/** Whether a figure over all origins would have hidden every regression. */
function isBetterOverall({ overall, regressions }: Candidate): boolean {
  const gains = overall.filter(({ before, after }) => after > before).map(({ check }) => check);
  return (
    regressions.every(({ check, pValue }) => pValue !== null && gains.includes(check)) &&
    overall.every(({ before, after }) => after >= before)
  );
}

/** A pass says what it did not cover, and claims no more than the gate saw. */
function describePass(candidates: readonly Candidate[], compared: string): string {
  const has = (wanted: Caveat["code"]) =>
    candidates.some(({ caveats }) => caveats.some(({ code }) => code === wanted));
  let claim = `No regression in ${compared}.`;
  if (has("nothing_gated")) claim = "Nothing was gated, so nothing could fail.";
  else if (has("small_worse")) claim = `No gated origin got worse in ${compared}.`;
  return [claim, ...gapsOf(candidates)].join(" ");
}

function gapsOf(candidates: readonly Candidate[]): string[] {
  return [...new Set(candidates.flatMap(({ caveats }) => caveats.flatMap(({ brief }) => brief ?? [])))];
}

export function describeGate({ settings, kind, baseline, candidates }: Comparison): string {
  const { gate, minCases, strictChecks, noBroken, gateBy } = settings;
  const parts = [
    gate === "strict" ? "Strict gate" : "Significant gate (Holm-adjusted at 0.05)",
    `on ${["origins", ...gateBy.map((tag) => `values of ${tag}`)].join(" and ")} with at least ${plural(minCases, kind === "agent" ? "task" : "case")}`,
  ];
  const extras = [
    ...(gate === "significant" && strictChecks.length > 0 ? [`strict on ${listed(strictChecks)}`] : []),
    ...(noBroken ? ["nothing may break"] : []),
  ];
  const others = new Set(
    candidates.flatMap(({ grader }) => (grader && grader !== baseline.grader ? grader : [])),
  );
  const graders =
    baseline.grader && others.size > 0 ? ` Grader: ${baseline.grader} → ${listed(others, 3)}.` : "";
  return `${[parts.join(" "), ...extras].join("; ")}.${graders}`;
}

function placeOf({ origin, check }: Regression): string {
  return `${origin} ${check}`;
}

/** What got worse and where, then by how much and whether it could be noise. */
export function describeRegression(regression: Regression, { kind }: Pick<Comparison, "kind">) {
  return { what: `${placeOf(regression)}: ${whatFell(regression, kind)}`, evidence: evidenceOf(regression) };
}

function whatFell(
  { rule, label, view, side, items, broken, ids = [] }: Regression,
  kind: Comparison["kind"],
): string {
  const unit = kind === "agent" ? "task" : "item";
  const named = `${items > ids.length ? "such as " : ""}${listed(ids)}`;
  switch (rule) {
    case "right":
      return label === undefined ? "fewer runs are right" : `fewer are right among items labelled ${label}`;
    case "view":
      return side === "yes"
        ? `more misses on the ${view} view`
        : `fewer are rightly cleared on the ${view} view`;
    case "faults":
      return "more runs have a fault";
    case "item":
      return `${plural(items, unit)} got worse over repeated trials (${named})`;
    case "lost_trials":
      return `runs are missing for ${plural(items, unit)} (${named})`;
    case "errors":
      return "more errors";
    case "missing":
      return `${plural(items, unit)} missing`;
    case "broken":
      return `${plural(broken, unit)} broken`;
  }
}

function evidenceOf(regression: Regression): string {
  const { rule, items, before, after, delta, broken, fixed, pValue, adjustedPValue, couldBeNoise } =
    regression;
  if (rule === "lost_trials")
    return "The baseline ran every task equally often, and the candidate has fewer runs of these. That fails either gate.";
  if (pValue === null) return "In the baseline, with no trial in the candidate. That fails either gate.";
  const counts = `${formatShares(before)} → ${formatShares(after)} of ${formatCount(items)}`;
  const { changedCases } = regression;
  const within = changedCases < broken + fixed ? `, in ${plural(changedCases, "case")}` : "";
  const adjusted = adjustedPValue === null ? "" : ` (adjusted ${formatPValue(adjustedPValue)})`;
  return [
    `${rule === "errors" || rule === "faults" ? `Free of ${rule}` : "Right"}: ${counts}, ${formatDelta(delta, " points")}.`,
    `${formatCount(broken)} broken, ${formatCount(fixed)} fixed${within}.`,
    rule === "broken"
      ? `For a net loss ${formatPValue(pValue)}, but nothing may break.`
      : `${couldBeNoise ? "Could be noise" : "Unlikely to be noise"}: ${formatPValue(pValue)}${adjusted}.`,
  ].join(" ");
}

export const CAVEATS = "What the gate could not have caught";

/** What the gate could not have caught, each said once however many candidates it holds for. */
export function describeCaveats({ candidates }: Comparison): string[] {
  return [...new Set(candidates.flatMap(({ caveats }) => caveats.map(({ message }) => message)))];
}

export function describeUnpublishable({ baseline, candidates }: Comparison): string[] {
  const arms = [baseline, ...candidates].map(({ name, unpublishable }) => ({
    name,
    why: unpublishable.join("; "),
  }));
  const withReasons = arms.filter(({ why }) => why !== "");
  const [first] = withReasons;
  if (first !== undefined && arms.every(({ why }) => why === first.why))
    return [`Each report: ${first.why}.`];
  return withReasons.map(({ name, why }) => `${name}: ${why}.`);
}

export function describeAxes({ axes }: Comparison): string {
  const parts = Object.entries(axes ?? {})
    .filter(([, checks]) => checks.length > 0)
    .map(([axis, checks]) => `${axis} is the share of runs right on ${checks.join(" and ")}`);
  return `Over the baseline's tasks, ${parts.join("; ")}.`;
}
