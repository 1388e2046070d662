import type { Run } from "@casebook/core";
import { isObject } from "@casebook/core";
import { jsonOrText } from "../json/parse-exact.ts";

const OPENS_WITH_ERROR =
  /^(?:(?:tool )?error\b(?! (?:rate|log|count|budget|handling))|traceback \(most recent call|an error occurred|failed to\b)/i;
const OPENS_WITH_EXCEPTION = /^[\w.]*(?:Error|Exception)(?:[:(]|$)/;
const HINTS_AT_ERROR =
  /\b(?:errors?|exception|fail(?:ed|ure)|denied|forbidden|unauthori[sz]ed|invalid|not found|no such|timed out|unavailable|unable to|could not|cannot)\b/i;
/** A status such as "pending" tells nothing, and spares the result from being parsed. */
const TELLING_FIELD = /"(?:(?:errors?|isError|is_error|success|ok)"|status"\s*:\s*(?:\d|"[EFef45\\]))/;
const LIMIT_REACHED = /^(length|max_(output_)?tokens|model_length|model_context_window_exceeded)$/i;

/** The `failed` that format 1 gave a call in a trace or a list of messages. Stored hashes rest on it. */
export function format1Failed(result: string, isError?: boolean | null): boolean | undefined {
  if (isError) return true;
  const readsAsError = readError(result.trimStart());
  if (isError !== false) return readsAsError;
  return readsAsError ? undefined : false;
}

function readError(text: string): boolean | undefined {
  const opening = text.slice(0, 120);
  const opensWithError = OPENS_WITH_ERROR.test(opening) || OPENS_WITH_EXCEPTION.test(opening);
  const inWords = opensWithError || (HINTS_AT_ERROR.test(opening) ? undefined : false);
  if (!/^[[{]/.test(text) || (inWords === false && !TELLING_FIELD.test(text))) return inWords;
  const value = jsonOrText(text);
  if (typeof value === "string") return inWords;
  if (!isObject(value)) return false;

  const { error, errors, isError, is_error, success, ok, status } = value;
  const isFilled = (field: unknown) =>
    typeof field === "object" && field !== null ? Object.keys(field).length > 0 : Boolean(field);
  const isRefusal = isError === true || is_error === true || success === false || ok === false;
  if (isRefusal || status === "error" || (typeof error !== "number" && isFilled(error))) return true;
  const hasBadStatus = typeof status !== "object" && /^(fail(ed|ure)|[45]\d\d)$/i.test(String(status));
  return isFilled(error) || isFilled(errors) || hasBadStatus ? undefined : false;
}

export function format1Ending(error: unknown, finishReason: unknown): Run["ending"] {
  if (error) return "crashed";
  return typeof finishReason === "string" && LIMIT_REACHED.test(finishReason) ? "cut_off" : undefined;
}
