import { randomBytes } from "node:crypto";
import { formatCount } from "@casebook/core";
import { z } from "zod";
import { fewestLikelyTokensIn, fewestTokensIn, likelyTokensIn, type Prompt } from "./prompt.ts";
import type { Completion, StructuredPrompt } from "./send-prompt.ts";

// No server runs with a shorter context, so a lower count is a placeholder.
const SMALLEST_CONTEXT = 250;
const SMALLEST_DEFAULT_CONTEXT = 2048;
// A server that fills its context may keep a few places free, or add a few tokens of its own.
const TOKEN_SLACK = 2;
const MOST_OVER_ESTIMATE = 1.5;
const SPARE_WORDS = 16;
const SHORT_ANSWER = 16;
const ADVICE = "raise its context length";

const codesSchema = z.object({ codes: z.array(z.string()) });

/** Sends one more request, with retries. */
export type SendProbe = (probe: StructuredPrompt) => Promise<{ answer: Completion } | { error: string }>;

/**
 * Some servers drop what does not fit their context, and answer anyway. This finds out whether one did: from
 * its count of tokens, or where that leaves doubt, from a second request that is a little longer.
 */
export class ContextCheck {
  readonly #send: SendProbe;
  /** The most that the server is known to hold, by its own count and by our estimate. */
  readonly #held = { counted: 0, estimated: SMALLEST_DEFAULT_CONTEXT };
  /** The estimated size of the prompt that first gave each count. */
  readonly #sizes = new Map<number, number>();

  constructor(send: SendProbe) {
    this.#send = send;
  }

  /** Why the completion may not rest on the whole prompt, if it may not. */
  async problemWith(
    request: StructuredPrompt,
    { usage, isFromOllama }: Completion,
  ): Promise<string | undefined> {
    const { inputTokens = 0, outputTokens = 0 } = usage;
    if (inputTokens < SMALLEST_CONTEXT) return this.#probeWithCodes(request.prompt);
    if (inputTokens < fewestTokensIn(request.prompt)) {
      const likely = formatCount(likelyTokensIn(request.prompt));
      return `the server read only ${formatCount(inputTokens)} of about ${likely} tokens; ${ADVICE}`;
    }
    // Ollama's context can have any length, and it also drops the prompt's start to make room for the answer.
    if (isFromOllama) return this.#probeWithLongerPrompt(request, inputTokens, outputTokens);
    if (this.#isDoubtful(request.prompt, inputTokens) || looksLikeContextLength(inputTokens))
      return this.#probeWithLongerPrompt(request, inputTokens, 0);
    this.#held.counted = Math.max(this.#held.counted, inputTokens);
    return undefined;
  }

  /** A count that is low, or that a prompt of another size also gave, may be the context's length. */
  #isDoubtful(prompt: Prompt, count: number): boolean {
    const size = likelyTokensIn(prompt);
    // A count far above the estimate is not that of a shortened prompt.
    if (count < SMALLEST_DEFAULT_CONTEXT || count > size * MOST_OVER_ESTIMATE) return false;
    if (!this.#sizes.has(count)) this.#sizes.set(count, size);
    return count < fewestLikelyTokensIn(prompt) || this.#sizes.get(count) !== size;
  }

  /** A server whose context is full does not count the words that are added to a prompt. */
  async #probeWithLongerPrompt(
    request: StructuredPrompt,
    read: number,
    written: number,
  ): Promise<string | undefined> {
    if (read + written < this.#held.counted) return undefined;
    const question = request.prompt.question + " please".repeat(written + SPARE_WORDS);
    const prompt = { ...request.prompt, question };
    const outcome = await this.#send({ ...request, prompt, maxOutputTokens: SHORT_ANSWER });
    if ("error" in outcome) return `a check of the server's context length failed. ${outcome.error}`;
    const { inputTokens = 0 } = outcome.answer.usage;
    this.#held.counted = Math.max(this.#held.counted, inputTokens);
    if (inputTokens > read + written + TOKEN_SLACK) return undefined;
    return `the prompt and the answer need more than the ${formatCount(inputTokens)} tokens that the server holds; ${ADVICE}`;
  }

  /** With no count to go by, the model must repeat codes from the parts of a prompt that servers drop. */
  async #probeWithCodes(prompt: Prompt): Promise<string | undefined> {
    const size = likelyTokensIn(prompt);
    if (size <= this.#held.estimated) return undefined;
    const codes: string[] = [];
    const marked = (text: string) => {
      codes.push(randomBytes(4).toString("hex"));
      return `\n[code ${codes.at(-1)}]\n${text}`;
    };
    const characters = [...prompt.evidence];
    const middle = Math.floor(characters.length / 2);
    const halves = [characters.slice(0, middle), characters.slice(middle)];
    const outcome = await this.#send({
      prompt: {
        system: marked(prompt.system),
        evidence: halves.map((half) => marked(half.join(""))).join(""),
        question: `${marked(prompt.question)}\n\nThis time, answer only {"codes":["…"]}, with the code of every [code …] line that you were sent.`,
      },
      schema: codesSchema,
      isEvidenceReused: false,
    });
    if ("error" in outcome) return `a check of the server's context length failed. ${outcome.error}`;
    if (!codes.every((code) => outcome.answer.text.includes(code))) {
      return `the server counts no tokens, and the model could not show that it read all of about ${formatCount(size)}; ${ADVICE}`;
    }
    this.#held.estimated = Math.max(this.#held.estimated, size);
    return undefined;
  }
}

/** Within `TOKEN_SLACK` of a multiple of 256 or, if large, of 500: such as 4,095, 2,050 or 32,000. */
function looksLikeContextLength(tokens: number): boolean {
  const steps = tokens > 1500 ? [256, 500] : [256];
  return steps.some((step) => (tokens + TOKEN_SLACK) % step <= 2 * TOKEN_SLACK);
}
