import { isUtf8 } from "node:buffer";
import { parseRecorded } from "../json/parse-exact.ts";
import { limits } from "../limits.ts";
import { Malformed } from "../malformed.ts";
import type { Slice } from "./record-splitter.ts";

const OPEN_OBJECT = 0x7b;

/** A record's value. What is wrong with it is told by the line of the file. */
export function parseSlice({ bytes, line }: Slice): unknown {
  if (!isUtf8(bytes)) throw new Malformed(`line ${line}: not UTF-8 text; save the file as UTF-8`);
  const text = bytes.toString();
  try {
    return parseRecorded(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { reason, position } = explain(error.message, text);
    const linesBefore = text.slice(0, position).split("\n").length - 1;
    throw new Malformed(`line ${line + linesBefore}: not valid JSON: ${reason}`);
  }
}

/** The value of bytes that are one sound JSON object. Any others must be split, which finds what they are. */
export function parseWhole(bytes: Buffer): unknown {
  if (bytes[0] !== OPEN_OBJECT || bytes.length > limits.recordBytes || !isUtf8(bytes)) return undefined;
  try {
    return parseRecorded(bytes.toString());
  } catch {
    return undefined;
  }
}

/** V8 gives either a position, or a quotation that starts ten characters before the fault. */
function explain(message: string, text: string): { reason: string; position: number } {
  const [, cause, at] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
  if (cause !== undefined) return { reason: cause, position: Number(at) };
  const [, reason = message, token = "", isInside, quotation = ""] =
    /^(Unexpected token '(.+?)'), (\.{3})?"(.*)"/s.exec(message) ?? [];
  return { reason, position: isInside ? text.indexOf(quotation) + 10 : text.indexOf(token) };
}
