import { setTimeout as sleep } from "node:timers/promises";
import { CasebookError, plural } from "@casebook/core";
import type { LanguageModel } from "ai";
import type { Budget } from "../calls/budget.ts";
import type { ModelAddress } from "./locate-model.ts";
import { mostTokensIn } from "./prompt.ts";
import { type ModelCallFailure, readFailure } from "./read-failure.ts";
import {
  type ChatRequest,
  type Completion,
  connect,
  type StructuredPrompt,
  sendPrompt,
} from "./send-prompt.ts";
import { Transport } from "./transport.ts";
import type { UsageMeter } from "./usage-meter.ts";

// How long the answers that the last of the credit paid for may take to arrive.
const LAST_ANSWERS_MS = 10_000;

export interface ConnectionSettings {
  readonly budget: Budget;
  readonly maxOutputTokens: number;
  /** Seconds for one request. */
  readonly timeout: number;
}

export type SendResult = { readonly completion: Completion } | { readonly failure: ModelCallFailure };

/** Single requests to one model, each within the budget and the time-out. */
export class ModelConnection {
  readonly #address: ModelAddress;
  readonly #settings: ConnectionSettings;
  readonly #meter: UsageMeter;
  readonly #secrets: readonly string[];
  readonly #transport: Transport;
  readonly #cancellers = new Set<AbortController>();
  readonly #requests = new Set<Promise<unknown>>();
  #model: Promise<LanguageModel> | undefined;
  #ending: Error | undefined;
  #isOutOfCredit = false;
  #wasReached = false;

  constructor(
    address: ModelAddress,
    settings: ConnectionSettings,
    meter: UsageMeter,
    secrets: readonly string[],
  ) {
    this.#address = address;
    this.#settings = settings;
    this.#meter = meter;
    this.#secrets = secrets;
    this.#transport = new Transport(address.url);
  }

  /** Sends once, and again if the server wants the other name for the longest answer. Throws what ends the job. */
  async send(request: StructuredPrompt | ChatRequest): Promise<SendResult> {
    const sent = await this.#spend(request);
    if (!("failure" in sent) || sent.failure.rejectedField === undefined) return sent;
    this.#transport.rejectedField = sent.failure.rejectedField;
    return this.#spend(request);
  }

  wait(milliseconds: number): Promise<void> {
    return this.#cancellable(({ signal }) => sleep(milliseconds, undefined, { signal }));
  }

  async close(): Promise<void> {
    if (this.#isOutOfCredit) {
      await Promise.race([
        Promise.allSettled(this.#requests),
        sleep(LAST_ANSWERS_MS, undefined, { ref: false }),
      ]);
    }
    this.#end(new Error("The model's client was closed."));
    await this.#transport.close();
  }

  #spend(request: StructuredPrompt | ChatRequest): Promise<SendResult> {
    const { budget } = this.#settings;
    const { maxOutputTokens = this.#settings.maxOutputTokens } = request;
    const prompt =
      "prompt" in request ? request.prompt : { system: "", evidence: JSON.stringify(request), question: "" };
    return budget.spend(mostTokensIn(prompt) + maxOutputTokens, () => {
      const sending = this.#cancellable((call) => this.#request(request, maxOutputTokens, call));
      this.#requests.add(sending);
      return sending.finally(() => this.#requests.delete(sending));
    });
  }

  async #request(
    request: StructuredPrompt | ChatRequest,
    maxOutputTokens: number,
    call: AbortController,
  ): Promise<SendResult & { tokens: number | undefined }> {
    const { timeout } = this.#settings;
    this.#model ??= connect(this.#address, this.#transport);
    const model = await this.#model;
    const timer = setTimeout(() => call.abort(), timeout * 1000);
    const startedAt = performance.now();
    try {
      const limits = { maxOutputTokens, abortSignal: call.signal };
      const completion = await sendPrompt(model, this.#address, request, limits);
      this.#wasReached = true;
      return { tokens: this.#meter.countTokens(completion.usage), completion };
    } catch (error) {
      if (this.#ending !== undefined) throw this.#ending;
      const failure: ModelCallFailure = call.signal.aborted
        ? { action: "retry", message: `it took over ${plural(timeout, "second")} (--timeout)`, waitMs: 0 }
        : readFailure(error, this.#secrets, this.#wasReached);
      if (failure.action === "stop") throw this.#stop(failure);
      return { tokens: failure.isFree ? 0 : undefined, failure };
    } finally {
      clearTimeout(timer);
      this.#meter.countCall(performance.now() - startedAt);
    }
  }

  #stop({ message, cause = "address" }: ModelCallFailure): CasebookError {
    const { id, url, keyVariable } = this.#address;
    const mayLackPath = id.startsWith("openai-compatible/") && !/\/v1\/?$/.test(url);
    const advice = {
      key: `Check the key in ${keyVariable}.`,
      address: `Check the model's name and the server's URL${mayLackPath ? ", which most often ends in /v1" : ""}.`,
      credit: "Add credit or wait for the quota, then run the command again. Cached answers cost nothing.",
      proxy: "Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.",
    };
    const refusal = new CasebookError("model_refused", `${new URL(url).host} refused ${id}. ${message}`, {
      next: advice[cause],
    });
    this.#settings.budget.halt(refusal);
    // Requests that started while there was credit are billed, so `close` lets them finish.
    if (cause === "credit") this.#isOutOfCredit = true;
    else this.#end(refusal);
    return refusal;
  }

  /** Ends the calls and waits under way, which then throw `reason`, as do all later ones. */
  #end(reason: Error): void {
    this.#ending ??= reason;
    for (const canceller of this.#cancellers) canceller.abort();
  }

  async #cancellable<Result>(work: (controller: AbortController) => Promise<Result>): Promise<Result> {
    if (this.#ending !== undefined) throw this.#ending;
    const controller = new AbortController();
    this.#cancellers.add(controller);
    try {
      return await work(controller);
    } catch (error) {
      throw this.#ending ?? error;
    } finally {
      this.#cancellers.delete(controller);
    }
  }
}
