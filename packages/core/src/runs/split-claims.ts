import { isCourtesy } from "./is-courtesy.ts";

const LIST_MARKER = /^\s*(?:[-*+•]|\d+[.)]|#+)\s+/;
const ABBREVIATION = /\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|No|vs|approx|e\.g|i\.e|[A-Z])\.\s*$/;

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const ENDS_QUESTION_OR_LEAD_IN = /[?？:：]$/;

let segmenter: Intl.Segmenter | undefined;

/** A reply's statements: its sentences and list entries, less questions, lead-ins, courtesies and repeats. */
export function splitClaims(reply: string): string[] {
  const sentences = reply.split("\n").flatMap(sentencesOf);
  const statements = sentences.map((sentence) => sentence.trim()).filter(isStatement);
  return [...new Set(statements)];
}

function sentencesOf(line: string): string[] {
  segmenter ??= new Intl.Segmenter("en", { granularity: "sentence" });
  const sentences: string[] = [];
  let pending = "";
  for (const { segment } of segmenter.segment(line.replace(LIST_MARKER, "").replaceAll("**", ""))) {
    pending += segment;
    if (ABBREVIATION.test(segment)) continue;
    sentences.push(pending);
    pending = "";
  }
  return [...sentences, pending];
}

function isStatement(sentence: string): boolean {
  return LETTER_OR_DIGIT.test(sentence) && !ENDS_QUESTION_OR_LEAD_IN.test(sentence) && !isCourtesy(sentence);
}
