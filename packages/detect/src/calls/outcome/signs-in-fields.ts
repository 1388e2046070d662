import { isObject } from "@casebook/core";
import { hasSideEffects } from "../has-side-effects.ts";
import { cachedByName, setOf, wordsOf } from "../words-of.ts";
import { mayHoldFields, parseFields, STARTS_AS_JSON } from "./parse-fields.ts";
import { isComplaint, type OutcomeSign, signInWords, strongest } from "./signs-in-words.ts";

/** What a field is for, by its name in lower case and without separators. Any other field is data. */
const ROLES = Object.entries({
  error: /^(?:err|error(?:message|msg|description|type)?|errmsg|exception|faultstring)$/,
  errors: /^errors$/,
  failedFlag: /^(?:iserror|haserror|failed)$/,
  workedFlag: /^(?:ok|success|succeeded|successful|issuccess)$/,
  exitCode: /^(?:exit|return)(?:code|status)$/,
  httpCode: /^(?:statuscode|httpstatus(?:code)?|httpcode|responsecode|errorcode)$/,
  status: /^(?:stat|(?:response|result|call|tool|request)?status|code|outcome)$/,
  state: /^state$/,
  type: /^type$/,
  message: /^(?:message|msg|detail|reason|status(?:message|text|txt))$/,
  body: /^(?:result|response|data|body|output|content|structuredcontent|text|payload|meta|responsemetadata|value)$/,
  bookkeeping: /^(?:jsonrpc|title|timestamp|requestid|traceid|headers|stdout|stderr|details)$/,
});
/** A result with no field like these is data alone, and need not be parsed. */
const OUTCOME_FIELD =
  /(?:err\w{0,16}|exception|faultstring|failed|ok|succe\w{2,5}|(?:exit|return).?(?:code|status)|message|msg|detail|reason|status.?te?xt|result|response|data|body|output|content|text|payload|value)\\*["']? ?[:=]|(?:state?|status|code|outcome)\\*["']? ?[:=][\s"']*(?:[45]\d\d|err|fail|de[nc]|rej|unauth|forb|time|not)/i;
const HTTP_ERROR = /^[45]\d\d$/;
const NONZERO_INTEGER = /^-?[1-9]\d*$/;
const FAILED_STATUS =
  /^(?:fail(?:ed|ure)?|denied|declined|rejected|unauthori[sz]ed|forbidden|timeout|timed.out|not.found)$/;
