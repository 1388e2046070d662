import { CasebookError, ERROR, foldName, oneLine, UNCHECKED } from "@casebook/core";
import { streamTable, type TableColumns } from "@casebook/workspace";
import { Problems } from "../reports/problems.ts";
import type { ReportFile } from "../reports/report-file.ts";
import { outcomeOfScore, type TestOutcome } from "./outcome.ts";
import type { ImportedResult, ResultOptions } from "./tool-results.ts";

// A spreadsheet saves its booleans in the language that it runs in.
const WORDS: readonly (readonly [TestOutcome, RegExp])[] = [
  [
    "success",
    /^(true|t|yes|y|pass(ed)?|success|ok|correct|✓|✔|✅|wahr|vrai|verdadero|verdadeiro|vero|waar|истина)$/,
  ],
  ["failure", /^(false|f|no|n|fail(ed|ure)?|incorrect|✗|✘|❌|falsch|faux|falso|onwaar|ложь)$/],
  [ERROR, /^(error(ed)?|timeout|timed_out|crashed)$/],
  [UNCHECKED, /^(|_|skip(ped)?|unchecked|pending|na|nan|null|none|#?n\/a)$/],
];

const NUMBER_WITH_POINT = /^-?\d*\.?\d+(e[-+]?\d+)?$/i;
/** `0,125` and `1,5`, but not `1,500`, where the comma may mark thousands. */
const NUMBER_WITH_COMMA = /^-?(0,\d+|\d+,(?!\d{3}$)\d+)$/;

export function resultColumns({ columns = {} }: ResultOptions): TableColumns {
  const { case: cases = ["case"], origin = "origin", passed = "passed", trial } = columns;
  return { required: [...cases, origin, passed, ...(trial ? [trial] : [])], optional: ["trial", "family"] };
}

/** A table with a row for each case and trial, which says whether it passed. */
export async function readResultTable(file: ReportFile, options: ResultOptions): Promise<ImportedResult[]> {
  const {
    case: cases = ["case"],
    origin = "origin",
    passed = "passed",
    trial = "trial",
  } = options.columns ?? {};
  if ([...cases, origin, trial].map(foldName).includes(foldName(passed))) {
    throw new CasebookError("usage", "One column is named for two purposes.");
  }
  const results: ImportedResult[] = [];
  const problems = new Problems();
  const firstLines = new Map<string, number>();
  const trials = new Map<string, number>();
  for await (const rows of streamTable(await file.bytes(), file.path, resultColumns(options))) {
    for (const row of rows) {
      // Two programs can spell one accented name with different code points.
      const cell = (column: string) => row.cell(column).normalize("NFKC");
      const name = cases.map(cell).join(" / ");
      const key = JSON.stringify([cell(origin).toLowerCase(), name, cell(trial)]);
      const outcome = readPassed(cell(passed), options.passScore);
      const refuse = (problem: string) => problems.add(`line ${row.line}: ${problem}`);
      if (cases.every((column) => cell(column) === "")) refuse(`${cases.join(" and ")} is empty`);
      else if (cell(origin) === "") refuse(`${origin} is empty`);
      else if (firstLines.has(key)) {
        refuse(
          `it repeats the case of line ${firstLines.get(key)}; tell trials apart in a column named ${trial}`,
        );
      } else if (outcome === undefined) {
        const expected = "true, false, pass, fail, 1, 0, skipped or error, or a score with --pass-score";
        refuse(`${passed} is "${oneLine(cell(passed), 40)}"; expected ${expected}`);
      } else {
        if (!trials.has(cell(trial))) trials.set(cell(trial), trials.size);
        const family = cell("family") || undefined;
        results.push({ origin: cell(origin), name, trial: trials.get(cell(trial)), family, outcome });
      }
      if (!firstLines.has(key)) firstLines.set(key, row.line);
    }
  }
  problems.refuseIfAny("malformed_file", `${file.path} is malformed.`);
  return results;
}

function readPassed(cell: string, passScore: number | undefined): TestOutcome | undefined {
  const isNumber = NUMBER_WITH_POINT.test(cell) || NUMBER_WITH_COMMA.test(cell);
  if (isNumber) return outcomeOfScore(Number(cell.replace(",", ".")), passScore);
  const word = foldName(cell).replaceAll("\uFE0F", "");
  return WORDS.find(([, pattern]) => pattern.test(word))?.[0];
}
