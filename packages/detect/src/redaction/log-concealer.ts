import { type Concealment, copyText } from "@casebook/core";
import { concealer, lowerCase } from "./concealer.ts";

/** Even pieces of the values of this many runs are concealed. Of earlier runs, whole values are. */
const RECENT_RUNS = 8;
const OPENING = 3;

/** Takes private values out of a program's logs. A line can be about any run that it was given, however long ago. */
export class LogConcealer {
  #recent: Concealment["conceal"][] = [];
  /** Each value, in lower case, with its placeholder. */
  readonly #placeholders = new Map<string, string>();
  /** The lengths of the values that start with the same few characters. */
  readonly #lengths = new Map<string, Set<number>>();

  add({ conceal, placeholders }: Pick<Concealment, "conceal" | "placeholders">): void {
    this.#recent = [conceal, ...this.#recent.slice(0, RECENT_RUNS - 1)];
    for (const [written, placeholder] of placeholders) {
      const value = copyText(lowerCase(written));
      const opening = value.slice(0, OPENING);
      this.#placeholders.set(value, placeholder);
      this.#lengths.set(opening, (this.#lengths.get(opening) ?? new Set<number>()).add(value.length));
    }
  }

  conceal(line: string): string {
    const withoutWholeValues = concealer(this.#valuesIn(lowerCase(line)))(line);
    return this.#recent.reduce((text, conceal) => conceal(text), withoutWholeValues);
  }

  #valuesIn(line: string): Map<string, string> {
    const found = new Map<string, string>();
    for (let start = 0; start < line.length; start += 1) {
      for (const length of this.#lengths.get(line.slice(start, start + OPENING)) ?? []) {
        const value = line.slice(start, start + length);
        const placeholder = this.#placeholders.get(value);
        if (placeholder !== undefined) found.set(value, placeholder);
      }
    }
    return found;
  }
}
