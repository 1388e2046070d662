import type { Run } from "@casebook/core";
import { readOutcome } from "@casebook/detect";

/** A reader passes on the source's own error flags. One rule then says, for every format, which calls failed. */
export function withOutcomes(run: Run): Run {
  const steps = run.steps.map((step) => {
    if ("text" in step) return step;
    const failed = readOutcome(step);
    return failed === step.failed ? step : Object.assign({}, step, { failed });
  });
  return Object.assign({}, run, { steps });
}
