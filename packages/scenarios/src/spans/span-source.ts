import type { LiveSpan } from "@casebook/core";
import { TurnSpans } from "./turn-spans.ts";

/** A date in nanoseconds is too long for a number, so a span that began with its turn can seem earlier. */
const ROUNDING_MS = 0.01;

/** The spans of one process. It has one turn at a time, so a span belongs to the turn in which it started. */
export class SpanSource {
  /** The process has held several conversations at once, so its spans are nobody's. */
  isMixed = false;
  onSpans: (() => void) | undefined;
  readonly #turns: TurnSpans[] = [];
  readonly #hasSpans: () => boolean;

  /** `hasSpans` says whether any copy of the target has sent one. */
  constructor(hasSpans: () => boolean) {
    this.#hasSpans = hasSpans;
  }

  get latest(): TurnSpans | undefined {
    return this.#turns.at(-1);
  }

  /** `mayBeLate` when nothing makes the process send its spans before it replies. */
  watch({ mayBeLate = false } = {}): TurnSpans {
    const unsure = mayBeLate && this.#turns.length === 0 ? "perhaps" : "no";
    const turn = new TurnSpans(() => (this.#hasSpans() ? "yes" : unsure));
    this.#turns.push(turn);
    return turn;
  }

  /** Takes over a turn that another process did not finish. */
  adopt(turn: TurnSpans | undefined): void {
    if (turn !== undefined) this.#turns.push(turn);
  }

  add(spans: readonly LiveSpan[]): void {
    this.onSpans?.();
    if (this.isMixed) return;
    for (const span of spans) {
      const turn =
        this.#turns.findLast(({ startMs }) => startMs <= span.startMs + ROUNDING_MS) ?? this.latest;
      turn?.add(span);
    }
  }
}
