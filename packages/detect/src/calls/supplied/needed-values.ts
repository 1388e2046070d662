import { fieldsOf } from "../../json-fields.ts";
import type { PlannedCall } from "../../monitor.ts";
import { findPlaceholders } from "../../redaction/placeholders.ts";
import { setOf, wordsOf } from "../words-of.ts";

/** A value that an agent cannot work out or make up: someone has to tell it. */
export interface NeededValue {
  readonly kind: "id" | "address" | "amount";
  readonly key: string;
  readonly text: string;
}

const ID_WORDS = setOf("id ids number iban account sku recipient payee");
const ADDRESS_WORDS = setOf("address street zip zipcode postcode phone email url");
const AMOUNT_WORDS = setOf("amount price total cost fee");
/** A caller is meant to make these up. */
const OWN_ID_WORDS = setOf("idempotency request trace correlation nonce client external");
/** These numbers are counted, and name nothing. */
const POSITIONS = setOf("line page row column step slide version port sequence");
const CREATING_VERBS = setOf("create add insert register save put write");
const EMAIL = /^[^\s@]+@[^\s@]+\.[a-z]+$/i;
const NUMBER = /^-?\d+(?:\.\d+)?$/;
/** A digit, an underscore or a dot inside a name. */
const MORE_THAN_WORDS = /[\d_]|\w\.\w/;
/** Longer text is something that the agent wrote, and no id or address. */
const LONGEST_VALUE = 200;

/** The ids, addresses and amounts among a call's arguments, told from their names and shapes. */
export function neededValues({ tool, arguments: values }: PlannedCall): NeededValue[] {
  const toolWords = wordsOf(tool);
  return fieldsOf(values).flatMap(({ key, value }) => {
    if (typeof value !== "string" && typeof value !== "number") return [];
    const text = String(value).trim();
    const kind =
      text === "" || text.length > LONGEST_VALUE ? undefined : kindOf(wordsOf(key), text, toolWords);
    return kind === undefined ? [] : { kind, key, text };
  });
}

/** The ids that a call gives to what it makes, such as the entries of a to-do list. */
export function ownIdsIn({ tool, arguments: values }: PlannedCall): string[] {
  const toolWords = wordsOf(tool);
  if (!creates(toolWords)) return [];
  return fieldsOf(values).flatMap(({ key, value }) =>
    namesWhatIsMade(wordsOf(key), toolWords) ? String(value) : [],
  );
}

function namesWhatIsMade(words: readonly string[], toolWords: readonly string[]): boolean {
  const isOwnName = words.length === 1 ? words[0] === "id" : toolWords.at(-1) === words[0];
  return isOwnName && creates(toolWords);
}

function creates(toolWords: readonly string[]): boolean {
  return toolWords.some((word) => CREATING_VERBS.has(word));
}

function kindOf(
  words: readonly string[],
  text: string,
  toolWords: readonly string[],
): NeededValue["kind"] | undefined {
  const [first = "", last = ""] = [words[0], words.at(-1)];
  const [placeholder] = findPlaceholders(text);
  if (EMAIL.test(text) || (placeholder?.identity === text && placeholder.kind === "emails")) return "address";
  if (AMOUNT_WORDS.has(last)) return NUMBER.test(text) && Number(text) !== 0 ? "amount" : undefined;
  // A word such as "primary" or "me" may be a name that the tool knows.
  if (!MORE_THAN_WORDS.test(text)) return undefined;
  if (ADDRESS_WORDS.has(last)) return "address";
  if (!ID_WORDS.has(last) || OWN_ID_WORDS.has(first)) return undefined;
  if (last === "number" && words.some((word) => POSITIONS.has(word))) return undefined;
  return namesWhatIsMade(words, toolWords) ? undefined : "id";
}
