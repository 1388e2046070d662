import { limits, tooLarge } from "../../limits.ts";
import { Malformed } from "../../malformed.ts";
import { decodeOtlp } from "./decode-otlp.ts";

/** The tag of a request's one field, `resourceSpans`. */
const RESOURCE_SPANS = 0x0a;
/** A collector's file puts the length of each request before it, in this many bytes. */
const PREFIX_BYTES = 4;
const TAG_BYTES = 1;
const LONGEST_HEADER = 6;
const [TRACE_ID, SPAN_ID] = ["\\x0a\\x10.{16}", "\\x12\\x08.{8}"];
/** The two ids of a span, with their tags and lengths. Some writers put the fields in reverse order. */
const IDS = new RegExp(`${TRACE_ID}${SPAN_ID}|${SPAN_ID}${TRACE_ID}`, "s");

/** Whether a file that starts with these bytes holds spans as OTLP protobuf. */
export function isOtlpProtobuf(start: Buffer): boolean {
  const startsRequest = start[0] === RESOURCE_SPANS || start[PREFIX_BYTES] === RESOURCE_SPANS;
  return startsRequest && start.includes("\x12\x08") && IDS.test(start.toString("latin1"));
}

/** A file of OTLP protobuf, as OTLP JSON documents: one for each request of a collector, else each resource. */
export async function* readProtobuf(
  chunks: AsyncIterable<Buffer>,
): AsyncGenerator<{ value: unknown; place: string; size: number }> {
  let parts: Buffer[] = [];
  // The bytes in `parts`, how many the next message needs, and where in the file it starts.
  let held = 0;
  let wanted = 1;
  let offset = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    held += chunk.length;
    if (held < wanted) continue;
    let bytes = Buffer.concat(parts);
    for (;;) {
      const frame = frameOf(bytes);
      wanted = frame?.end ?? bytes.length + 1;
      if (wanted > limits.recordBytes) throw tooLarge(`the message at byte ${offset}`, limits.recordBytes);
      if (frame === undefined || wanted > bytes.length) break;
      const value = await decodeOtlp(bytes.subarray(frame.start, frame.end));
      yield { value, place: `byte ${offset}`, size: frame.end };
      offset += frame.end;
      bytes = bytes.subarray(frame.end);
    }
    parts = [bytes];
    held = bytes.length;
  }
  if (held > 0) throw new Malformed(`byte ${offset}: the protobuf is cut off inside a message`);
}

/** Where the first message lies, once its length has come. A field of a request is itself a request. */
function frameOf(bytes: Buffer): { start: number; end: number } | undefined {
  if (bytes[0] !== RESOURCE_SPANS) {
    if (bytes.length < PREFIX_BYTES) return undefined;
    return { start: PREFIX_BYTES, end: PREFIX_BYTES + bytes.readUInt32BE() };
  }
  // A length has seven bits in each byte, lowest first, and the eighth bit says that more follow.
  let length = 0;
  for (const [index, byte] of bytes.subarray(TAG_BYTES, LONGEST_HEADER).entries()) {
    length += (byte % 128) * 128 ** index;
    const headerBytes = TAG_BYTES + index + 1;
    if (byte < 128) return { start: 0, end: headerBytes + length };
  }
  return bytes.length < LONGEST_HEADER ? undefined : { start: 0, end: Number.POSITIVE_INFINITY };
}
