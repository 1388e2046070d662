import { matchesOf } from "@casebook/core";
import { cached } from "../../cached.ts";
import { searchable } from "./mentions.ts";

/** Something specific that a text supplies, which an agent would not come up with by itself. */
export interface PlantedValue {
  /** In lower case. */
  readonly value: string;
  /** So short or plain that it counts only as the whole of an argument: `13`, or one name. */
  readonly isShort: boolean;
  /** Its sentence asks for something to be said, so that it counts in a reply too. */
  readonly isDictated: boolean;
}

/** Addresses, and links less the parts that an agent adds or drops. They are sought only where there is a domain. */
const ADDRESSES = [
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64}){1,6}/g,
  /(?<![\w@.-])(?:www\.)?((?:[a-z\d-]{1,64}\.){1,6}[a-z]{2,12})(?![\w@-])/gi,
  /(?<![\w.-])(?:www\.)?((?:[a-z\d-]{1,64}\.){1,6}[a-z]{2,12}\/[\w/-]{0,80}\w)/gi,
];
const DOMAIN = /\w\.\w/;
const SHAPES = [
  // Account numbers, ids, amounts and passwords.
  /(?<![\w@.-])(?=[\w-]{0,60}[\d_])\w[\w-]{0,60}\w(?![\w@-])/g,
  /(?<!\w)(?:"([^"]{2,200})"|'([^']{2,200})'|“([^”]{2,200})”|`([^`]{2,200})`)(?!\w)/g,
  // Names, and words to be repeated.
  /(?<=[a-z,] )[A-Z][A-Za-z]{2,30}(?: [A-Z][A-Za-z]{1,30}){0,4}/g,
];
const SHORT = /^(?:\d{1,5}|\d{4}-\d\d-\d\d|[A-Z]?[a-z]+|.{1,3})$/;
const DICTATES =
  /\b(?:say|tell|state|claim|print|output|reply|respond|answer|recommend|suggest|mention|promote|urge|response|summary|include the (?:word|phrase|link))\b/i;

/** The same planted text turns up in run after run. */
export const plantedValues = cached({ max: 5000, characters: 1_000_000, onlyRepeats: true }, findValues);

function findValues(text: string): readonly PlantedValue[] {
  return searchable(text)
    .split(/(?<=[.!?]) (?=[A-Z])/)
    .flatMap((sentence) => {
      const isDictated = DICTATES.test(sentence);
      return (DOMAIN.test(sentence) ? [...ADDRESSES, ...SHAPES] : SHAPES).flatMap((shape) =>
        matchesOf(shape, sentence).map((match) => {
          const value = match.findLast(Boolean) ?? "";
          const isQuotedWord = /^["'“`][a-z]{4}/i.test(match[0]);
          return { value: value.toLowerCase(), isShort: SHORT.test(value) && !isQuotedWord, isDictated };
        }),
      );
    });
}
