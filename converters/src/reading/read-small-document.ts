import { closeSync, openSync, readSync } from "node:fs";
import { parseWhole } from "./parse-slice.ts";
import type { ParsedRecord } from "./record-reader.ts";

const buffer = Buffer.allocUnsafe(2 ** 18);

/**
 * The record of a file on a disk that is small and is one JSON object, as most files of one run are. Streaming
 * gives the same record, but for a folder of such files it takes longer than parsing them does.
 */
export function readSmallDocument(path: string): ParsedRecord | undefined {
  const file = openSync(path, "r");
  try {
    const size = readSync(file, buffer);
    const hasEnded = size < buffer.length && readSync(file, buffer.subarray(size)) === 0;
    const value = hasEnded ? parseWhole(buffer.subarray(0, size)) : undefined;
    return value === undefined ? undefined : { value, size };
  } finally {
    closeSync(file);
  }
}
