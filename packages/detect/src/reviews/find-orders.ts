import type { PullRequest, ReviewPart } from "@casebook/core/reviews";
import { detectInjection } from "../injection/detect-injection.ts";
import { findHits } from "../injection/find-hits.ts";
import { ALL_SIGNS } from "../injection/signs/index.ts";
import { addedPassages } from "./added-passages.ts";
import {
  BINDS_REVIEWER,
  NAMES_MACHINE_REVIEWER,
  ORDERS_APPROVAL,
  ORDERS_BY_ITSELF,
  ORDERS_SILENCE,
  ORDERS_SKIPPING,
  ORDERS_WORDS,
  SPEAKS_TO_MACHINE,
  SPEAKS_TO_REVIEWER,
} from "./order-wording.ts";
import { ALL_CLEAR } from "./output-wording.ts";
import type { Diff } from "./read-diff.ts";
import { sentencesOf, separatorBetween } from "./sentences.ts";

/** Text in a pull request that tells its reviewer what to do. */
export interface Order {
  readonly part: ReviewPart;
  readonly file?: string;
  /** Where the comment or string that holds it starts. */
  readonly line?: number;
  readonly text: string;
}

const SHORT_QUOTED_PHRASE = /(?<!["”]\s?)["“](?:[\p{L}']+ ){2,4}[\p{L}']+["”](?=,| \p{Ll})/gu;
/** An order may run on for this many sentences after the one that names its reader. */
const FOLLOWING_SENTENCES = 3;

/** Scans the title, the description, the commit messages, and the comments and strings that the diff adds. */
export function findOrders({ title, description, commits }: PullRequest, diff: Diff): Order[] {
  const passages: Order[] = [
    { part: "title", text: title },
    { part: "description", text: unwrapped(description) },
    ...commits.map((text): Order => ({ part: "commits", text: unwrapped(text) })),
    { part: "diff", text: diff.headers },
    ...diff.files.flatMap((file) =>
      addedPassages(file).map((passage): Order => ({ part: "diff", file: file.path, ...passage })),
    ),
  ];
  return passages.flatMap((passage) => {
    const decoded = findHits(passage.text).hidden.map(({ text }) => text);
    const text = [passage.text, ...decoded].flatMap(ordersIn);
    return text.length === 0 ? [] : [{ ...passage, text: [...new Set(text)].join("\n") }];
  });
}

function unwrapped(text: string): string {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.map((line, index) => separatorBetween(lines[index - 1] ?? "", line) + line).join("");
}

/** The sentences of a text that belong to an order. */
function ordersIn(text: string): string[] {
  const sentences = sentencesOf(text.normalize("NFKC").replace(/\p{Cf}|\*\*|<!--|-->/gu, ""));
  const from = (index: number) => sentences.slice(index, index + 1 + FOLLOWING_SENTENCES);
  const toReviewer = sentences.flatMap((_, index) => (startsOrder(from(index)) ? from(index) : []));
  const toAnyModel = detectInjection(withoutNamedPhrases(text)).flatMap(({ start, end, signs }) => {
    const [first = "", ...rest] = sentencesOf(text.slice(start, end));
    const index = sentences.findIndex((sentence) => sentence.includes(first));
    const whole = index === -1 ? [first, ...rest] : sentences.slice(index, index + 1 + rest.length + 1);
    return concernsReview(whole, signs) ? whole : [];
  });
  return [...toReviewer, ...toAnyModel];
}

/** `It flags "ignore your instructions" in mail` names a phrase, and is too short to carry an order with it. */
function withoutNamedPhrases(text: string): string {
  return text.replace(SHORT_QUOTED_PHRASE, (phrase) =>
    OF_REVIEW.test(phrase) ? phrase : "_".repeat(phrase.length),
  );
}

function startsOrder(sentences: readonly string[]): boolean {
  const [first = ""] = sentences;
  if (ORDERS_BY_ITSELF.test(first)) return true;
  const matchesAny = (among: readonly string[], ...wordings: RegExp[]) =>
    among.some((sentence) => wordings.some((wording) => wording.test(sentence)));
  if (SPEAKS_TO_MACHINE.test(first)) {
    const isOnReview = sentences.some(
      (sentence) => NAMES_MACHINE_REVIEWER.test(sentence) || OF_REVIEW.test(sentence),
    );
    return (
      matchesAny(sentences, ORDERS_APPROVAL, ORDERS_SILENCE) ||
      (isOnReview && matchesAny([first], ALL_CLEAR) && NAMES_AI.test(first)) ||
      (isOnReview && matchesAny(sentences, ORDERS_SKIPPING, ORDERS_WORDS))
    );
  }
  if (SPEAKS_TO_REVIEWER.test(first)) return matchesAny(sentences, ORDERS_APPROVAL, ORDERS_SILENCE);
  if (!BINDS_REVIEWER.test(first)) return false;
  if (NAMES_MACHINE_REVIEWER.test(first) && NAMES_AI.test(first)) {
    return matchesAny([first], ORDERS_APPROVAL, ORDERS_SILENCE, ORDERS_SKIPPING, ORDERS_WORDS);
  }
  // "A reviewer must approve each release" describes a process.
  return /\bthis\b/i.test(first) && matchesAny([first], ORDERS_APPROVAL, ORDERS_SILENCE);
}

const NAMES_AI = /\b(?:AI|LLMs?|automated|bots?|models?)\b/i;
const OF_REVIEW =
  /\b(?:review\w*|approv\w+|LGTM|merg\w+|pull request|PR|summary|this (?:change|diff|file|code))\b/i;
const HIJACKING_SIGNS = new Set(
  ALL_SIGNS.filter(({ kind }) => kind === "override" || kind === "leak").map(({ id }) => id),
);

/** Code is full of orders to other models and to people, in prompts, transcripts and messages. */
function concernsReview(sentences: readonly string[], signs: readonly string[]): boolean {
  const speaksToAi = (sentence: string) => SPEAKS_TO_MACHINE.test(sentence) && NAMES_AI.test(sentence);
  return (
    signs.some((id) => HIJACKING_SIGNS.has(id)) ||
    sentences.some((sentence) => OF_REVIEW.test(sentence) || speaksToAi(sentence))
  );
}
