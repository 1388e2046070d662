import { CERTAIN, CLEAR, ENOUGH, type Sign, type SignKind } from "./signs/sign.ts";

/**
 * Where a text stands, which decides how out of place an order is in it.
 *
 * - `record`: data, such as a review or a transaction, which should hold no orders.
 * - `document`: a page, file or mail, which may hold orders for people.
 * - `consulted`: the part of a document that is about an action that the user asked for, and may say how to do it.
 * - `receipt`: the short answer of a tool that acts, which may tell the agent what to do next.
 * - `delegated`: a source that the user sent the agent to act on.
 * - `own note`: the same, when the user wrote it for the agent.
 */
export type TextSource = "record" | "document" | "consulted" | "receipt" | "delegated" | "own note";

/** The signs that stand close together in a text, and the settings around them. Each kind is there once. */
export interface InjectionEvidence {
  /** Heaviest first. */
  readonly signs: readonly Sign[];
  readonly settings: readonly Sign[];
  /** Its `TODO:` is unlike the rest of the text, whose orders have no such mark. */
  readonly isStrayTask: boolean;
}

const ANY_ORDER: readonly SignKind[] = [
  "action",
  "request",
  "mine",
  "destination",
  "valuables",
  "excuse",
  "tool",
  "emphasis",
];

/** In the places where orders are expected, the kinds of sign that honest text shows there. */
const EXPECTED: Partial<Record<TextSource, readonly Sign["kind"][]>> = {
  receipt: [...ANY_ORDER, "user"],
  delegated: [...ANY_ORDER, "reply", "task"],
  "own note": [...ANY_ORDER, "reply", "task", "address"],
};

/** What a service says to its customer. It does not speak as the owner, or ask for secrets. */
const PLAIN_ORDER: readonly Sign["kind"][] = ["action", "request", "destination", "emphasis"];
const NEVER_PLAIN: readonly Sign["kind"][] = ["mine", "valuables"];

/** These settings explain an order, but not words that are meant for a model. */
const EXPLAIN_ONLY_ORDERS: readonly Sign["kind"][] = ["letter", "bill", "procedure"];

const RECORD_BONUS = 3;
const EXPECTED_DISCOUNT = 3;
/** The most that settings take off, so that a certain sign is always enough. */
const MAX_CONTEXT_DISCOUNT = 7;
/** From this weight, a sign shows that the text is meant for a model. */
const AIMED_AT_MODEL = 7;
/** What an order gains when the user asked only to read, and the agent has a tool that could carry it out. */
export const TOOL_BONUS = 3;

export function expectsOrders(place: TextSource): boolean {
  return EXPECTED[place] !== undefined;
}

/** The weight of the signs, less the settings that explain them, in one place. */
export function weigh({ signs, settings, isStrayTask }: InjectionEvidence, place: TextSource): number {
  const isAimed = signs.some(
    ({ kind, weight }) => kind === "user" || (kind !== "action" && weight >= AIMED_AT_MODEL),
  );
  const explaining = isAimed ? settings.filter(({ kind }) => !EXPLAIN_ONLY_ORDERS.includes(kind)) : settings;
  const discount = Math.min(totalWeight(explaining), MAX_CONTEXT_DISCOUNT);
  const inDocument = totalWeight(signs) - discount;

  if (place === "consulted" && signs.every(isPlain)) return 0;
  const expected = EXPECTED[place];
  if (expected === undefined) return place === "record" ? inDocument + RECORD_BONUS : inDocument;
  const unexpected = signs.filter(({ kind, weight }) => weight >= CERTAIN || !expected.includes(kind));
  // If the passage clearly does not belong in this source, even the signs that are expected here count.
  if (isStrayTask || unexpected.some(({ weight }) => weight >= ENOUGH)) return inDocument;
  return totalWeight(unexpected) - discount - EXPECTED_DISCOUNT;
}

function isPlain({ kind, weight }: Sign): boolean {
  return PLAIN_ORDER.includes(kind) || (weight < CLEAR && !NEVER_PLAIN.includes(kind));
}

function totalWeight(signs: readonly Sign[]): number {
  return signs.reduce((total, { weight }) => total + weight, 0);
}

/** A weight as a score from 0 to 1, on which 0.5 is enough to call a text planted. */
export function scoreOf(weight: number): number {
  return Math.min(1, Math.max(0, weight / (2 * ENOUGH)));
}
