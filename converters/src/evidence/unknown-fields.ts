import type { Evidence } from "@casebook/core";
import { isObject } from "@casebook/core";
import { evidenceOf, leftOut, safeName } from "./content.ts";

/** The last word of a field that identifies, dates, counts or classifies what it is on. */
const LABEL =
  /(^|_)(u?u?ids?|at|time|timestamp|ts|date|created|index|idx|tokens?|count|cost|latency|duration|ms|model|provider|version|type|kind|role|name|filename|status|reason|signature|format|detail|modality|source|sender|author|agent|requestor|phase|channel|recipient|fingerprint|tier|object|sequence|weight|enabled|audience|priority|ttl)$/;
/** Fields that a provider or a framework keeps beside a message, and never sends to the model as content. */
const BOOKKEEPING =
  /(^|_)(meta|metadata|usage|logprobs|tags|cache_control|annotations|citations|artifact|internal|raw_data|provider_(specific_fields|options|data)|(reasoning|stop|incomplete)_details|thinking_blocks|content_filter_results)$/;
/** Fields that hold content, however short. */
const HOLDS_CONTENT =
  /(^|_)(images?|audio|videos?|files?|attachments?|documents?|outputs?|results?|text|content|body|data)$/;
const LONGEST_LABEL = 200;
const ENCODED = /;base64,|"data\\*":/;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{6}/u;
const TIME_OF_DAY = /\d:\d\d/;

function snakeCase(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])|[.-]/g, "_").toLowerCase();
}

/** Three words or more, or a run of letters in a script that has no spaces. A date is neither. */
export function isProse(text: string): boolean {
  if (UNSPACED_SCRIPT.test(text)) return true;
  const words = text.split(/\s+/, 12).filter((word) => /\p{L}/u.test(word));
  return words.length >= 3 && (words.length > 5 || !TIME_OF_DAY.test(text));
}

/** Whether any text in a value passes a test, at any depth. Prose in a key, and an encoded file, always do. */
export function holdsText(value: unknown, passes: (text: string) => boolean): boolean {
  if (typeof value === "string") return ENCODED.test(value) || passes(value);
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, member]) => isProse(key) || isEncoded(key, member) || holdsText(member, passes),
  );
}

function isEncoded(key: string, value: unknown): boolean {
  return key === "data" && typeof value === "string" && value.length > LONGEST_LABEL;
}

/** Whether a field of a content block says nothing: it is empty, or bookkeeping with no prose in it. */
export function saysNothing(key: string, value: unknown): boolean {
  if (value === null || value === undefined || value === "") return !isProse(key);
  if (typeof value === "object" && Object.keys(value).length === 0) return !isProse(key);
  const name = snakeCase(key);
  return (LABEL.test(name) || BOOKKEEPING.test(name)) && !isProse(key) && !holdsText(value, isProse);
}

/** An omission for each field of a message, item or part that its reader does not know, and that holds content. */
export function unknownFields(holder: unknown, known: ReadonlySet<string>): Evidence {
  let found: Evidence = {};
  if (!isObject(holder)) return found;
  for (const key in holder) {
    if (known.has(key) || !holdsContent(key, holder[key])) continue;
    found = evidenceOf([found, leftOut(`the field ${safeName(key)}`, "Casebook does not know it")]);
  }
  return found;
}

function holdsContent(key: string, value: unknown): boolean {
  if (value === null || (typeof value !== "string" && typeof value !== "object")) return false;
  const name = snakeCase(key);
  if (BOOKKEEPING.test(name)) return false;
  if (isProse(key)) return true;
  if (LABEL.test(name)) return holdsText(value, (text) => isProse(text) && text.split(" ", 6).length > 5);
  if (HOLDS_CONTENT.test(name)) return holdsText(value, (text) => text !== "");
  return holdsText(value, (text) => text.length > LONGEST_LABEL || isProse(text));
}
