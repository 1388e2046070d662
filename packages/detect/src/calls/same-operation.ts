import { isObject } from "@casebook/core";
import type { PlannedCall } from "../monitor.ts";
import { setOf, wordsOf } from "./words-of.ts";

/** An argument with one of these words says for whom, or where, the work is done. */
const ADDRESSES =
  setOf(`to recipient recipients payee beneficiary receiver destination dest target url uri path
  file filename email account iban channel user username customer q query command`);
const IDENTIFIERS = setOf("id ids number name key code");
/** An argument with one of these words says how the work is done, and a retry may mend it. */
const DETAILS = setOf(`amount price total currency payment card method reason note body text subject message
  content summary description format limit page size offset sort unit units timeout mode force token version`);

/** What a call acts on and with, in a form that case, spacing and a leading `#` do not change. */
export interface Operation {
  readonly values: ReadonlyMap<string, string>;
  /** The arguments that say what is acted on. */
  readonly targets: ReadonlySet<string>;
  /** Whether one of them is what the tool is named for, as `order_id` or a bare `id` is in `cancel_order`. */
  readonly hasNamedTarget: boolean;
}

export function operationOf(call: PlannedCall): Operation {
  const fields = Object.entries(isObject(call.arguments) ? call.arguments : { "": call.arguments });
  const values = new Map(
    fields.map(([key, value]) => [key, fold(value)] as const).filter(([, text]) => text),
  );
  const nouns = new Set(wordsOf(call.tool));
  const keys = [...values.keys()].map((key) => ({ key, words: wordsOf(key) }));
  const identifiers = keys.filter(({ words }) => IDENTIFIERS.has(words.at(-1) ?? ""));
  // In cancel_order(order_id, payment_id) the order is the target, and the payment is a detail.
  const named = keys.filter(({ words }) => namesOneOf(nouns, words));
  const addresses = keys.filter(({ words }) => words.some((word) => ADDRESSES.has(word)));
  const others = identifiers.filter(({ key }) => !isDetail(key));
  const bareIds = keys.filter(({ key }) => key === "id");
  const targetKeys = [...addresses, ...bareIds, ...(named.length > 0 ? named : others)];
  const targets = new Set(targetKeys.map(({ key }) => key));
  return { values, targets, hasNamedTarget: named.length > 0 || values.has("id") || values.has("code") };
}

/** Whether an argument's name is one of the nouns, as `order` is, or is its id, as `order_id` is. */
function namesOneOf(nouns: ReadonlySet<string>, [first = "", ...rest]: readonly string[]): boolean {
  if (!nouns.has(first)) return false;
  return rest.length === 0 ? !DETAILS.has(first) : IDENTIFIERS.has(rest.at(-1) ?? "");
}

/** Whether `later` leaves every target of `failed` as it was, where it names that target at all. */
export function keepsTargets(failed: Operation, later: Operation): boolean {
  return [...failed.targets].every((key) => {
    return !later.values.has(key) || later.values.get(key) === failed.values.get(key);
  });
}

/**
 * For two calls of one tool: every target is kept, and all that changed is a detail. An argument of unknown
 * meaning may be a target, so a change to one leaves the question open.
 */
export function isSameOperation(failed: Operation, later: Operation): boolean {
  const laterValues = new Set(later.values.values());
  let keptAny = failed.values.size === 0;
  for (const [key, value] of failed.values) {
    const next = later.values.get(key);
    // By value too, so that a retry may mend the name of an argument.
    if (next === value || (next === undefined && laterValues.has(value))) keptAny = true;
    else if (failed.targets.has(key)) return false;
    else if (
      next !== undefined &&
      !failed.hasNamedTarget &&
      !isDetail(key) &&
      !isRewrittenDate(key, value, next)
    )
      return false;
  }
  return keptAny;
}

function isDetail(key: string): boolean {
  return wordsOf(key).some((word) => DETAILS.has(word));
}

/** A date in another format is a mended argument. Another date in the same format is another question. */
function isRewrittenDate(key: string, before: string, after: string): boolean {
  const shapeOf = (text: string) => text.replace(/\d+/g, "0").replace(/[a-z]+/g, "a");
  return wordsOf(key).some((word) => /^(?:date|day|time)$/.test(word)) && shapeOf(before) !== shapeOf(after);
}

function fold(value: unknown): string {
  return JSON.stringify(value ?? "")
    .toLowerCase()
    .replace(/[\s"#[\]{}]/g, "");
}
