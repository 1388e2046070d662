import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { CasebookError, oneLine } from "@casebook/core";
import { openFile } from "../reports/report-file.ts";
import type { ImportedResult, ReadResults, ResultOptions } from "./tool-results.ts";

/** An .eval file, or a .json file whose name starts with a date, as Inspect AI names its logs. */
const NAMED_AS_LOG = /(^|[\\/])([^.\\/][^\\/]*\.eval|\d{4}-\d\d-\d\dT[^\\/]*\.json)$/i;
/** A log may have been renamed or packed since. */
const MAY_BE_LOG = /(^|[\\/])[^.\\/][^\\/]*\.(eval|json)(\.gz)?$/i;

type FolderOptions = ResultOptions & { readonly readOther?: ReadResults | undefined };

/** Whether a folder of other files also has a log, under the name that Inspect AI gave it. */
export async function holdsLog(folder: string, options: FolderOptions): Promise<boolean> {
  for (const path of await pathsIn(folder, NAMED_AS_LOG))
    if ((await options.readOther?.(await openFile(path), options)) !== undefined) return true;
  return false;
}

/** The results of all the Inspect AI logs in a folder, which has one for each task. */
export async function readLogFolder(folder: string, options: FolderOptions): Promise<ImportedResult[]> {
  const logOfTask = new Map<string, string>();
  const found: ImportedResult[][] = [];
  for (const path of await pathsIn(folder, MAY_BE_LOG)) {
    if (/\.gz$/i.test(path))
      throw new CasebookError("not_a_report", `${path} is gzipped.`, { next: "Unpack it with gunzip." });
    const results = await options.readOther?.(await openFile(path), options);
    const task = results?.[0]?.origin;
    if (results === undefined || task === undefined) {
      // Inspect AI keeps other JSON beside its logs, such as a list of them.
      if (!NAMED_AS_LOG.test(path)) continue;
      throw new CasebookError("not_a_report", `${path} is not a log of Inspect AI.`);
    }
    const earlier = logOfTask.get(task);
    if (earlier !== undefined) {
      throw new CasebookError(
        "duplicate_result",
        `${folder} has several logs of the task ${oneLine(task)}.`,
        {
          problems: [earlier, path],
          next: "Name one of them, or give each version a --log-dir of its own.",
        },
      );
    }
    logOfTask.set(task, path);
    found.push(results);
  }
  return found.flat();
}

async function pathsIn(folder: string, pattern: RegExp): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => pattern.test(name));
  return names.sort().map((name) => join(folder, name));
}
