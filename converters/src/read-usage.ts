import type { Case } from "@casebook/core";
import { isObject } from "@casebook/core";

export type AgentUsage = Pick<Case, "tokens" | "latencyMs">;

/** Where a record or a message keeps its figures, if not at its top. */
const HOLDERS = ["response", "body", "message", "metadata", "meta", "kwargs", "data"];
const USAGE_KEYS = ["usage", "usage_metadata", "usageMetadata", "token_usage"];
const TOTAL_KEYS = ["total_tokens", "totalTokens", "totalTokenCount"];
/** Anthropic leaves cached tokens out of `input_tokens`. */
const PART_KEYS = [
  ...["prompt_tokens", "input_tokens", "promptTokens", "inputTokens"],
  ...["completion_tokens", "output_tokens", "completionTokens", "outputTokens"],
  ...["cache_read_input_tokens", "cache_creation_input_tokens"],
];
const MILLISECONDS_IN = { latency_ms: 1, latencyMs: 1, duration_ms: 1, durationMs: 1, total_time: 1000 };
const SOUGHT_KEYS = new Set([...HOLDERS, ...USAGE_KEYS, ...Object.keys(MILLISECONDS_IN)]);

/** The agent's tokens and the run's duration, where a record says them in one of the usual ways. */
export function readUsage(record: unknown): AgentUsage {
  if (Array.isArray(record)) return { tokens: sumOf(record.map(tokensOfMessage)) };
  if (!isObject(record)) return {};
  // Inspect AI counts by model. A record's own usage is often that of its last response alone.
  const byModel = isObject(record.model_usage)
    ? sumOf(Object.values(record.model_usage).map(countTokens))
    : undefined;
  const byMessage = Array.isArray(record.messages) ? sumOf(record.messages.map(tokensOfMessage)) : undefined;
  return { tokens: byModel ?? byMessage ?? findIn(record, tokensOf), latencyMs: findIn(record, latencyOf) };
}

/** The tokens in a provider's usage object. */
export function countTokens(usage: unknown): number | undefined {
  if (!isObject(usage)) return undefined;
  const counts = (keys: readonly string[]) => keys.flatMap((key) => amountOf(usage[key]) ?? []);
  const count = counts(TOTAL_KEYS)[0] ?? sumOf(counts(PART_KEYS));
  return count === undefined ? undefined : Math.round(count);
}

/** The sum of those that are known, if any is. */
export function sumOf(amounts: readonly (number | undefined)[]): number | undefined {
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length === 0 ? undefined : known.reduce((sum, amount) => sum + amount, 0);
}

/** In τ²-bench the user is a model too, whose tokens are not the agent's. */
function tokensOfMessage(message: unknown): number | undefined {
  return isObject(message) && message.role !== "user" ? findIn(message, tokensOf) : undefined;
}

function tokensOf(holder: Record<string, unknown>): number | undefined {
  const key = USAGE_KEYS.find((name) => isObject(holder[name]));
  return key === undefined ? undefined : countTokens(holder[key]);
}

function latencyOf(holder: Record<string, unknown>): number | undefined {
  for (const [key, unit] of Object.entries(MILLISECONDS_IN)) {
    const amount = amountOf(holder[key]);
    if (amount !== undefined) return Math.round(amount * unit);
  }
  return undefined;
}

function findIn(
  holder: unknown,
  read: (holder: Record<string, unknown>) => number | undefined,
): number | undefined {
  if (!isObject(holder)) return undefined;
  if (!hasAnyKey(holder, SOUGHT_KEYS)) return undefined;
  let found = read(holder);
  for (const key of HOLDERS) found ??= findIn(holder[key], read);
  return found;
}

/** A message has few keys, and seldom one of these. */
function hasAnyKey(holder: object, keys: ReadonlySet<string>): boolean {
  for (const key in holder) if (keys.has(key)) return true;
  return false;
}

export function amountOf(value: unknown): number | undefined {
  const amount = typeof value === "string" && value !== "" ? Number(value) : value;
  return typeof amount === "number" && amount >= 0 && amount <= Number.MAX_SAFE_INTEGER ? amount : undefined;
}
