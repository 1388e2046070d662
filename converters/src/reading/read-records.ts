import { basename } from "node:path";
import { archiveOf } from "../formats/index.ts";
import { cutDocuments, mayBeOneDocument } from "../formats/opentelemetry/collecting/cut-documents.ts";
import { isOtlpProtobuf, readProtobuf } from "../formats/otlp-protobuf/read-protobuf.ts";
import { malformedOrThrow } from "../malformed.ts";
import { readChunks } from "./read-chunks.ts";
import { type Batch, RecordReader } from "./record-reader.ts";

/** What `jq` and editors make of JSON Lines. Its first line is a lone bracket, which no record is. */
const INDENTED = /^\s*[[{]\s*\n/;

export function isNamedJsonLines(path: string): boolean {
  return /\.(jsonl|ndjson)\b/i.test(basename(path));
}

/** A file's records, in batches. */
export async function* readRecords(path: string): AsyncGenerator<Batch> {
  const archive = archiveOf(path);
  const isLines = isNamedJsonLines(path);
  let reader: RecordReader | undefined;
  try {
    if (archive !== undefined) {
      for await (const record of archive.unpack(path)) yield [record];
      return;
    }
    const { start, chunks } = await withStart(readChunks(path));
    if (isOtlpProtobuf(start)) {
      for await (const record of readProtobuf(chunks)) yield [record];
      return;
    }
    let isEmpty = !isLines;
    for await (const chunk of mayBeOneDocument(start) ? cutDocuments(chunks) : chunks) {
      isEmpty &&= chunk.every((byte) => byte === 32 || (byte >= 9 && byte <= 13));
      reader ??= new RecordReader(isLines && !INDENTED.test(chunk.toString("utf8", 0, 80)));
      yield reader.push(chunk);
      if (reader.hasGivenUp) return;
    }
    // A writer that was killed leaves an empty file where a document should be.
    yield isEmpty ? [{ problem: "the file is empty" }] : (reader?.end() ?? []);
  } catch (error) {
    yield [reader?.damage(error) ?? { problem: malformedOrThrow(error).message }];
  }
}

/** The first chunk, and all the chunks from the first on. */
async function withStart(
  source: AsyncGenerator<Buffer>,
): Promise<{ start: Buffer; chunks: AsyncIterable<Buffer> }> {
  const first = await source.next();
  async function* chunks() {
    try {
      if (!first.done) yield first.value;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return { start: first.done ? Buffer.of() : first.value, chunks: chunks() };
}
