import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { CasebookError, decodeText } from "@casebook/core";
import { openFile, type ReportFile } from "../reports/report-file.ts";
import type { TestRecord } from "./fit-repeats.ts";

const MOST_MEGABYTES = 200;
/** A path to an .xml file whose name does not start with a dot. */
const XML_FILE = /(^|[\\/])[^.][^\\/]*\.xml$/i;

export async function readJunitFile(file: ReportFile): Promise<TestRecord[]> {
  const records = await recordsIn(file);
  if (records !== undefined) return records;
  throw new CasebookError("not_a_report", `${file.path} is not JUnit XML: it has no testsuite at its top.`, {
    next: "Have the test runner write its report in the JUnit format.",
  });
}

/** Maven and Gradle write a file for each class, beside files of other kinds. */
export async function readJunitFolder(folder: string): Promise<TestRecord[] | undefined> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => XML_FILE.test(name));
  const found: TestRecord[][] = [];
  for (const name of names.sort()) {
    const records = await recordsIn(await openFile(join(folder, name)));
    if (records !== undefined) found.push(records);
  }
  return found.length > 0 ? found.flat() : undefined;
}

async function recordsIn({ path, size, bytes }: ReportFile): Promise<TestRecord[] | undefined> {
  if (size > MOST_MEGABYTES * 2 ** 20) {
    throw new CasebookError("too_large", `${path} is over the limit of ${MOST_MEGABYTES} MB for XML.`, {
      next: "Have the test runner leave the tests' output out of its report.",
    });
  }
  const { parseJunit } = await import("./parse-junit.ts");
  return parseJunit(decodeText(await bytes(), path), path);
}
