import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { CasebookError, oneLine } from "@casebook/core";
import { openFile } from "../reports/report-file.ts";
import type { ImportedResult, ReadResults, ResultOptions } from "./tool-results.ts";

/** An .eval file, or a .json file whose name starts with a date, as Inspect AI names its logs. */
const LOG_FILE = /(^|[\\/])([^.\\/][^\\/]*\.eval|\d{4}-\d\d-\d\dT[^\\/]*\.json)$/i;

/** The results of all the Inspect AI logs in a folder, which has one for each task. */
export async function readLogFolder(
  folder: string,
  options: ResultOptions & { readonly readOther?: ReadResults | undefined },
): Promise<ImportedResult[]> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => LOG_FILE.test(name));
  const logOfTask = new Map<string, string>();
  const found: ImportedResult[][] = [];
  for (const name of names.sort()) {
    const path = join(folder, name);
    const results = await options.readOther?.(await openFile(path), options);
    const task = results?.[0]?.origin;
    if (results === undefined || task === undefined)
      throw new CasebookError("not_a_report", `${path} is not a log of Inspect AI.`);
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
