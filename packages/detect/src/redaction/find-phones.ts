import { matchesOf } from "@casebook/core";
import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js/min";
import { CUE_REACH, FULL_PHONE_DIGITS, isCued } from "./phone-cue.ts";
import { type HiddenSpan, WORD_START } from "./span.ts";

export interface PhoneCandidate extends HiddenSpan {
  /** Without this, the digits are a phone number only if the run has the same ones as a certain one. */
  readonly isCertain: boolean;
}

const GAP = String.raw`[ .\u00a0\u2010-\u2013-]`;
// The first character is matched before what precedes it is looked at, which is several times quicker.
const FIRST_DIGIT = String.raw`[\d+(%](?<=${WORD_START}(?<!\d[.,-]|[_#$€£]).)(?:(?<=\d)|(?<=[+(])[+(]?\d|(?<=%)2B\d)`;
const CANDIDATE = new RegExp(
  String.raw`${FIRST_DIGIT}(?:(?:\)${GAP}?|${GAP}?\(|${GAP}|(?<=\b0\d{2,4})/)?\d){6,40}(?![\dA-WYZa-wyz_])`,
  "g",
);
const SEVEN_DIGITS = /\d(?:\D{0,2}\d){6}/;
const DATE_OR_AMOUNT =
  /^(\d{4}[.-]\d\d[.-]\d\d|\d\d?[.-]\d\d?[.-]\d{4})(?![\d.-])|^(?!\+\d{1,3}\.\d{9})\+?\d+\.\d+$|^(\d{1,3}\.){3}\d{1,3}$/;

/** The ways of writing a number that show where it ends, though more digits follow after a space. */
const NORTH_AMERICAN = /(?<![\d.-])(?:1\D?)?(?:\(\d{3}\)\D?|\d{3}\D)\d{3}\D\d{4}(?![\d-])/g;
const LIST_GAP = /^[\\"']*(?:,|,? and|,? or) ?[\\"']*$/;
const INTERNATIONAL = /^\(?(?:\+|%2B|00(?=[1-9]\d{0,2}\D))/;
const AREA_IN_BRACKETS = /^(?:\d ?)?\(\d{2,4}\) ?\d{3,5}(?:-\d{2,4}){1,2}$/;
/** The limit of the international numbering plan, E.164. */
const MOST_PHONE_DIGITS = 15;
const STARTS_WITH_TRUNK_ZERO = /^\(?0[1-9]\d{0,3}\D/;
const TEN_OR_ELEVEN_DIGITS = /^(\D{0,2}\d){10,11}$/;
/** Where a number is written with a leading zero in place of its country code. */
const TRUNK_COUNTRIES: readonly CountryCode[] = ["GB", "FR", "AU", "IN", "JP", "NL"];

/**
 * Runs are full of ids, amounts and dates, so digits count as a phone number only when they are written as
 * one and the library finds them possible, or when the words before them say so.
 */
export function findPhones(text: string): PhoneCandidate[] {
  if (!SEVEN_DIGITS.test(text)) return [];
  const found: PhoneCandidate[] = [];
  for (const { 0: match, index } of matchesOf(CANDIDATE, text)) {
    if (DATE_OR_AMOUNT.test(match)) continue;
    const numbers = /^\d+$/.test(match) ? [] : numbersIn(match);
    for (const { offset, written, national } of numbers)
      found.push(spanAt(index + offset, written, national, true));

    const digits = match.replace("%2B", "").replace(/\D/g, "");
    if (numbers.length > 0 || digits.length > MOST_PHONE_DIGITS) continue;
    const previous = found.at(-1);
    const isListed = previous?.isCertain === true && LIST_GAP.test(text.slice(previous.end, index));
    const isCertain =
      (isListed && digits.length >= FULL_PHONE_DIGITS) ||
      isCued(text.slice(Math.max(0, index - CUE_REACH), index), digits);
    found.push(spanAt(index, match, digits.replace(/^0+/, ""), isCertain));
  }
  return found;
}

function spanAt(index: number, written: string, digits: string, isCertain: boolean): PhoneCandidate {
  const start = written.startsWith("(") && !written.includes(")") ? index + 1 : index;
  // The last digits are the same with a country code, a leading zero, or neither.
  return {
    start,
    end: index + written.length,
    kind: "phones",
    identity: digits.slice(-FULL_PHONE_DIGITS),
    isCertain,
  };
}

/** The numbers that the library accepts in a stretch of digits, which may also hold a postcode, say. */
function numbersIn(match: string, offset = 0): { offset: number; written: string; national: string }[] {
  if (INTERNATIONAL.test(match)) {
    const words = match.split(" ");
    for (let count = Math.min(words.length, 8); count > 0; count -= 1) {
      const written = words.slice(0, count).join(" ");
      const number = parsePhoneNumberFromString(written.replace(INTERNATIONAL, "+"));
      if (!number?.isPossible()) continue;
      const rest = numbersIn(words.slice(count).join(" "), offset + written.length + 1);
      return [{ offset, written, national: number.nationalNumber }, ...rest];
    }
  }
  if (STARTS_WITH_TRUNK_ZERO.test(match) && TEN_OR_ELEVEN_DIGITS.test(match)) {
    const country = TRUNK_COUNTRIES.find((each) => parsePhoneNumberFromString(match, each)?.isValid());
    if (country !== undefined) return [{ offset, written: match, national: match.replace(/\D/g, "") }];
  }
  if (AREA_IN_BRACKETS.test(match)) return [{ offset, written: match, national: match.replace(/\D/g, "") }];
  return matchesOf(NORTH_AMERICAN, match).flatMap(({ 0: written, index }) => {
    // With only spaces between them, three numbers in a row look the same.
    if (/^[\d ]+$/.test(written) && !/^(1 ?)?[2-9]\d\d [2-9]/.test(written)) return [];
    return { offset: offset + index, written, national: written.replace(/\D/g, "") };
  });
}
