import { codeOf, messageOf, oneLine } from "@casebook/core";
import { APICallError } from "ai";
import { hideSecrets } from "../calls/hide-secrets.ts";
import { errorInBody, type ServerError } from "./error-body.ts";
import { LIMIT_FIELDS, type LimitField } from "./transport.ts";

const LONGEST_WAIT_MS = 60_000;
/** A time-out, a conflict and a rate limit. */
const TEMPORARY_STATUSES = [408, 409, 429];
const NO_SERVER = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];
const PROXY_REFUSAL = /Proxy (response|Authentication Required) \((4\d\d)\)/;
// OpenAI has a code for it. Anthropic answers 400, and only the words differ from any other bad request.
const NO_CREDIT =
  /insufficient_quota|billing_hard_limit|credit balance is too low|specified \w* ?API usage limits/;
// The codes are Azure's and OpenAI's, and the words are OpenAI's and Anthropic's.
const FILTERED =
  /content_filter|content_policy_violation|violating our usage policy|content filtering policy/;
const UNKNOWN_FIELD =
  /unsupported.parameter|not support|unrecognized|unknown (parameter|field)|not permitted|deprecated|instead/i;
// The words of OpenRouter's moderation and of its guardrails, which also look for prompt injections.
const ONE_INPUT_BLOCKED = /\bflagged\b|Request blocked:/;

/** Why a call gave no answer, and what to do about it. */
export interface ModelCallFailure {
  /** `declined` when a content filter stood in the way, and `stop` when no other call could succeed either. */
  readonly action: "retry" | "give_up" | "declined" | "stop";
  readonly message: string;
  /** What the user must mend before any call can work. */
  readonly cause?: "key" | "address" | "credit" | "proxy" | undefined;
  /** The wait that the server asked for. */
  readonly waitMs?: number | undefined;
  /** The server did no work that it would charge for. */
  readonly isFree?: boolean;
  readonly isRateLimit?: boolean;
  /** The name for the longest answer that the server does not accept. */
  readonly rejectedField?: LimitField | undefined;
}

/** Classifies what the SDK threw. `wasReached` says whether the server has answered in this job. */
export function readFailure(
  error: unknown,
  secrets: readonly string[],
  wasReached: boolean,
): ModelCallFailure {
  const failure =
    APICallError.isInstance(error) && error.statusCode !== undefined
      ? readResponse(error, error.statusCode)
      : readConnectionError(error, wasReached);
  return { ...failure, message: oneLine(hideSecrets(failure.message, secrets), 300) };
}

function readConnectionError(error: unknown, wasReached: boolean): ModelCallFailure {
  let root = error;
  while (root instanceof Error && root.cause !== undefined) root = root.cause;
  const status = PROXY_REFUSAL.exec(messageOf(root))?.[2];
  if (status) return { action: "stop", cause: "proxy", message: `The proxy answered HTTP ${status}.` };

  const code = codeOf(root) ?? "";
  if (!APICallError.isInstance(error) || !NO_SERVER.includes(code)) {
    return { action: "retry", message: messageOf(error) };
  }
  // The system's own message names the address that was tried, which may be a proxy's.
  const message = `nothing answers at ${new URL(error.url).host} (${messageOf(root) || code})`;
  // One that has answered may be restarting. Waiting on every run for one that was never there takes hours.
  return {
    action: wasReached ? "retry" : "give_up",
    cause: wasReached ? undefined : "address",
    message,
    isFree: true,
  };
}

function readResponse(response: APICallError, httpStatus: number): ModelCallFailure {
  const reported = errorInBody(response.responseBody ?? "");
  if (httpStatus >= 300 && httpStatus < 400) {
    const message = `HTTP ${httpStatus}: a redirect, which is not followed`;
    return { action: "stop", cause: "address", message };
  }
  if (httpStatus < 300 && reported === undefined) {
    return { action: "retry", message: "the response is not in the provider's format" };
  }
  // OpenRouter answers 200 once a model has started, and then gives the status as the error's code.
  const status = httpStatus < 300 && typeof reported?.code === "number" ? reported.code : httpStatus;
  // Gateways have shapes of their own, and the SDK then gives only the status's name.
  const said = reported?.message ?? (response.responseBody?.trim() || response.message);
  const words = [said, reported?.metadata?.raw].filter(Boolean).join(": ");
  const error = { ...reported, message: words };
  return {
    ...decide(status, error, response.requestBodyValues),
    message: `HTTP ${status}: ${words}`,
    isFree: httpStatus >= 300,
    isRateLimit: status === 429,
    waitMs: requestedWait(response.responseHeaders?.["retry-after"], error),
  };
}

function decide(
  status: number,
  error: ServerError,
  request: unknown,
): Pick<ModelCallFailure, "action" | "cause" | "rejectedField"> {
  const { code, type, message, metadata, details = [] } = error;
  const text = [code, type, message, ...details.map(({ reason }) => reason)].join(" ");
  const isDailyQuota = details.some(({ violations }) =>
    violations?.some(({ quotaId }) => quotaId?.includes("PerDay")),
  );
  if (status === 402 || NO_CREDIT.test(text) || isDailyQuota) return { action: "stop", cause: "credit" };
  // OpenRouter answers 403 for one input, with a key that is good.
  if (status === 403 && (metadata?.reasons || ONE_INPUT_BLOCKED.test(text))) return { action: "give_up" };
  if (status < 500 && FILTERED.test(text)) return { action: "declined" };
  // Gemini answers a wrong key with 400.
  if ([401, 403].includes(status) || text.includes("API_KEY_INVALID"))
    return { action: "stop", cause: "key" };
  if (status === 404) return { action: "stop", cause: "address" };
  if (status < 400 || status >= 500 || TEMPORARY_STATUSES.includes(status)) return { action: "retry" };
  return {
    action: "give_up",
    rejectedField: UNKNOWN_FIELD.test(text) ? sentFieldIn(text, request) : undefined,
  };
}

/** Such a message names the rejected field, and may also name the one to use, in either order. */
function sentFieldIn(text: string, request: unknown): LimitField | undefined {
  return LIMIT_FIELDS.find((field) => Object(request)[field] !== undefined && text.includes(field));
}

/** `Retry-After` holds seconds or a date. Gemini gives a delay such as "37s" in the body instead. */
function requestedWait(header: string | undefined, { details }: ServerError): number | undefined {
  const wait = details?.find(({ retryDelay }) => retryDelay)?.retryDelay ?? header ?? "";
  const waitMs = /^[\d.]+s?$/.test(wait) ? Number.parseFloat(wait) * 1000 : Date.parse(wait) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.min(Math.max(waitMs, 0), LONGEST_WAIT_MS);
}
