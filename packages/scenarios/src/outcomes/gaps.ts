import { describeGaps, type Omission, type Run } from "@casebook/core";
import { describeMissingActs } from "@casebook/detect";

export const UNREPORTED_CALLS: Omission = {
  what: "the agent's tool calls",
  reason: "the target reported none, in its replies, through callTool or in complete spans",
};

export const NO_ANSWER: Omission = {
  what: "what the tool would have returned",
  reason: "neither a replayed case nor the scenario's tools hold it",
};

export const NO_USER: Omission = { what: "the later turns", reason: "the model that plays the user failed" };

export function hasGap(holder: Pick<Run, "omissions">, gap: Omission): boolean {
  return holder.omissions?.some(({ what }) => what === gap.what) ?? false;
}

export function withoutGap(run: Run, gap: Omission): Run {
  const omissions = run.omissions?.filter(({ what }) => what !== gap.what);
  return { ...run, omissions: omissions?.length ? omissions : undefined };
}

/** The step, from 1, of the first call that nothing could answer. */
export function divergenceOf({ steps }: Run): number | undefined {
  const index = steps.findIndex((step) => hasGap(step, NO_ANSWER));
  return index === -1 ? undefined : index + 1;
}

/** Why the run may lack calls or replies of the agent's, if it may. */
export function missingActsOf(run: Run): string | undefined {
  return (
    describeGaps({ steps: [], omissions: run.omissions })[0] ??
    run.steps.map(describeMissingActs).find(Boolean)
  );
}
