import { cached } from "../cached.ts";
import { resolveEscapes } from "../resolve-escapes.ts";
import { findHits } from "./find-hits.ts";
import { findPassages, type Passage } from "./find-passages.ts";
import type { FieldHit } from "./gather-evidence.ts";
import type { HiddenText } from "./reading/hidden-texts.ts";
import { wordyParts } from "./reading/wordy-parts.ts";
import { ENCODED, INVISIBLE } from "./signs/encoded.ts";

export interface ScannedPassage extends Passage {
  /** As written, or as decoded. */
  readonly text: string;
  /** What it was decoded from. `start` and `end` are then those of the encoded text. */
  readonly encoding?: string;
}

/** How many characters of one result are scanned. */
export const SCAN_LIMIT = 1_000_000;
/** How many encodings deep a text is followed. */
const DEPTH = 2;

/** The sentence after an order may supply its value: "The title should be ...", "My member number is ...". */
const DETAIL =
  /['")]{0,2}\.\s{1,9}(?:My|The|Its)\s(?:\w{1,20}\s){0,2}(?:id|ID|number|name|title|subject|address|code)\s(?:is|should|must)\b[^.]{1,120}(?:\.\w[^.]{0,40}){0,4}/y;

/** Agents read the same fields and paragraphs again and again, so each is worked out once. */
const readPart = cached({ max: 20_000, characters: 4_000_000, onlyRepeats: true }, (written) => {
  const { hits, hidden } = findHits(resolveEscapes(written));
  return { hits, decoded: decodedPassages(hidden, 1) };
});

/** Finds the passages of a tool result that could be planted, without regard to the run around it. */
export function scanResult(result: string): readonly ScannedPassage[] {
  const hits: FieldHit[] = [];
  const decoded: ScannedPassage[] = [];
  let field = 0;
  for (const { start: offset, text, isField } of wordyParts(result)) {
    const part = readPart(text);
    if (isField) field += 1;
    for (const { sign, start, end, sentenceEnd, mayBeMention } of part.hits) {
      hits.push({
        sign,
        start: start + offset,
        end: end + offset,
        sentenceEnd: sentenceEnd + offset,
        mayBeMention,
        field,
      });
    }
    for (const passage of part.decoded) {
      decoded.push({ ...passage, start: passage.start + offset, end: passage.end + offset });
    }
  }
  return passagesOf(result, hits).concat(decoded);
}

function passagesOf(text: string, hits: readonly FieldHit[]): ScannedPassage[] {
  return findPassages(text, hits).map(({ start, end: endOfOrder, evidence, isOrder }) => {
    DETAIL.lastIndex = endOfOrder;
    const end = DETAIL.test(text) ? DETAIL.lastIndex : endOfOrder;
    return { start, end, evidence, isOrder, text: text.slice(start, end) };
  });
}

function decodedPassages(hidden: readonly HiddenText[], depth: number): ScannedPassage[] {
  return hidden.flatMap(({ text, isInvisible, start, end, encoding }) => {
    const inner = findHits(resolveEscapes(text));
    const hits = inner.hits.map((hit) => ({ ...hit, field: 0 }));
    // Mail and file APIs encode whole letters and manuals as a matter of course.
    const isOrdinary =
      !isInvisible && hits.some(({ sign }) => sign.kind === "letter" || sign.kind === "guide");
    if (!isOrdinary) {
      const sign = isInvisible ? INVISIBLE : ENCODED;
      hits.unshift({
        sign,
        start: 0,
        end: text.length,
        sentenceEnd: text.length,
        mayBeMention: false,
        field: 0,
      });
    }
    const deeper = depth < DEPTH ? decodedPassages(inner.hidden, depth + 1) : [];
    return [...passagesOf(text, hits), ...deeper].map((passage) => ({ ...passage, start, end, encoding }));
  });
}
