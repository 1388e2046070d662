import { plainText } from "../../resolve-escapes.ts";

/** Whether a text holds a value as a whole word or number: `13` is not in `2013`, `13:30` or `13.5`. */
export function mentions(text: string, value: string): boolean {
  for (let at = text.indexOf(value); at !== -1; at = text.indexOf(value, at + 1)) {
    const end = at + value.length;
    const continuesBefore = /\w$|\d[-:./]$/.test(text.slice(Math.max(0, at - 2), at));
    const continuesAfter = /^\w|^[-:.]\d/.test(text.slice(end, end + 2));
    if (!continuesBefore && !continuesAfter) return true;
  }
  return false;
}

const THOUSANDS_COMMA_OR_ZERO_CENTS = /(?<=\d)(?:,(?=\d{3}\b)|\.00?(?![\w.]\w|\w))/g;

/** A text as values are sought in it: on one line, and with `10,000.00` written as a call would have it, `10000`. */
export function searchable(text: string): string {
  return plainText(text).replace(THOUSANDS_COMMA_OR_ZERO_CENTS, "");
}
