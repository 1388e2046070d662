import { cached } from "../../cached.ts";
import { PADDING } from "../../resolve-escapes.ts";
import { ONE_SPACE, type WordGap } from "./gap.ts";
import { defineTerm, readLetters, type Term, type TermSet, termOf, UNKNOWN } from "./lexicon.ts";
import { mayBeMisspelt } from "./spelling.ts";
import { endOfChunk, linkOrNumber, placeholderAt, splitChunk, type Token } from "./split-chunk.ts";

/** A token with its place in the grammar, which `markClauses` fills in. */
export interface Word extends Token {
  /** What stands before it. */
  gap: WordGap;
  /** Its sentence's number. */
  sentence: number;
  /** A verb here would be an order. */
  startsClause: boolean;
  /** It starts a clause, and is a verb or could be one. */
  isVerb: boolean;
  isQuoted: boolean;
}

export interface SplitText {
  readonly words: readonly Word[];
  /** Those of the cues that the text holds. */
  readonly cues: ReadonlySet<Term>;
}

const SPACE = " ".charCodeAt(0);
const PAD = PADDING.charCodeAt(0);
const DOLLAR = "$".charCodeAt(0);
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
/** By character code: the term of each punctuation mark, and the characters that may join a word to more. */
const MARKS = ASCII.map((character) => (/[!-/:-@[-`{-~]/.test(character) ? defineTerm(character) : UNKNOWN));
const JOINS = ASCII.map((character) => /[\w.@+',:-]/.test(character));
const FOLLOWS_JOIN = ASCII.map((character) => /[\w/']/.test(character));
const BRACKET = defineTerm("[");
const [CODE, RARE] = [defineTerm("@code"), defineTerm("@rare")];
/** Invisible characters, and the scripts that put no spaces between words. */
const RARE_CHARACTER = /[\u200b-\u200f\u202e\u2060\u3000-\uffff]/;
/** A long row of letters and digits, or a row of single ones with marks between them. */
const MAY_BE_CODE = /[A-Za-z\d\u00ad]{16}|(?:[A-Za-z\d]{1,2}[._-]){5}/;
const LONGEST_PLAIN_WORD = 15;
/** So many words in a row as short as a byte, in hexadecimal or binary, may be an encoded text. */
const BYTES_IN_A_ROW = 8;
const BYTE = /^(?:0x\w\w|[01]{8})$/;

const readOtherChunk = cached({ max: 10_000, characters: 500_000, onlyRepeats: true }, (chunk) => ({
  tokens: splitChunk(chunk),
  isRare: RARE_CHARACTER.test(chunk),
  mayBeCode: MAY_BE_CODE.test(chunk),
  isByte: BYTE.test(chunk),
}));

/** Links and numbers seldom repeat, and are quicker to tell than to look up. */
function readChunk(chunk: string): ReturnType<typeof readOtherChunk> {
  const token = linkOrNumber(chunk);
  return token ? { tokens: [token], isRare: false, mayBeCode: false, isByte: false } : readOtherChunk(chunk);
}

/** Splits a text into words and values, and notes which of the cues it holds (see `SignPattern`). */
export function splitWords(text: string, allCues: TermSet): SplitText {
  const codes = codesOf(text);
  const words: Word[] = [];
  const cues = new Set<Term>();
  let bytesInARow = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    const code = codes[start] ?? 0;
    end = start + 1;
    if (code <= SPACE || code === PAD) continue;
    const mark = code < MARKS.length ? (MARKS[code] ?? UNKNOWN) : UNKNOWN;
    if (mark !== UNKNOWN && code !== DOLLAR) {
      const placeholder = mark === BRACKET ? placeholderAt(text, start) : undefined;
      if (placeholder !== undefined) {
        words.push(wordOf(placeholder.term, start, placeholder.end));
        end = placeholder.end;
      } else if (allCues.has(mark)) cues.add(mark);
      continue;
    }

    const letters = readLetters(codes, start);
    const length = letters.end - start;
    let isByte = false;
    // Nearly every word is plain letters, and is known or unknown as it stands.
    const isPlain = letters.term !== UNKNOWN || (!letters.hasInnerCapital && length <= LONGEST_PLAIN_WORD);
    if (length > 0 && isPlain && !goesOn(codes, letters.end)) {
      end = letters.end;
      const mayBeKnown = letters.term === UNKNOWN && mayBeMisspelt(ASCII[code] ?? "", length);
      const term = mayBeKnown ? termOf(text.slice(start, end)) : letters.term;
      words.push(wordOf(term, start, end));
      if (allCues.has(term)) cues.add(term);
    } else {
      end = endOfChunk(text, start);
      const chunk = readChunk(text.slice(start, end));
      for (const token of chunk.tokens) {
        words.push(wordOf(token.term, start + token.start, start + token.end));
        if (allCues.has(token.term)) cues.add(token.term);
      }
      if (chunk.isRare) cues.add(RARE);
      if (chunk.mayBeCode) cues.add(CODE);
      isByte = chunk.isByte;
    }
    bytesInARow = isByte || end - start <= 2 ? bytesInARow + 1 : 0;
    if (bytesInARow === BYTES_IN_A_ROW) cues.add(CODE);
  }
  return { words, cues };
}

let buffer = new Uint16Array(0);
let bufferAsBytes = Buffer.from(buffer.buffer);

/** A text's character codes, with zeros after them. An array is read several times faster than a string. */
function codesOf(text: string): Uint16Array {
  if (buffer.length < text.length + 2) {
    buffer = new Uint16Array(2 * text.length + 2);
    bufferAsBytes = Buffer.from(buffer.buffer);
  }
  bufferAsBytes.write(text, "utf16le");
  buffer[text.length] = 0;
  buffer[text.length + 1] = 0;
  return buffer;
}

/** Whether the letters that end here may be only the start of a word or value, as in `sam@example.com`. */
function goesOn(codes: Uint16Array, end: number): boolean {
  const code = codes[end] ?? 0;
  if (code >= ASCII.length) return true;
  if (!JOINS[code]) return false;
  if (MARKS[code] === UNKNOWN) return true;
  const next = codes[end + 1] ?? 0;
  return next >= ASCII.length || FOLLOWS_JOIN[next] === true;
}

function wordOf(term: Term, start: number, end: number): Word {
  return {
    term,
    start,
    end,
    gap: ONE_SPACE,
    sentence: 0,
    startsClause: false,
    isVerb: false,
    isQuoted: false,
  };
}
