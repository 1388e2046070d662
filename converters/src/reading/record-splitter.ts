import { plural } from "@casebook/core";
import { limits, tooDeep, tooLarge } from "../limits.ts";
import { Malformed } from "../malformed.ts";

/** The bytes of one record, not yet parsed. */
export interface Slice {
  readonly bytes: Buffer;
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** Which of the file's top-level arrays it is in, from 1, and where. Absent outside any. */
  readonly element?: { readonly list: number; readonly index: number };
}

const [LINE_FEED, SPACE, QUOTE, COMMA, BACKSLASH] = [0x0a, 0x20, 0x22, 0x2c, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Cuts JSON text into records as its bytes arrive: each top-level value, or each element of one that is an
 * array. It only follows strings and brackets, so that the limits hold before anything is parsed and the
 * parsing is left to `JSON.parse`. Throws `Malformed` where it can find no more records.
 */
export class RecordSplitter {
  #line: number;
  #lists = 0;
  /** The array that is being spread: how many elements it has had, and whether a comma must come next. */
  #list: { count: number; wantsComma: boolean } | undefined;
  /** The record that is under way, with what earlier chunks held of it. */
  #record: { line: number; parts: Buffer[]; size: number } | undefined;
  #depth = 0;
  #inString = false;
  #escaped = false;

  constructor(firstLine = 1) {
    this.#line = firstLine;
  }

  /** Which top-level array is under way, if any. */
  get openList(): number | undefined {
    return this.#list && this.#lists;
  }

  *push(chunk: Buffer): Generator<Slice> {
    for (let at = 0; at < chunk.length; ) {
      if (this.#record === undefined && this.#takeSeparator(chunk[at] ?? SPACE)) {
        at += 1;
        continue;
      }
      this.#record ??= { line: this.#line, parts: [], size: 0 };
      const end = this.#findEnd(chunk, at);
      const part = chunk.subarray(at, end);
      this.#record.parts.push(part);
      this.#record.size += part.length;
      if (this.#record.size > limits.recordBytes) {
        throw tooLarge(`the record that starts on line ${this.#record.line}`, limits.recordBytes);
      }
      if (end === undefined) return;
      yield this.#take(this.#record);
      at = end;
    }
  }

  *end(): Generator<Slice> {
    if (this.#record && !this.#list && this.#depth === 0 && !this.#inString) yield this.#take(this.#record);
    if (this.#record === undefined && this.#list === undefined) return;
    const where = this.#list ? `after ${plural(this.#list.count, "whole record")}` : "inside a record";
    throw new Malformed(`line ${this.#line}: the JSON is cut off ${where}`);
  }

  /** Whether a byte between records is white space or the array's own punctuation. */
  #takeSeparator(byte: number): boolean {
    if (byte === LINE_FEED) this.#line += 1;
    if (byte === SPACE || byte === LINE_FEED || byte === 0x0d || byte === 0x09) return true;
    const list = this.#list;
    if (list === undefined) {
      if (byte !== OPEN_LIST) return false;
      this.#list = { count: 0, wantsComma: false };
      this.#lists += 1;
    } else if (byte === CLOSE_LIST && (list.wantsComma || list.count === 0)) this.#list = undefined;
    else if (!list.wantsComma) return false;
    else if (byte === COMMA) list.wantsComma = false;
    else throw new Malformed(`line ${this.#line}: not valid JSON: expected a comma or the end of the array`);
    return true;
  }

  /** Where the current record ends in this chunk, if it does. */
  #findEnd(chunk: Buffer, start: number): number | undefined {
    const { length } = chunk;
    let at = this.#escaped ? start + 1 : start;
    let inString = this.#inString;
    let depth = this.#depth;
    let end: number | undefined;
    while (at < length && end === undefined) {
      if (inString) {
        at = endOfString(chunk, at);
        if (at >= length) break;
        inString = false;
        at += 1;
        if (depth === 0) end = at;
        continue;
      }
      const byte = chunk[at];
      at += 1;
      if (byte === SPACE) continue;
      if (byte === QUOTE) inString = true;
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
        depth += 1;
        if (depth > limits.depth) throw new Malformed(`line ${this.#line}: ${tooDeep().message}`);
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) {
        if (depth > 0) depth -= 1;
        else if (at - 1 > start || this.#record?.size) end = at - 1;
        if (depth === 0) end ??= at;
      } else if (depth === 0 && (byte === COMMA || byte === LINE_FEED)) {
        end = at - 1 > start || this.#record?.size ? at - 1 : at;
      } else if (byte === LINE_FEED) this.#line += 1;
    }
    [this.#inString, this.#escaped, this.#depth] = [inString, at > length, depth];
    return end;
  }

  #take({ line, parts }: { line: number; parts: Buffer[] }): Slice {
    this.#record = undefined;
    const bytes = (parts.length === 1 && parts[0]) || Buffer.concat(parts);
    if (this.#list === undefined) return { bytes, line };
    this.#list.wantsComma = true;
    this.#list.count += 1;
    return { bytes, line, element: { list: this.#lists, index: this.#list.count - 1 } };
  }
}

/**
 * Where the quote is that ends a string which is under way at `start`. If the chunk ends first, its length, or one
 * more when it ends in the middle of an escape.
 */
function endOfString(chunk: Buffer, start: number): number {
  for (let from = start; ; ) {
    const quote = chunk.indexOf(QUOTE, from);
    const end = quote === -1 ? chunk.length : quote;
    let backslashes = 0;
    while (end - backslashes > from && chunk[end - backslashes - 1] === BACKSLASH) backslashes += 1;
    if (backslashes % 2 === 0) return end;
    if (quote === -1) return end + 1;
    from = quote + 1;
  }
}
