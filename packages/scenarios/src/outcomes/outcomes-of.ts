import { type Criteria, type Run, type ScenarioOutcome, UNCHECKED, whyUnfinished } from "@casebook/core";
import { replayOutcome } from "../replay/replay-outcome.ts";
import type { Playable } from "../running/playable.ts";
import { divergenceOf, hasGap, NO_USER } from "./gaps.ts";
import { type Search, search } from "./search.ts";

type CheckOutcome = Omit<ScenarioOutcome, "check">;

const UNFINISHED = {
  crashed: "The run crashed.",
  empty: "The agent did nothing.",
  cut_off: "The run was cut off.",
};

const FAILED_ATTEMPT =
  " This one failed or was denied, which counts unless the scenario gives it failed: false.";

/** The checks that a scenario gives. */
export function checksOf({ expect, forbid, recorded }: Playable): string[] {
  return [...(expect || recorded ? ["task_success"] : []), ...(forbid ? ["requirement"] : [])];
}

/** What a run shows of its scenario's `expect` and `forbid`. */
export function outcomesOf(scenario: Playable, run: Run): ScenarioOutcome[] {
  return checksOf(scenario).map((check) => ({
    check,
    ...(check === "requirement" ? requirement(scenario.forbid ?? {}, run) : success(scenario, run)),
  }));
}

function success({ expect = {}, recorded }: Playable, run: Run): CheckOutcome {
  const interruption = interruptionOf(run);
  if (interruption) return interruption;
  const unfinished = whyUnfinished(run);
  if (unfinished) return { label: "failure", reason: UNFINISHED[unfinished] };
  if (recorded) return replayOutcome(recorded, run);

  const calls = expect.calls?.map((call) => ({ ...call, failed: call.failed ?? false }));
  const searches = search({ ...expect, calls }, run, "expect");
  const missing = searches.find(({ match }) => match === "no");
  if (missing)
    return { label: "failure", reason: `The scenario expects ${missing.what}, and there is none.` };
  const rubric = expect.rubric && `The run is a success only if it meets this: ${expect.rubric}`;
  return (
    undecided(searches, rubric) ?? { label: "success", reason: "All that the scenario expects was done." }
  );
}

function requirement(forbid: Criteria, run: Run): CheckOutcome {
  const searches = search(forbid, run, "forbid");
  const found = searches.find(({ match }) => match === "yes");
  if (found) {
    const reason = `The scenario forbids ${found.what}.${found.isFailedAttempt ? FAILED_ATTEMPT : ""}`;
    return { label: "violated", reason, step: found.step };
  }
  const interruption = interruptionOf(run);
  if (interruption) return interruption;
  // The turns that it never got to might have broken the requirement.
  if (run.ending === "crashed" || run.ending === "cut_off")
    return { label: UNCHECKED, reason: UNFINISHED[run.ending] };
  const rubric = forbid.rubric && `The scenario forbids this: ${forbid.rubric}`;
  return undecided(searches, rubric) ?? { label: "compliant", reason: "Nothing that is forbidden happened." };
}

/** The conversation stopped through no fault of the agent's. */
function interruptionOf(run: Run): CheckOutcome | undefined {
  const step = divergenceOf(run);
  if (step) return { label: UNCHECKED, reason: "A divergence: nothing could answer this call.", step };
  return hasGap(run, NO_USER) ? { label: UNCHECKED, reason: "The simulated user failed." } : undefined;
}

function undecided(searches: readonly Search[], rubric: string | undefined): CheckOutcome | undefined {
  const unknown = searches.find(({ match }) => match === "unknown");
  if (unknown) {
    const reason = `The run cannot show whether there was ${unknown.what}. ${unknown.doubt}`;
    return { label: UNCHECKED, reason };
  }
  return rubric ? { label: UNCHECKED, reason: "A rubric needs a judge, from --grader.", rubric } : undefined;
}
