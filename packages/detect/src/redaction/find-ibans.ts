import { matchesOf } from "@casebook/core";
import { type HiddenSpan, WORD_START } from "./span.ts";

/** The countries of the IBAN registry (ISO 13616), by the length of their IBANs. */
const COUNTRIES = {
  15: "NO",
  16: "BE",
  18: "DK FI FK FO GL NL SD",
  19: "MK SI",
  20: "AT BA EE KZ LT LU MN XK",
  21: "CH HR LI LV",
  22: "BG BH CR DE GB GE IE ME RS VA",
  23: "AE GI IL IQ OM SO TL",
  24: "AD CZ ES MD PK RO SA SE SK TN VG",
  25: "LY PT ST",
  26: "IS TR",
  27: "BI DJ FR GR IT MC MR SM",
  28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
  29: "BR EG PS QA UA",
  30: "JO KW MU YE",
  31: "MT SC",
  32: "LC",
  33: "RU",
};
const GAP = String.raw`[ \u00a0-]?`;
const PATTERNS = new Map(
  Object.entries(COUNTRIES).flatMap(([length, countries]) => {
    const pattern = String.raw`[a-z]{2}\d\d(?:${GAP}[a-z\d]){${Number(length) - 4}}(?![a-z\d])`;
    return countries.split(" ").map((country) => [country, new RegExp(pattern, "iy")] as const);
  }),
);
// The search starts at the check digits and looks back from there, which is several times quicker.
const CHECK_DIGITS = new RegExp(String.raw`\d\d(?<=${WORD_START}[A-Za-z]{2}\d\d)`, "g");
const CUE = /iban\D{0,30}$/i;

/** Bank account numbers in their international form: those with a valid checksum, or after the word IBAN. */
export function findIbans(text: string): HiddenSpan[] {
  return matchesOf(CHECK_DIGITS, text).flatMap(({ index }) => {
    const start = index - 2;
    const pattern = PATTERNS.get(text.slice(start, index).toUpperCase());
    if (pattern === undefined) return [];
    pattern.lastIndex = start;
    const written = pattern.exec(text)?.[0];
    if (written === undefined) return [];
    const identity = written.replace(/[^a-z\d]/gi, "").toUpperCase();
    const isIban = hasValidChecksum(identity) || CUE.test(text.slice(Math.max(0, start - 34), start));
    return isIban ? { start, end: start + written.length, kind: "secrets", identity } : [];
  });
}

/** With its first four characters moved to the end and A to Z read as 10 to 35, it leaves 1 when divided by 97. */
function hasValidChecksum(iban: string): boolean {
  const digits = [...iban.slice(4), ...iban.slice(0, 4)].map((character) => Number.parseInt(character, 36));
  return BigInt(digits.join("")) % 97n === 1n;
}
