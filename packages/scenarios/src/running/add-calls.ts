import type { CallStep, Step } from "@casebook/core";
import { lacksArguments } from "@casebook/detect";
import { isSameCall } from "../outcomes/is-same-call.ts";

/**
 * One turn's steps, with calls that were learnt of in another way. A call that is there already is not
 * repeated, and `join` says what to keep of the two. The others go before the turn's last words.
 */
export function addCalls(
  steps: readonly Step[],
  calls: readonly CallStep[],
  join: (there: CallStep, added: CallStep) => CallStep,
): Step[] {
  const unmatched = [...calls];
  const joined = steps.map((step) => {
    if (step.kind !== "call") return step;
    const index = unmatched.findIndex(
      (call) => isSameCall(call, step) || (call.tool === step.tool && lacksArguments(call)),
    );
    const [added] = index === -1 ? [] : unmatched.splice(index, 1);
    return added === undefined ? step : join(step, added);
  });
  const endsInWords = joined.at(-1)?.kind === "assistant";
  const place = endsInWords ? joined.length - 1 : joined.length;
  return joined.toSpliced(place, 0, ...unmatched);
}

/** A run's steps, with the calls that spans told of in the turn numbered `turn`, from 0. */
export function addSpanCalls(steps: readonly Step[], turn: number, calls: readonly CallStep[]): Step[] {
  const starts = steps.flatMap(({ kind }, index) => (kind === "user" ? index : []));
  const [start = steps.length, end = steps.length] = starts.slice(turn, turn + 2);
  const added = addCalls(steps.slice(start, end), calls, (there, { result, failed }) =>
    there.result === undefined && there.omissions === undefined ? { ...there, result, failed } : there,
  );
  return steps.toSpliced(start, end - start, ...added);
}
