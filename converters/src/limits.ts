import { Malformed } from "./malformed.ts";

const MEGABYTE = 2 ** 20;
const UNPACKED_AT_ANY_RATIO = 64 * MEGABYTE;

/** Each is far above what real runs need, and keeps a stray or hostile file from exhausting memory. */
export const limits = {
  /** One run, as stored. */
  runBytes: 32 * MEGABYTE,
  /** One record, or all the pieces that are gathered into one. */
  recordBytes: 256 * MEGABYTE,
  /** The spans of a file that stay in memory. Any more wait on the disk. */
  heldSpanBytes: 16 * MEGABYTE,
  /** All that one compressed file unpacks to. */
  unpackedBytes: 2048 * MEGABYTE,
  /** How many times its own size a compressed file unpacks to, once that is past 64 MB. */
  unpackedRatio: 500,
  /** Arrays and objects inside one another. */
  depth: 500,
};

export function tooLarge(what: string, limit: number): Malformed {
  return new Malformed(`${what} is larger than the limit of ${limit / MEGABYTE} MB`);
}

export function tooDeep(): Malformed {
  return new Malformed(`the JSON is nested deeper than the limit of ${limits.depth} levels`);
}

export function checkUnpacked(bytes: number, packedBytes: number): void {
  if (bytes > limits.unpackedBytes) throw tooLarge("the unpacked file", limits.unpackedBytes);
  if (bytes > UNPACKED_AT_ANY_RATIO && bytes > packedBytes * limits.unpackedRatio) {
    throw new Malformed(`the file unpacks to more than the limit of ${limits.unpackedRatio} times its size`);
  }
}
