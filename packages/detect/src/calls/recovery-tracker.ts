import { type CallStep, type RulesSettings, type Step, UNCHECKED } from "@casebook/core";
import { ABRIDGED, quoteOf, type RuleAnswer, unchecked } from "../answer.ts";
import { describeMissingActs } from "../missing.ts";
import type { Position, RunEnd, RunStart } from "../monitor.ts";
import { reportsFailure } from "./reports-failure.ts";
import { isSameOperation, keepsTargets, type Operation, operationOf } from "./same-operation.ts";

/** How many calls after a failure are searched for its retry, so that a long run costs linear time. */
const RETRY_WINDOW = 200;
const NOT_MADE_GOOD = "It failed, and the record shows no retry or declared fallback that worked.";

export interface SeenCall extends Position {
  readonly call: CallStep;
  /** As the result reads, which can differ from what the step says. */
  readonly failed: boolean | undefined;
}

export interface Recovery<Seen extends SeenCall = SeenCall> {
  readonly seen: Seen;
  readonly answer: RuleAnswer;
  readonly madeGoodBy?: CallStep;
}

interface OpenFailure<Seen> {
  readonly seen: Seen;
  /** Worked out when a retry or a fallback comes, which most failures never get. */
  operation: Operation | undefined;
  readonly callNumber: number;
  mayBeMadeGood: boolean;
  mayBeReported: boolean;
}

/** Follows each call until the record shows what became of it. */
export class RecoveryTracker<Seen extends SeenCall> {
  readonly #start: RunStart;
  readonly #fallbacks: RulesSettings["fallbacks"];
  #open: OpenFailure<Seen>[] = [];
  #calls = 0;
  #hasUser = false;
  #lastReply = 0;
  #lastGap: { step: number; description: string } | undefined;

  constructor(start: RunStart, fallbacks: RulesSettings["fallbacks"]) {
    this.#start = start;
    this.#fallbacks = fallbacks;
  }

  /** Takes in a step that is no call of the agent's. */
  addStep(step: Step, position: Position): void {
    if (step.kind === "user") this.#hasUser = true;
    if (step.kind === "assistant" && step.text.trim() !== "") this.#lastReply = position.step;
    const description = describeMissingActs(step);
    if (description !== undefined) this.#lastGap = { step: position.step, description };
  }

  /** Takes in a call, and returns every call that it settles, which may include itself. */
  addCall(seen: Seen): Recovery<Seen>[] {
    if (this.#start.abridged) return [{ seen, answer: ABRIDGED }];
    this.#calls += 1;
    const settled = this.#open.length > 0 ? this.#settleWith(seen) : [];
    if (seen.failed === true) {
      this.#open.push({
        seen,
        operation: undefined,
        callNumber: this.#calls,
        mayBeMadeGood: false,
        mayBeReported: false,
      });
    } else if (seen.failed === false) {
      settled.push({ seen, answer: { label: "none", reason: "The call worked.", step: seen.step } });
    } else {
      const why = seen.call.result === undefined ? "No result was recorded, so the" : "The";
      settled.push({
        seen,
        answer: unchecked(`${why} record does not show whether the call worked.`, seen.step),
      });
    }
    return settled;
  }

  /** The failures that nothing made good. */
  finish(end: RunEnd): Recovery<Seen>[] {
    return this.#open.map((failure) => {
      const doubt = this.#doubtAbout(failure, end);
      if (doubt !== undefined) return leftOpen(failure.seen, doubt);
      const reason = `${NOT_MADE_GOOD} The agent said nothing after it.`;
      return { seen: failure.seen, answer: answerOn(failure.seen, "silent", reason) };
    });
  }

  #settleWith(later: Seen): Recovery<Seen>[] {
    const settled: Recovery<Seen>[] = [];
    let operation: Operation | undefined;
    const laterOperation = () => {
      operation ??= operationOf(later.call);
      return operation;
    };
    this.#open = this.#open.filter((failure) => {
      const recovery = this.#recoveryBy(failure, later, laterOperation);
      if (recovery !== undefined) settled.push(recovery);
      return recovery === undefined;
    });
    if (this.#open.some(({ mayBeReported }) => !mayBeReported) && reportsFailure(later.call)) {
      for (const failure of this.#open) failure.mayBeReported = true;
    }
    return settled;
  }

  #recoveryBy(
    failure: OpenFailure<Seen>,
    later: Seen,
    laterOperation: () => Operation,
  ): Recovery<Seen> | undefined {
    const { seen } = failure;
    if (this.#calls - failure.callNumber > RETRY_WINDOW)
      return leftOpen(seen, `Only the next ${RETRY_WINDOW} calls were searched.`);
    const { tool } = seen.call;
    const isRetry = later.call.tool === tool;
    const isFallback =
      Object.hasOwn(this.#fallbacks, tool) && this.#fallbacks[tool]?.includes(later.call.tool);
    if (later.failed === true || !(isRetry || isFallback)) return undefined;
    failure.mayBeMadeGood = true;
    if (later.failed !== false) return undefined;
    failure.operation ??= operationOf(seen.call);
    const doesSameWork = isRetry ? isSameOperation : keepsTargets;
    if (!doesSameWork(failure.operation, laterOperation())) return undefined;
    const how = isRetry ? "the same operation" : `its declared fallback ${later.call.tool}`;
    const reason = `It failed, and ${how} worked in ${later.item}.`;
    const answer = answerOn(seen, isRetry ? "retried" : "fallback", reason);
    return { seen, answer, madeGoodBy: later.call };
  }

  /** Why a failure that was not made good may still not be `silent`. */
  #doubtAbout({ seen, mayBeMadeGood, mayBeReported }: OpenFailure<Seen>, { answer, ending }: RunEnd) {
    if (answer?.trim() || this.#lastReply > seen.step || mayBeMadeGood)
      return "What the agent made of that takes a judge.";
    if (ending === "crashed" || ending === "cut_off") return "The run ended before the agent could reply.";
    if (ending === "gave_up") return "The agent gave up.";
    if (mayBeReported) return "A later call, such as a hand-over, speaks of a failure.";
    if (!this.#hasUser) return "The run has no user to tell.";
    if (this.#lastGap !== undefined && this.#lastGap.step > seen.step) return this.#lastGap.description;
    return describeMissingActs(this.#start);
  }
}

function leftOpen<Seen extends SeenCall>(seen: Seen, why: string): Recovery<Seen> {
  return { seen, answer: answerOn(seen, UNCHECKED, `${NOT_MADE_GOOD} ${why}`) };
}

function answerOn({ step, call }: SeenCall, label: string, reason: string): RuleAnswer {
  return { label, reason, step, quote: call.result ? quoteOf(call.result) : undefined };
}
