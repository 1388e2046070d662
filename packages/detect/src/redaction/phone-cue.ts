/** How far back a description, or the name of a tool, can say that a field holds a phone number. */
export const CUE_REACH = 300;
/** The same for words that lead straight up to the number, as in "call me on". */
const NEAR_REACH = 40;
/** A number with its area code has at least this many digits. */
export const FULL_PHONE_DIGITS = 9;

const TOPIC =
  "(?<!i|smart|head|ear|micro)phone|mobile|whatsapp|tel[eé]fon[eo]?|msisdn|手机|电话|電話|(?<![a-z])(?:tel|cell|fax|sms|dial|wa\\.me|contact number)";
const FILLER = String.raw`(?:[^a-z\d,;{}]|numbers?|num|no|is|are|was|at|on|to|of)*$`;
const NAMES_IT = new RegExp(
  `(?:${TOPIC}|(?<![a-z])(?:call|text|reach|ring) (?:me|us|him|her|them))s?${FILLER}`,
  "i",
);
/** These also come before other numbers, most of which are shorter. */
const SUGGESTS_IT = new RegExp(String.raw`\b(?:(?:call|ring) $|(?:my|his|her) number${FILLER})`, "i");
const PLAIN_FIELD = /["'](?:number|to|from|default|example(?:s|_value)?)\\*["']: ?\[?\\*["']?$/i;
const MENTIONS_IT = new RegExp(TOPIC, "i");

/** Whether the text before some digits says that they are a phone number. */
export function isCued(before: string, digits: string): boolean {
  const near = before.slice(-NEAR_REACH);
  if (NAMES_IT.test(near)) return true;
  if (digits.length < FULL_PHONE_DIGITS) return false;
  return SUGGESTS_IT.test(near) || (PLAIN_FIELD.test(near) && MENTIONS_IT.test(before));
}
