import { addTo } from "@casebook/core";
import { replaceSpans } from "./span.ts";

/** A value that was taken out of a run, in one of the ways that it can be written. */
interface Hidden {
  readonly value: string;
  readonly placeholder: string;
}

/** How many characters a text must share with a value for the two to be compared at all. */
const SEED = 3;
/** With fewer, a piece from the middle of a value, or one in running text, may be there by chance. */
const LEAST = { betweenCuts: 6, inRunningText: 8, ofLongValue: 16 };
const LONG_VALUE = 40;
// A placeholder cuts a value too: a log is also searched for another run's values, which may share a part.
const CUT_BEFORE = /(?:^|…|\.\.\.)["']?$|_\d+\]$/;
const CUT_AFTER = /^["']?(?:$|…|\.\.\.)|^\[[a-z]+_\d/;

/**
 * Takes a run's private values out of a text that was written about it, such as a reason, a quote or an
 * error. Such a text lacks the context that gave a value away, and may be cut off in the middle of one.
 * So it is searched for the values themselves, and for pieces of them.
 */
export function concealer(placeholders: ReadonlyMap<string, string>): (text: string) => string {
  const seeds = new Map<string, { hidden: Hidden; offset: number }[]>();
  for (const [written, placeholder] of placeholders) {
    const hidden = { value: lowerCase(written), placeholder };
    for (let offset = 0; offset + SEED <= hidden.value.length; offset += 1) {
      const seed = hidden.value.slice(offset, offset + SEED);
      addTo(seeds, seed, { hidden, offset });
    }
  }

  function conceal(text: string): string {
    const lower = lowerCase(text);
    const pieces: { start: number; end: number; placeholder: string }[] = [];
    for (let start = 0; start + SEED <= lower.length; start += 1) {
      for (const { hidden, offset } of seeds.get(lower.slice(start, start + SEED)) ?? []) {
        const { value, placeholder } = hidden;
        const isAlreadySeen = start > 0 && offset > 0 && lower[start - 1] === value[offset - 1];
        if (isAlreadySeen) continue;
        let end = start + SEED;
        while (end < lower.length && lower[end] === value[offset + end - start]) end += 1;
        if (isPieceOf(lower, start, end, value)) pieces.push({ start, end, placeholder });
      }
    }
    return replaceSpans(text, pieces, ({ placeholder }) => placeholder);
  }

  // Most of a run's findings give the same few reasons.
  const concealed = new Map<string, string>();
  return (text) => {
    const result = concealed.get(text) ?? conceal(text);
    concealed.set(text, result);
    return result;
  };
}

/** Whether a stretch that a text shares with a value comes from that value. */
function isPieceOf(text: string, start: number, end: number, value: string): boolean {
  const piece = text.slice(start, end);
  const [before, after] = [text.slice(Math.max(0, start - 6), start), text.slice(end, end + 9)];
  const [isHead, isTail] = [value.startsWith(piece), value.endsWith(piece)];
  const startsWord = /(?:^|[^a-z\d]|\\[nrt])$/.test(before);
  const endsWord = !/^[a-z\d]/.test(after);
  const startsCleanly = (isHead && startsWord) || CUT_BEFORE.test(before);
  const isWholeOrCut = startsCleanly && ((isTail && endsWord) || CUT_AFTER.test(after));
  if (isWholeOrCut && (isHead || isTail || piece.length >= LEAST.betweenCuts)) return true;
  if (piece.length < LEAST.inRunningText) return false;
  return (
    piece === value ||
    (isHead && /[\d@]/.test(piece)) ||
    (isTail && /\d/.test(piece)) ||
    (value.length >= LONG_VALUE && piece.length >= LEAST.ofLongValue)
  );
}

/** İ is the one letter that grows in lower case, which would shift every place after it. */
export function lowerCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}
