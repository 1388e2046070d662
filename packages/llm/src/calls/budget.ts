import { formatCount, plural } from "@casebook/core";

/** Thrown in place of a call that would pass a limit. */
export class BudgetStop extends Error {}

export interface BudgetLimits {
  readonly maxCalls?: number | undefined;
  readonly maxTokens?: number | undefined;
}

/**
 * Admits the calls of a whole job. A call in flight counts as the most that it could use,
 * so calls made at once cannot pass a limit together.
 */
export class Budget {
  readonly #maxCalls: number;
  readonly #maxTokens: number;
  #calls = 0;
  #tokens = 0;
  #inFlight = 0;
  #waiting: (() => void)[] = [];
  #stop: Error | undefined;

  constructor({ maxCalls, maxTokens }: BudgetLimits) {
    this.#maxCalls = maxCalls ?? Number.POSITIVE_INFINITY;
    this.#maxTokens = maxTokens ?? Number.POSITIVE_INFINITY;
  }

  get stopped(): string | undefined {
    return this.#stop instanceof BudgetStop ? this.#stop.message : undefined;
  }

  /** Makes a call, or throws for `unlessStopped`. One that cannot tell its tokens used `mostTokens`. */
  async spend<Result extends { readonly tokens: number | undefined }>(
    mostTokens: number,
    call: () => Promise<Result>,
  ): Promise<Result> {
    // Wait for the calls in flight. They may use fewer tokens than they reserved, and a stop would lose their paid answers.
    while (this.#stop === undefined && this.#excess(mostTokens) !== undefined && this.#inFlight > 0) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    const excess = this.#excess(mostTokens);
    if (excess !== undefined) this.halt(new BudgetStop(excess));
    if (this.#stop !== undefined) throw this.#stop;

    this.#calls += 1;
    this.#tokens += mostTokens;
    this.#inFlight += 1;
    try {
      const result = await call();
      this.#tokens += (result.tokens ?? mostTokens) - mostTokens;
      return result;
    } finally {
      this.#inFlight -= 1;
      for (const wake of this.#waiting.splice(0)) wake();
    }
  }

  /** From now on, `reason` is thrown in place of every call. The first reason stands. */
  halt(reason: Error): void {
    this.#stop ??= reason;
  }

  #excess(mostTokens: number): string | undefined {
    if (this.#calls >= this.#maxCalls) return `The next call would pass --max-calls ${this.#maxCalls}.`;
    if (this.#tokens + mostTokens <= this.#maxTokens) return undefined;
    const used = `${plural(this.#tokens, "token")} spent, and it could take ${formatCount(mostTokens)}`;
    return `The next call could pass --max-tokens ${this.#maxTokens}: ${used}.`;
  }
}
