import { CALL_NOT_MADE } from "@casebook/core";

/**
 * What a result says of its call, from the weakest sign of failure to the strongest.
 *
 * - `hint`: it mentions an error. If the source says that the call worked, it did.
 * - `doubt`: it may report a failure, so the outcome is unknown.
 * - `quoted`: it starts with an error, but its tool fetches text, which may be about one. If the source says
 *   that the call worked, the outcome is unknown.
 * - `failure`: it reports a failure.
 */
const SIGNS = ["none", "hint", "doubt", "quoted", "failure"] as const;
export type OutcomeSign = (typeof SIGNS)[number];

/** In characters. An error is sought only this far in, since later text is whatever the tool fetched. */
const OPENING = 120;
/** What harnesses put before a result: a variable, a tag, a heading, quotes, emphasis or a symbol. */
const WRAPPING =
  /^(?:#? ?\w+ = |(?:api |tool )?(?:output|observation|result|response): |<(?!\w*error)\w+>|[\s"'`*#<[❌⚠]|\ufe0f)+/iu;
const OPENS_WITH_ERROR =
  /^(?:(?:tool[ _](?:use_)?|fatal |internal (?:server )?|mcp |http |api )?error\b(?! (?:rate|log|count|budget|handling))|fatal:|traceback \(most recent call|an? (?:unexpected )?error (?:has )?occurred|failed to\b|unknown (?:action|tool)\b|(?:command|request|tool call) failed\b|exit code:? [1-9])/i;
const OPENS_WITH_EXCEPTION = /^[\w.]*(?:Error|Exception)(?:[:(]|$)/;
const STATUS_LINE =
  /^(?:HTTP(?:\/[\d.]+)? [45]\d\d\b|[45]\d\d:? (?:bad (?:request|gateway)|unauthorized|forbidden|not found|too many requests|(?:internal )?(?:server|client) error|service unavailable|gateway time-?out))/i;
const ERROR_PAGE =
  /^.{0,80}<title>(?:[45]\d\d [a-z ]+|forbidden|not found|bad gateway|access denied|error)<\/title>/is;
const HINTS_AT_ERROR =
  /\b(?:(?<!\b(?:no|without|0) )errors?|exception|fail(?:ed|ure)|denied|forbidden|unauthori[sz]ed|invalid|not found|no such|timed out|unavailable|unable to|could not|cannot)\b/i;
const COMPLAINS =
  /\b(?:(?<!no |without |0 )error|failed|denied|forbidden|unauthori[sz]ed|invalid|unrecogni[sz]ed|not (?:be )?(?:found|valid|allowed|authori[sz]ed|authenticated|permitted|logged in|subscribed)|no such|does not exist|must be an?|timed out|too many requests|rate limit|unable to|could not)\b|^(?:unknown|missing) |\brequired\.?$/i;

/** The sign in a result that is plain text. A tool that fetches text may have fetched one about an error. */
export function signInWords(text: string, fetchesText: () => boolean): OutcomeSign {
  const opening = text.slice(0, OPENING);
  const unwrapped = opening.replace(WRAPPING, "");
  if (STATUS_LINE.test(unwrapped) || ERROR_PAGE.test(opening)) return "failure";
  if (
    opening.includes(CALL_NOT_MADE) ||
    OPENS_WITH_ERROR.test(unwrapped) ||
    OPENS_WITH_EXCEPTION.test(unwrapped)
  )
    return fetchesText() ? "quoted" : "failure";
  return HINTS_AT_ERROR.test(opening) ? "hint" : "none";
}

/** Whether a service's own message, such as `unknown shelf`, says that it did not do what was asked. */
export function isComplaint(message: string): boolean {
  const opening = message.slice(0, OPENING);
  return COMPLAINS.test(opening) && !/\bsuccess/i.test(opening);
}

export function strongest(signs: readonly OutcomeSign[]): OutcomeSign {
  return SIGNS.findLast((sign) => signs.includes(sign)) ?? "none";
}
