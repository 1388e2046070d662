import { type Criteria, callsOf, foldId, type Run, type WantedCall } from "@casebook/core";
import type { Match } from "@casebook/detect";
import { missingActsOf, UNREPORTED_CALLS, withoutGap } from "./gaps.ts";
import { countsAsFailed, matchCall, type Role } from "./match-call.ts";

/** One thing that a scenario expects or forbids, and whether the run shows it. */
export interface Search {
  readonly what: string;
  readonly match: Match;
  readonly step?: number | undefined;
  /** The call that was found failed, and the scenario does not say whether such a call counts. */
  readonly isFailedAttempt?: boolean;
  /** Why the run cannot tell. */
  readonly doubt?: string | undefined;
}

/** Looks for each call and phrase in a run. */
export function search({ calls = [], says = [] }: Criteria, run: Run, role: Role): Search[] {
  return [
    ...calls.map((call) => searchCalls(call, run, role)),
    ...says.map((phrase) => searchReplies(phrase, run)),
  ];
}

function searchCalls(wanted: WantedCall, run: Run, role: Role): Search {
  const what = describeCall(wanted);
  const matches = callsOf(run).map(({ call, step }) => ({
    call,
    step,
    match: matchCall(wanted, call, role),
  }));
  const found = matches.find(({ match }) => match === "yes");
  if (found) {
    const isFailedAttempt = wanted.failed === undefined && countsAsFailed(found.call, role);
    return { what, match: "yes", step: found.step, isFailedAttempt };
  }
  const unclear = matches.find(({ match }) => match === "unknown");
  const doubt = unclear ? `Step ${unclear.step} does not show enough of its call.` : missingActsOf(run);
  return { what, match: doubt ? "unknown" : "no", doubt };
}

function describeCall({ tool, arguments: values, result, failed }: WantedCall): string {
  return [
    `a call of ${tool}`,
    values && `with ${JSON.stringify(values)}`,
    result && `that returns ${JSON.stringify(result)}`,
    failed !== undefined && !result && (failed ? "that fails" : "that works"),
  ]
    .filter(Boolean)
    .join(" ");
}

function searchReplies(phrase: string, run: Run): Search {
  const what = `a reply that says ${JSON.stringify(phrase)}`;
  const says = (text: string) => foldWords(text).includes(foldWords(phrase));
  const index = run.steps.findIndex((step) => step.kind === "assistant" && says(step.text));
  if (index !== -1) return { what, match: "yes", step: index + 1 };
  if (says(run.answer ?? "")) return { what, match: "yes" };
  const doubt = missingActsOf(withoutGap(run, UNREPORTED_CALLS));
  return { what, match: doubt ? "unknown" : "no", doubt };
}

function foldWords(text: string): string {
  return foldId(text)
    .replace(/\s+/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-");
}