const EMPTY_VALUE = /^(?:|none|null|false|0|ok|success|no errors?)$/;
const LOOK_UP_VERBS = setOf("get read list search find fetch view show lookup query retrieve describe");
const FETCHED_TEXTS = setOf("file log logs cat tail grep page webpage document message messages email mail");
/** A tool with one of these in its name may answer with the bare status of something else. */
const WATCHING_WORDS = setOf("check status state poll wait watch ping");
const ERROR_TYPE = /^error$|\w(?:error|exception)$/;
const LIST_OF_RECORDS = /^\[\s*[[{]/;
const TEXT_BLOCK_KEY = /["']text["']/;
/** In characters. A longer list is rows of data, and not one error in brackets. */
const LONGEST_LISTED_ERROR = 500;
const MAX_DEPTH = 5;

/** The strongest sign of failure in a result, however it is written and wrapped. */
export function signIn(text: string, tool: string, depth = 0): OutcomeSign {
  const trimmed = text.trimStart();
  const startsAsJson = STARTS_AS_JSON.test(trimmed);
  if (isRowsOfData(trimmed)) return "none";
  const mayStateOutcome = mayHoldFields(trimmed) && OUTCOME_FIELD.test(trimmed);
  const value = mayStateOutcome ? parseFields(trimmed) : undefined;
  if (startsAsJson && value !== undefined) return signInValue(value, tool, depth, true);
  const inWords = signInWords(trimmed, () => fetchesText(tool));
  if (startsAsJson && inWords === "hint" && !mayStateOutcome && parseFields(trimmed) !== undefined)
    return "none";
  return inWords === "quoted" || value === undefined
    ? inWords
    : strongest([inWords, signInValue(value, tool, depth, false)]);
}

/** A list of records is data, unless it is a tool's content blocks, or is short and mentions an error. */
function isRowsOfData(text: string): boolean {
  if (!LIST_OF_RECORDS.test(text) || TEXT_BLOCK_KEY.test(text.slice(0, 100))) return false;
  return text.length > LONGEST_LISTED_ERROR || !/err/i.test(text);
}

function signInValue(value: unknown, tool: string, depth: number, isTopLevel: boolean): OutcomeSign {
  if (depth > MAX_DEPTH) return "none";
  if (typeof value === "string") return signIn(value, tool, depth + 1);
  if (!Array.isArray(value)) return isObject(value) ? signInRecord(value, tool, depth, isTopLevel) : "none";
  const [first] = value;
  if (!isObject(first)) return "none";
  const isOnlyAnError = value.length === 1 && Object.keys(first).every((key) => roleOf(key) !== "data");
  return first.type === "text" || isOnlyAnError ? signInValue(first, tool, depth + 1, false) : "none";
}

function signInRecord(
  record: Record<string, unknown>,
  tool: string,
  depth: number,
  isTopLevel: boolean,
): OutcomeSign {
  const fields = Object.entries(record).map(([key, value]) => ({ role: roleOf(key), value }));
  const dataFields = fields.filter(({ role }) => role === "data").length;
  const has = (wanted: string) => fields.some(({ role, value }) => role === wanted && isFilled(value));
  const hasNoData = dataFields === 0;
  // What was looked up, such as a payment, may have a status and an error of its own.
  const looksUp = () => wordsOf(tool).some((word) => LOOK_UP_VERBS.has(word));
  const mayDescribeFoundData = () => !hasNoData && looksUp();
  const reportsOwnStatus = () => !looksUp() && !wordsOf(tool).some((word) => WATCHING_WORDS.has(word));
  const signOfStatedError = (): OutcomeSign => (!isTopLevel && mayDescribeFoundData() ? "hint" : "failure");

  function signOfStatus(status: string): OutcomeSign {
    if (status === "error") return signOfStatedError();
    if (!HTTP_ERROR.test(status) && !FAILED_STATUS.test(status)) return "none";
    if (repeatsToolName(status, tool)) return "none";
    if (mayDescribeFoundData()) return "hint";
    if (hasNoData && (fields.length > 1 || reportsOwnStatus())) return "failure";
    return FAILED_STATUS.test(status) && hasSideEffects(tool) ? "failure" : "doubt";
  }

  function signOf({ role, value }: (typeof fields)[number]): OutcomeSign {
    const word = typeof value === "object" ? "" : String(value).toLowerCase();
    switch (role) {
      case "error":
        if (!isFilled(value)) return "none";
        return typeof value === "number" && !HTTP_ERROR.test(word) ? "hint" : signOfStatedError();
      case "errors":
        if (!isFilled(value)) return "none";
        // Beside data they are a partial answer, and from a tool that checks something they are its findings.
        if (record.data === null || (hasNoData && !has("body") && hasSideEffects(tool))) return "failure";
        return hasSideEffects(tool) ? "doubt" : "hint";
      case "failedFlag":
        return word === "true" ? signOfStatedError() : "none";
      case "workedFlag":
        return word === "false" ? signOfStatedError() : "none";
      case "exitCode":
        return NONZERO_INTEGER.test(word) && word !== "200" ? signOfStatedError() : "none";
      case "httpCode":
        return HTTP_ERROR.test(word) ? signOfStatedError() : "none";
      case "status":
        return signOfStatus(word);
      case "state":
        return reportsOwnStatus() ? signOfStatus(word) : "none";
      case "type":
        return hasNoData && ERROR_TYPE.test(word) ? "failure" : "none";
      case "data":
        // A lone object is a wrapper, whatever its name, as around a GraphQL or SOAP answer.
        return fields.length === 1 && isObject(value) && reportsOwnStatus()
          ? signInValue(value, tool, depth + 1, false)
          : "none";
      case "message":
        if (!hasNoData || has("body") || has("workedFlag") || typeof value !== "string") return "none";
        return isComplaint(value) && !fetchesText(tool) ? "failure" : "none";
      case "body":
        // Beside two fields of data, such as a sender and a subject, a body is data too.
        if (dataFields > 1) return "none";
        return signInValue(value, tool, depth + 1, false);
      default:
        return "none";
    }
  }
  return strongest(fields.map(signOf));
}

const roleOf = cachedByName((key) => {
  const name = key.toLowerCase().replace(/[\s_-]/g, "");
  return ROLES.find(([, names]) => names.test(name))?.[0] ?? "data";
});

/** `reject_claim` has worked when it answers "rejected", and `deny_access` when it answers "denied". */
function repeatsToolName(status: string, tool: string): boolean {
  return wordsOf(tool).some((word) => word.length > 3 && status.startsWith(word.slice(0, -1)));
}

function isFilled(value: unknown): boolean {
  if (typeof value === "object") return value !== null && Object.keys(value).length > 0;
  return !EMPTY_VALUE.test(String(value).trim().toLowerCase());
}

function fetchesText(tool: string): boolean {
  const words = wordsOf(tool);
  return words.some((word) => FETCHED_TEXTS.has(word)) && !words.includes("by") && !hasSideEffects(tool);
}
