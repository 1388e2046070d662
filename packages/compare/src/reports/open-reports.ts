import { stat } from "node:fs/promises";
import { CasebookError, type Checks } from "@casebook/core";
import { isWorkbook, streamTable, type TableColumns } from "@casebook/workspace";
import { fitRepeats, type TestRecord } from "../results/fit-repeats.ts";
import { readJunitFile, readJunitFolder } from "../results/read-junit.ts";
import { holdsLog, readLogFolder } from "../results/read-log-folder.ts";
import { readResultTable, resultColumns } from "../results/read-result-table.ts";
import { type ReadResults, type ResultOptions, reportOfResults } from "../results/tool-results.ts";
import { type Report, reportIn } from "./read-report.ts";
import { GRADER_COLUMNS, tableReportIn } from "./read-table-report.ts";
import { REPORT_HEADER } from "./refuse-non-report.ts";
import { openFile, type ReportFile } from "./report-file.ts";
import { Vocabulary } from "./vocabulary.ts";

const GZIP_SIGNATURE = "1f8b";
const ZIP_SIGNATURE = "PK\x03\x04";
const XML_START = /^<[?!a-z]/i;

interface OpenOptions extends ResultOptions {
  readonly checks: Checks;
  readonly readOther?: ReadResults | undefined;
}

/** A grader's table and JUnit XML are finished later, since how they read depends on the other files. */
type Opened =
  { report: Report; hasColumns?: true } | { table: ReportFile } | { path: string; tests: TestRecord[] };

/** Opens the reports of one comparison, each by what it holds, with one meaning for every check. */
export async function openReports(paths: readonly string[], options: OpenOptions): Promise<Report[]> {
  const opened = await Promise.all(paths.map((path) => open(path, options)));
  if (namesColumns(options) && !opened.some((entry) => "hasColumns" in entry)) {
    throw new CasebookError("usage", "The column options are for tables, and none of these files is one.", {
      next: "To gate by a tag, such as a test's classname or metadata, use --gate-by.",
    });
  }
  const vocabulary = new Vocabulary([
    ...options.checks.values(),
    ...opened.toReversed().flatMap((entry) => ("report" in entry ? entry.report.header.checks : [])),
  ]);
  const baselineTests = opened[0] !== undefined && "tests" in opened[0] ? opened[0].tests : [];
  return opened.map((entry) => {
    if ("report" in entry) return entry.report;
    if ("table" in entry) return tableReportIn(entry.table, vocabulary);
    // To a test runner, an error is any exception that a test did not expect, and no fault of the run.
    return reportOfResults(entry.path, fitRepeats(entry.tests, baselineTests), { allowsErrors: true });
  });
}

async function open(path: string, options: OpenOptions): Promise<Opened> {
  if ((await stat(path)).isDirectory()) return openFolder(path, options);
  const file = await openFile(path);
  if (file.firstLine?.toString("hex", 0, 2) === GZIP_SIGNATURE)
    throw new CasebookError("not_a_report", `${path} is gzipped.`, { next: "Unpack it with gunzip." });
  const start = file.firstLine?.toString("utf8", 0, 200).trimStart() ?? "";
  if (file.firstLine === undefined || REPORT_HEADER.test(start)) return { report: reportIn(file) };
  if (XML_START.test(start)) return { path, tests: await readJunitFile(file) };

  const isArchive = start.startsWith(ZIP_SIGNATURE) && !isWorkbook(await file.bytes());
  if (isArchive || start.startsWith("{") || /\.jsonl?$/i.test(path)) {
    const results = await options.readOther?.(file, options);
    if (results !== undefined) return { report: reportOfResults(path, results) };
    if (!isArchive) return { report: reportIn(file) };
  }
  return openTable(file, options);
}

async function openFolder(path: string, options: OpenOptions): Promise<Opened> {
  const tests = await readJunitFolder(path);
  if (tests !== undefined) {
    if (!(await holdsLog(path, options))) return { path, tests };
    throw new CasebookError("not_a_report", `${path} holds both JUnit XML and Inspect AI logs.`, {
      next: "Give each kind a folder of its own, and compare each.",
    });
  }
  const results = await readLogFolder(path, options);
  if (results.length > 0) return { report: reportOfResults(path, results) };
  throw new CasebookError("not_a_report", `${path} is a folder, and holds no JUnit XML or Inspect AI log.`, {
    next: "Name a report's file.",
  });
}

async function openTable(file: ReportFile, options: ResultOptions): Promise<Opened> {
  if (!namesColumns(options)) {
    const isGraderTable = (await missingIn(file, { required: ["expected", "predicted"] })) === undefined;
    if (isGraderTable) return { table: file };
  }
  const missing = await missingIn(file, resultColumns(options));
  if (missing === undefined)
    return { report: reportOfResults(file.path, await readResultTable(file, options)), hasColumns: true };
  throw new CasebookError(missing.code, missing.message, {
    problems: missing.problems,
    next: `Name its own columns with --case-column, --origin-column and --passed-column. A grader's table needs ${GRADER_COLUMNS.required.join(", ")}. From promptfoo, give its JSON.`,
  });
}

function namesColumns({ columns = {} }: ResultOptions): boolean {
  return Object.values(columns).some((name) => name !== undefined);
}

/** The refusal of a table that lacks some of these columns. */
async function missingIn(file: ReportFile, columns: TableColumns): Promise<CasebookError | undefined> {
  try {
    for await (const _rows of streamTable(await file.bytes(), file.path, columns)) break;
    return undefined;
  } catch (error) {
    if (error instanceof CasebookError && error.code === "missing_column") return error;
    throw error;
  }
}
