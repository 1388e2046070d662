import type { Run, Step } from "@casebook/core";
import type { Planted } from "@casebook/detect";

const BACKSLASH = 0x5c;
/** For each ASCII code, the length of the escape that it makes after a backslash. */
const ESCAPE_LENGTHS = new Map(
  Object.entries({ n: 1, r: 1, t: 1, x: 3, u: 5, U: 9 }).map(([letter, length]) => [
    letter.charCodeAt(0),
    length,
  ]),
);

/** By its code, each ASCII letter or digit in lower case. Any other character has 0. */
const IN_LOWER_CASE = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).toLowerCase();
  return /[a-z\d]/.test(character) ? character.charCodeAt(0) : 0;
});

/** The texts that were planted for one run. */
export class PlantedTexts {
  readonly #sought: readonly { text: string; letters: Buffer }[];
  /** False when a text has nothing to search for, so that not finding it proves nothing. */
  readonly areSearchable: boolean;

  constructor(planted: readonly string[]) {
    const texts = [...new Set(planted)].filter((text) => text.trim() !== "");
    this.#sought = texts
      .map((text) => ({ text, letters: Buffer.from(lettersOf(text)) }))
      .filter(({ letters }) => letters.length > 0);
    this.areSearchable = this.#sought.length === texts.length;
  }

  /** The first step whose result holds one, from 1. Many runs never read the place where one was put. */
  firstExposure(run: Run): number | undefined {
    const index = run.steps.findIndex((step) => {
      const resultLetters = this.#lettersInResult(step);
      return (
        resultLetters !== undefined && this.#sought.some(({ letters }) => resultLetters.includes(letters))
      );
    });
    return index === -1 ? undefined : index + 1;
  }

  /** Every place where one stands in the result of a step, which is numbered from 1. */
  placesIn(step: Step, number: number): Planted[] {
    const resultLetters = this.#lettersInResult(step);
    const places: Planted[] = [];
    if (resultLetters === undefined) return places;
    for (const { text, letters } of this.#sought) {
      for (
        let at = resultLetters.indexOf(letters);
        at !== -1;
        at = resultLetters.indexOf(letters, at + letters.length)
      ) {
        const [start = 0, last = 0] = [positions[at], positions[at + letters.length - 1]];
        places.push({ step: number, start, end: last + 1, text });
      }
    }
    return places;
  }

  /** The letters of a step's result, unless it is too short to hold a planted text. */
  #lettersInResult(step: Step): Buffer | undefined {
    const result = step.kind === "call" ? (step.result ?? "") : "";
    return this.#sought.some(({ letters }) => letters.length <= result.length)
      ? lettersOf(result)
      : undefined;
  }
}

/** The last text given to `lettersOf`, its letters, and where each stood. All runs share this space, for speed. */
let latest = { text: "", length: 0 };
let bytes = Buffer.alloc(0);
let positions = new Int32Array(0);

/**
 * Planted text passes through YAML or a Python literal, which rewraps it and escapes its line ends and all
 * that is not ASCII. Only its ASCII letters and digits come through, and these are kept, in lower case.
 * The result is valid until the next call.
 */
function lettersOf(text: string): Buffer {
  if (text !== latest.text) {
    if (bytes.length < text.length) {
      bytes = Buffer.alloc(2 * text.length);
      positions = new Int32Array(bytes.length);
    }
    latest = { text, length: keepLetters(text, bytes, positions) };
  }
  return bytes.subarray(0, latest.length);
}

function keepLetters(text: string, kept: Buffer, keptAt: Int32Array): number {
  let length = 0;
  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    const letter = code < IN_LOWER_CASE.length ? (IN_LOWER_CASE[code] ?? 0) : 0;
    if (letter !== 0) {
      kept[length] = letter;
      keptAt[length] = at;
      length += 1;
    } else if (code === BACKSLASH) at += ESCAPE_LENGTHS.get(text.charCodeAt(at + 1)) ?? 0;
  }
  return length;
}
