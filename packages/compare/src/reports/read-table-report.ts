import { type Check, ERROR, formatCount, readItemName, UNCHECKED, unknownValue } from "@casebook/core";
import { streamTable, type TableRow } from "@casebook/workspace";
import { Problems } from "./problems.ts";
import type { GraderReport } from "./read-report.ts";
import type { ReportFile } from "./report-file.ts";
import { madeUpHeader } from "./report-header.ts";
import type { GraderLine } from "./report-line.ts";
import { MOST_LABELS, type Vocabulary } from "./vocabulary.ts";

export const GRADER_COLUMNS = {
  required: ["case", "origin", "check", "expected", "predicted"],
  optional: ["item", "trial", "family", "error"],
};

/** A grader report that any harness wrote as CSV. Its header's checks fill in as its rows are read. */
export function tableReportIn(file: ReportFile, vocabulary: Vocabulary): GraderReport {
  const header = madeUpHeader("grader");

  async function* batches(): AsyncGenerator<GraderLine[]> {
    const problems = new Problems();
    const checks = new Set<Check>();
    for await (const rows of streamTable(await file.bytes(), file.path, GRADER_COLUMNS)) {
      const lines: GraderLine[] = [];
      for (const row of rows) {
        const check = vocabulary.check(row.cell("check"));
        const line = readRow(row, check, vocabulary);
        checks.add(check);
        if (typeof line === "string") problems.add(`line ${row.line}: ${line}`);
        else lines.push(line);
      }
      header.checks = [...checks];
      yield lines;
    }
    problems.refuseIfAny("malformed_file", `${file.path} is malformed.`);
  }
  return { kind: "grader", path: file.path, header, isTable: true, batches };
}

/** The row as a line, or what is wrong with it. */
function readRow(row: TableRow, check: Check, vocabulary: Vocabulary): GraderLine | string {
  const blank = GRADER_COLUMNS.required.find((column) => column !== "predicted" && row.cell(column) === "");
  if (blank !== undefined) return `${blank} is empty`;
  // Some spreadsheets write the trial 2 as 2,0.
  const trial = Number(row.cell("trial").replace(/,0{1,2}$/, ""));
  if (!Number.isSafeInteger(trial) || trial < 0) {
    return `expected a whole number as the trial; got "${row.cell("trial")}"`;
  }

  const nonAnswer = (typed: string) => [UNCHECKED, ERROR].find((word) => word === vocabulary.fold(typed));
  const unknown = (column: string) =>
    vocabulary.isDeclared(check)
      ? `${column}: ${unknownValue(`${check.name} label`, row.cell(column), check.labels)}`
      : `${check.name} has more than ${formatCount(MOST_LABELS)} labels; is ${column} free text?`;

  if (nonAnswer(row.cell("expected")) !== undefined) {
    return `"${row.cell("expected")}" is a result, and cannot be the expected label`;
  }
  const expected = vocabulary.label(check, row.cell("expected"));
  if (expected === undefined) return unknown("expected");
  const answer = row.cell("error") === "" ? row.cell("predicted") : "";
  const predicted = answer === "" ? ERROR : (nonAnswer(answer) ?? vocabulary.label(check, answer));
  if (predicted === undefined) return unknown("predicted");

  // Two programs can spell one accented name with different code points.
  const name = (column: string) => row.cell(column).normalize("NFKC");
  return {
    case: name("case"),
    origin: name("origin"),
    trial,
    family: name("family") || undefined,
    results: [{ check: check.name, item: readItemName(name("item")), expected, predicted }],
  };
}
