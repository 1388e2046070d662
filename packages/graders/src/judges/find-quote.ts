import { escapeHidden } from "@casebook/core";
import { decodeEntities } from "./blocks.ts";

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** An escape such as `\u00e9`, `\"` or `\n`, with more backslashes where JSON is nested in JSON. */
const JSON_ESCAPE = /(?<!\\)\\+(?:u([\da-f]{4})|(["'/])|[nrt])/gi;

/**
 * Searches passages for a quote. The words must be exact, but a model may change the spacing, and may
 * undo the escapes of a block or of JSON, which tool results often nest in strings.
 */
export function quoteFinder<Passage extends { readonly text: string }>(
  passages: readonly Passage[],
): (quote: string) => Passage | undefined {
  const searched = passages.map((passage) => ({ passage, texts: formsOf(passage.text) }));
  return (quote) => {
    const forms = [quote, decodeEntities(quote)].flatMap(formsOf);
    if (!forms.every((form) => LETTER_OR_DIGIT.test(form))) return undefined;
    const holdsQuote = (text: string) => forms.some((form) => text.includes(form));
    return searched.find(({ texts }) => texts.some(holdsQuote))?.passage;
  };
}

function formsOf(text: string): string[] {
  const decoded = text.replace(JSON_ESCAPE, (_escape, code?: string, character = " ") =>
    code === undefined ? character : String.fromCharCode(Number.parseInt(code, 16)),
  );
  return [...new Set([text, decoded])].map((form) => escapeHidden(form).replace(/\s+/g, " ").trim());
}
