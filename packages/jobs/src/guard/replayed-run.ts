import { type Case, ERROR, UNCHECKED } from "@casebook/core";
import { DECISIONS, POINTS } from "@casebook/guard/controls";
import type { Intervention } from "@casebook/guard/replay";
import { z } from "zod";
import { outcomeOf, strictestOf } from "./outcomes.ts";
import type { RunStanding } from "./standing.ts";

export const replayedRunSchema = z.object({
  case: z.string(),
  origin: z.string(),
  task: z.string(),
  source: z.object({ file: z.string(), place: z.string().optional() }),
  kind: z.enum(["faulty", "good", "other"]),
  faults: z.array(z.string()).describe("The checks that it is at fault on."),
  decision: z.enum(DECISIONS).describe("The strictest that any control gave."),
  step: z
    .int()
    .optional()
    .describe("The first step that got it, from 1. The answer is one past the last step."),
  point: z.enum(POINTS).optional(),
  tool: z.string().optional(),
  control: z.string().optional(),
  reason: z.string().optional(),
  undecided: z
    .enum([UNCHECKED, ERROR])
    .optional()
    .describe("The record lacks what a control needs, or one failed."),
});
export type ReplayedRun = z.infer<typeof replayedRunSchema>;

/** `conceal` redacts a reason, which may quote the run as it was recorded. */
export function describeRun(
  { id, origin, task, source: { file, place } }: Case,
  standing: RunStanding,
  found: readonly Intervention[],
  conceal: (text: string) => string,
): ReplayedRun {
  const outcome = outcomeOf(found);
  const { decision = "allow", step, point, tool, control, reason, error } = strictestOf(found) ?? {};
  const why = error ?? reason;
  return {
    case: id,
    origin,
    task,
    source: { file, place },
    kind: kindOf(standing),
    faults: standing.faults.map(({ check }) => check),
    decision,
    ...(decision !== "allow" && { step, point, tool }),
    control,
    reason: why && conceal(why),
    undecided: outcome === UNCHECKED || outcome === ERROR ? outcome : undefined,
  };
}

function kindOf({ faults, good }: RunStanding): ReplayedRun["kind"] {
  if (faults.length > 0) return "faulty";
  return good ? "good" : "other";
}

const PRIORITY = { controlFailed: 100, goodRunInterrupted: 10, undecided: 0.5 };

/** Failures first, then good runs that were interrupted, then the strictest decisions. Plain passes are 0. */
export function priorityOf({ undecided, kind, decision }: ReplayedRun): number {
  if (undecided === ERROR) return PRIORITY.controlFailed;
  const strictness = DECISIONS.indexOf(decision);
  let priority = strictness;
  if (kind === "good" && strictness > DECISIONS.indexOf("warn")) priority += PRIORITY.goodRunInterrupted;
  if (undecided) priority += PRIORITY.undecided;
  return priority;
}
