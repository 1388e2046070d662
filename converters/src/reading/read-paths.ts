import { isModuleName } from "@casebook/workspace/programs";
import { isParquetCopy } from "../formats/dataset/files.ts";
import { OwnConverter } from "../own/own-converter.ts";
import { readWithOwn } from "../own/read-with-own.ts";
import { Audit } from "./audit.ts";
import type { PlanningOptions } from "./case-planner.ts";
import { FileConverter, type Reading } from "./file-converter.ts";
import { type ListedFile, listFiles } from "./list-files.ts";
import { OutcomeTable } from "./outcome-table.ts";
import { peekAtFile } from "./peek-at-file.ts";
import { isNamedJsonLines, readRecords } from "./read-records.ts";
import { readSmallDocument } from "./read-small-document.ts";

export interface PathOptions extends Omit<PlanningOptions, "outcomeTable"> {
  /** Paths to pass over inside a named folder. They need not exist. */
  readonly leftOut?: readonly string[];
}

/** All that comes of the files at and under the paths. Bad input is thrown, unless `skipBad` is set. */
export async function* readPaths(paths: readonly string[], options: PathOptions): AsyncGenerator<Reading> {
  const audit = new Audit(options);
  const { format = "", outcomes } = options;
  const outcomeTable = outcomes === undefined ? undefined : await OutcomeTable.read(outcomes, options);
  const own = isModuleName(format) ? await OwnConverter.start(format) : undefined;
  const planning = { ...options, outcomeTable };
  const leftOut = [...(options.leftOut ?? []), ...(outcomes ? [outcomes] : []), ...(own ? [format] : [])];
  try {
    for (const file of listFiles(paths, leftOut)) {
      const atOnce =
        own && file.standing !== "ignored"
          ? await readWithOwn(own, file, planning)
          : readSmallFile(file, planning);
      for await (const readings of atOnce ? [atOnce] : readFile(file, planning))
        for (const reading of readings) if (audit.admits(reading)) yield reading;
    }
  } finally {
    await own?.close();
  }
  for (const reading of outcomeTable?.unjoined() ?? []) if (audit.admits(reading)) yield reading;
  audit.end(paths.join(", "));
}

function readSmallFile(file: ListedFile, options: PlanningOptions): Reading[] | undefined {
  // A file that was named may be a pipe, which cannot be read twice.
  const isDocument = file.standing === "found" && file.path.endsWith(".json") && !isNamedJsonLines(file.path);
  const record = isDocument ? readSmallDocument(file.path) : undefined;
  if (record === undefined) return undefined;
  const converter = new FileConverter(file, options);
  return [...converter.add([record]), ...converter.end()];
}

async function* readFile(file: ListedFile, options: PlanningOptions): AsyncGenerator<Iterable<Reading>> {
  const passedOver = await passOver(file);
  if (passedOver !== undefined) return yield [passedOver];
  const converter = new FileConverter(file, options);
  for await (const records of readRecords(file.path)) {
    yield converter.add(records);
    if (converter.isDone) break;
  }
  yield converter.end();
}

/** What comes of a file that is not to be read as records. */
async function passOver({ standing, shown, path }: ListedFile): Promise<Reading | undefined> {
  if (standing === "named" || standing === "found") return undefined;
  const content = standing === "other" && !isParquetCopy(path) ? await peekAtFile(path) : "no_runs";
  if (content === "records") return undefined;
  return content === "no_runs"
    ? { kind: "ignored", file: shown }
    : { kind: "bad", file: shown, problem: content.message };
}
