import { oneLine, plural } from "@casebook/core";
import pLimit, { type LimitFunction } from "p-limit";
import { hideSecrets } from "../calls/hide-secrets.ts";
import { Chat, type ChatSettings } from "./chat.ts";
import { ContextCheck } from "./context-check.ts";
import type { ModelAddress } from "./locate-model.ts";
import { type ConnectionSettings, ModelConnection } from "./model-connection.ts";
import type { ModelCallFailure } from "./read-failure.ts";
import type { ChatRequest, Completion, StructuredPrompt } from "./send-prompt.ts";
import { type Price, UsageMeter } from "./usage-meter.ts";

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 1000;

export interface ModelRequest<Answer> extends StructuredPrompt {
  /** The answer in the model's text, or what is wrong with it. */
  read(text: string): { answer: Answer } | { malformed: string };
}

export interface ModelSettings extends ConnectionSettings {
  readonly price?: Price | undefined;
  /** How many requests may be under way at once. */
  readonly concurrency?: number | undefined;
}

/** Why there is no answer. */
export interface ModelFailure {
  readonly error: string;
  /** A refusal or a content filter, which is no fault. */
  readonly isDeclined?: boolean;
  /** There is no key, or no server. */
  readonly isUnusable?: boolean;
}

export type ModelOutcome<Answer> = { answer: Answer } | ModelFailure;

type ParsedAnswer<Answer> = { answer: Answer } | { failure: ModelCallFailure };

/** Calls one model. It retries by itself, not through the SDK, so that every request meets the budget. */
export class ModelClient {
  readonly meter: UsageMeter;
  readonly limit: LimitFunction;
  readonly secrets: readonly string[];
  readonly #address: ModelAddress;
  readonly #connection: ModelConnection;
  readonly #context = new ContextCheck((probe) => this.#retrying(probe, async (answer) => ({ answer })));

  constructor(address: ModelAddress, settings: ModelSettings) {
    this.#address = address;
    this.meter = new UsageMeter(settings.price);
    this.limit = pLimit(settings.concurrency ?? 4);
    this.secrets = address.key === undefined ? [] : [address.key];
    this.#connection = new ModelConnection(address, settings, this.meter, this.secrets);
  }

  /** Throws only what must end the job. */
  ask<Answer>(request: ModelRequest<Answer>): Promise<ModelOutcome<Answer>> {
    return this.#admit(() => this.#retrying(request, (completion) => this.#read(request, completion)));
  }

  /** A model under test is asked again only when it did no work, so that its own failures show. */
  chat(settings: ChatSettings): Chat {
    const mayRetry = ({ isFree, isRateLimit }: ModelCallFailure) =>
      Boolean(settings.isAgent ? isRateLimit : isFree);
    return new Chat(settings, (request) =>
      this.#admit(() => this.#retrying(request, async (answer) => ({ answer }), mayRetry)),
    );
  }

  /** Ends the calls and waits under way, which then throw, as do all later ones. */
  close(): Promise<void> {
    return this.#connection.close();
  }

  async #admit<Answer>(work: () => Promise<ModelOutcome<Answer>>): Promise<ModelOutcome<Answer>> {
    const { key, keyVariable, provider } = this.#address;
    if (key !== undefined || provider.keyVariables.length === 0) return this.limit(work);
    return { error: `There is no key. Set ${keyVariable} in the environment or in .env.`, isUnusable: true };
  }

  async #retrying<Answer>(
    request: StructuredPrompt | ChatRequest,
    read: (completion: Completion) => Promise<ParsedAnswer<Answer>>,
    mayRetry: (failure: ModelCallFailure) => boolean = () => true,
  ): Promise<ModelOutcome<Answer>> {
    for (let attempts = 1; ; attempts += 1) {
      const sent = await this.#connection.send(request);
      const reading = "failure" in sent ? sent : await read(sent.completion);
      if ("answer" in reading) return reading;
      const { action, message, waitMs, cause } = reading.failure;
      if (action === "declined") return { error: `The model declined: ${message}`, isDeclined: true };
      if (action !== "retry" || attempts === ATTEMPTS || !mayRetry(reading.failure)) {
        const error = `The model gave no usable answer in ${plural(attempts, "attempt")}: ${message}`;
        return cause === undefined ? { error } : { error, isUnusable: true };
      }
      await this.#connection.wait(waitMs ?? backoffMs(attempts));
    }
  }

  async #read<Answer>(request: ModelRequest<Answer>, completion: Completion): Promise<ParsedAnswer<Answer>> {
    const { text, isCut, isDeclined } = completion;
    if (isDeclined) {
      const words = oneLine(hideSecrets(text, this.secrets), 300).trim();
      return {
        failure: { action: "declined", message: words || "a refusal or a content filter, with no reason." },
      };
    }
    const problem = await this.#context.problemWith(request, completion);
    if (problem !== undefined) return { failure: { action: "give_up", message: problem } };
    const read = request.read(text);
    if ("answer" in read) return read;
    const message = isCut ? "it was cut off; raise --max-output-tokens" : read.malformed;
    return { failure: { action: "retry", message, waitMs: 0 } };
  }
}

/** Doubles with each attempt, plus up to half at random, so that calls that failed together do not retry together. */
function backoffMs(attempts: number): number {
  return FIRST_WAIT_MS * 2 ** (attempts - 1) * (1 + Math.random() / 2);
}
