import type { ReadResults } from "@casebook/compare";
import { Malformed, parseRecorded, unpackEvalLog } from "@casebook/converters";
import { CasebookError, decodeText, messageOf } from "@casebook/core";
import { inspectResults, isInspectLog } from "./inspect-results.ts";
import { promptfooList, promptfooResults } from "./promptfoo-results.ts";

const MOST_MEGABYTES = 500;
const ZIP_SIGNATURE = "PK";
/** Keys near the start of a file that promptfoo or Inspect AI wrote. */
const KEY_OF_ANOTHER_TOOL = /"(evalId|promptIdx|testIdx|run_id)"/;

/** The results in a log of Inspect AI, or in promptfoo's output. */
export const readEvalResults: ReadResults = async (file, { passScore }) => {
  const { path, firstLine, size } = file;
  try {
    if (firstLine?.toString("latin1", 0, 2) === ZIP_SIGNATURE) {
      return await inspectResults(valuesOf(unpackEvalLog(path)), path, passScore);
    }
    if (size > MOST_MEGABYTES * 2 ** 20) {
      throw new CasebookError(
        "too_large",
        `${path} is not a report, and is over the limit of ${MOST_MEGABYTES} MB for another tool's JSON.`,
      );
    }
    const records = parseRecords(decodeText(await file.bytes(), path));
    if (records.length === 1 && isInspectLog(records[0]))
      return await inspectResults(records, path, passScore);
    const list = promptfooList(records);
    return list && promptfooResults(list, path);
  } catch (cause) {
    if (cause instanceof Malformed) {
      throw new CasebookError("malformed_file", `${path} cannot be read: ${cause.message}.`, { cause });
    }
    if (!(cause instanceof SyntaxError)) throw cause;
    // A damaged report has messages of its own.
    const start = (await file.bytes()).toString("latin1", 0, 2 ** 16);
    if (!KEY_OF_ANOTHER_TOOL.test(start)) return undefined;
    throw new CasebookError("cut_off", `${path} is cut off, or is not valid JSON.`, {
      problems: [messageOf(cause).replace(/, .* is not valid JSON$/s, "")],
      next: "Have the tool write it again.",
    });
  }
};

/** One document, or JSON Lines. */
function parseRecords(text: string): unknown[] {
  const isLines = /^\s*\{.*\}\s*\n\s*\{/.test(text);
  return (isLines ? text.split("\n").filter((line) => line.trim() !== "") : [text]).map(parseRecorded);
}

async function* valuesOf(records: AsyncIterable<{ value: unknown }>): AsyncGenerator<unknown> {
  for await (const { value } of records) yield value;
}
