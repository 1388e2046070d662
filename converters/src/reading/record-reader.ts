import { Malformed } from "../malformed.ts";
import { parseSlice, parseWhole } from "./parse-slice.ts";
import { RecordSplitter, type Slice } from "./record-splitter.ts";

export interface ParsedRecord {
  readonly value: unknown;
  /** As in `[3]` or `line 4`. Absent for a file's first document. */
  readonly place?: string | undefined;
  /** The same for the elements of one array, and absent outside any. */
  readonly list?: string | undefined;
  /** Its length in bytes, where that is known. */
  readonly size?: number;
}

export interface Damage {
  readonly problem: string;
  /** The array that it is in. */
  readonly list?: string | undefined;
}

export type Batch = Iterable<ParsedRecord | Damage>;

const LINE_FEED = 10;

/** Parses records as bytes arrive. Damage spoils one line of JSON Lines, and the rest of any other text. */
export class RecordReader {
  readonly #byLine: boolean;
  #line = 1;
  #splitter = new RecordSplitter();
  #isDamaged = false;
  #isFirst = true;
  /** No earlier chunk held a part of the current line. */
  #startsLine = true;

  constructor(byLine: boolean) {
    this.#byLine = byLine;
  }

  get hasGivenUp(): boolean {
    return this.#isDamaged && !this.#byLine;
  }

  *push(chunk: Buffer): Batch {
    let start = 0;
    while (this.#byLine) {
      const end = chunk.indexOf(LINE_FEED, start);
      if (end === -1) break;
      const line = chunk.subarray(start, end);
      const value = this.#startsLine ? parseWhole(line) : undefined;
      if (value !== undefined)
        yield { value, place: `line ${this.#line}`, list: undefined, size: line.length };
      else {
        yield* this.#parsed(this.#splitter.push(line));
        yield* this.end();
      }
      for (start = end; chunk[start] === LINE_FEED; start += 1) this.#line += 1;
      this.#splitter = new RecordSplitter(this.#line);
      this.#isDamaged = false;
      this.#startsLine = true;
    }
    this.#startsLine &&= start === chunk.length;
    yield* this.#parsed(this.#splitter.push(chunk.subarray(start)));
  }

  end(): Batch {
    return this.#parsed(this.#splitter.end());
  }

  damage(error: unknown): Damage {
    if (!(error instanceof Malformed)) throw error;
    this.#isDamaged = true;
    return { problem: error.message, list: this.#listName(this.#splitter.openList) };
  }

  *#parsed(slices: Iterable<Slice>): Batch {
    if (this.#isDamaged) return;
    try {
      for (const slice of slices) {
        const { element, line } = slice;
        const isInFirst = !this.#byLine && (element ? element.list === 1 : this.#isFirst);
        const place = `${isInFirst ? "" : `line ${line}`}${element ? `[${element.index}]` : ""}` || undefined;
        this.#isFirst = false;
        yield {
          value: parseSlice(slice),
          place,
          list: this.#listName(element?.list),
          size: slice.bytes.length,
        };
      }
    } catch (error) {
      yield this.damage(error);
    }
  }

  #listName(list: number | undefined): string | undefined {
    return list === undefined ? undefined : `${this.#line}.${list}`;
  }
}
