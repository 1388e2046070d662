import { malformedOrThrow } from "../malformed.ts";
import type { PlanningOptions } from "../reading/case-planner.ts";
import { FileConverter, type Reading } from "../reading/file-converter.ts";
import type { ListedFile } from "../reading/list-files.ts";
import { RecordReader } from "../reading/record-reader.ts";
import type { OwnConverter } from "./own-converter.ts";

/** What comes of a file through a user's converter. A file that is not text is not given to it. */
export async function readWithOwn(
  own: OwnConverter,
  file: ListedFile,
  options: PlanningOptions,
): Promise<Iterable<Reading> | undefined> {
  try {
    const lines = await own.convert(file.path);
    if (lines === undefined) return undefined;
    if (lines === "" && file.standing !== "named") return [{ kind: "ignored", file: file.shown }];
    return readingsOf(lines, file, options);
  } catch (error) {
    return [{ kind: "bad", file: file.shown, problem: malformedOrThrow(error).message }];
  }
}

function* readingsOf(lines: string, file: ListedFile, options: PlanningOptions): Generator<Reading> {
  // Whatever the converter returns, it means for a run.
  const converter = new FileConverter({ ...file, standing: "named" }, options);
  const reader = new RecordReader(true);
  for (const record of reader.push(Buffer.from(lines))) {
    const placed = "place" in record ? { ...record, place: record.place?.replace("line", "run") } : record;
    yield* converter.add([placed]);
    if (converter.isDone) break;
  }
  yield* converter.end();
}
