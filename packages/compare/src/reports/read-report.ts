import {
  CasebookError,
  type Check,
  decodeText,
  ERROR,
  formatCount,
  parseJson,
  shellWord,
  UNCHECKED,
  unknownValue,
} from "@casebook/core";
import type { Line } from "@casebook/workspace";
import { z } from "zod";
import { openFile, type ReportFile } from "./report-file.ts";
import { type ReportHeader, reportHeaderSchema } from "./report-header.ts";
import {
  type AgentLine,
  agentLineSchema,
  type GraderLine,
  graderLineSchema,
  type ReportLine,
} from "./report-line.ts";

interface ReportOf<Kind, Parsed> {
  readonly kind: Kind;
  readonly path: string;
  readonly header: ReportHeader;
  /** Read from CSV, so its header is made up. */
  readonly isTable?: true;
  /** Set when it is another tool's results, whose header is made up too. */
  readonly results?: { readonly allowsErrors: boolean };
  /** Reads the lines afresh, a batch at a time. Ends in an error if the report is cut off. */
  batches(): AsyncIterable<Iterable<Parsed>>;
}

export type GraderReport = ReportOf<"grader", GraderLine>;
export type AgentReport = ReportOf<"agent", AgentLine>;
export type Report = GraderReport | AgentReport;

const REPORT_KIND = /"kind"\s*:\s*"(grader|agent)"/;
/** All that is left of a header that was cut off before its kind. */
const START_OF_HEADER = /^\{[\w":,]{0,30}$/;
/** Every line that Casebook writes ends by closing a list and the object. This one starts alike and does not. */
const UNFINISHED_LINE = /^\{(?!.*\]\}\s*$)/s;
const CONFLICT_MARKER = "<<<<<<<";

const WRITE_AGAIN = "Write it again with casebook bench or casebook grade, or restore it from git.";

/** Reads a report's header. Its lines are read when they are asked for. */
export async function openReport(path: string): Promise<Report> {
  return reportIn(await openFile(path));
}

export function reportIn(file: ReportFile): Report {
  const { path } = file;
  const header = readHeader(file);
  return header.kind === "grader"
    ? { kind: "grader", path, header, batches: () => readBatches(file, header, graderLineSchema) }
    : { kind: "agent", path, header, batches: () => readBatches(file, header, agentLineSchema) };
}

/** A report's lines, one at a time. */
export async function* linesOf<Parsed>(report: Pick<ReportOf<unknown, Parsed>, "batches">) {
  for await (const batch of report.batches()) yield* batch;
}

function readHeader({ path, firstLine, size }: ReportFile): ReportHeader {
  if (firstLine === undefined) {
    throw new CasebookError("empty_report", `${path} is empty.`, { next: WRITE_AGAIN });
  }
  const text = decodeText(firstLine, `${path} line 1`);
  const endsInHeader = size === firstLine.length && START_OF_HEADER.test(text);
  // A line of conflict markers goes on to the parser, which names them.
  if (!endsInHeader && !REPORT_KIND.test(text) && !text.startsWith(CONFLICT_MARKER)) {
    throw new CasebookError(
      "not_a_report",
      `${path} is not a report: it does not start with a report's header.`,
      {
        next: `If it holds runs, grade them first: casebook grade ${shellWord(path)} -o REPORT`,
      },
    );
  }
  return parseLine({ bytes: firstLine, number: 1 }, reportHeaderSchema, path);
}

async function* readBatches<Parsed extends ReportLine>(
  { path, lineBatches }: ReportFile,
  header: ReportHeader,
  schema: z.ZodType<Parsed>,
): AsyncGenerator<Iterable<Parsed>> {
  const checks = new Map(header.checks.map((check) => [check.name, check]));
  let linesRead = 0;
  const compiled = z.compile(schema);
  // Each line is parsed only as it is used, so that it can be freed before the next is parsed.
  function* parse(batch: readonly Line[]) {
    for (const stored of batch) {
      const line = parseLine(stored, compiled, path);
      const problem = problemIn(line, checks);
      if (problem !== undefined)
        throw new CasebookError("malformed_file", `${path} line ${stored.number}: ${problem}`);
      yield line;
    }
  }
  for await (const batch of lineBatches()) {
    const withoutHeader = linesRead === 0 ? batch.slice(1) : batch;
    linesRead += batch.length;
    yield parse(withoutHeader);
  }
  const count = linesRead - 1;
  const counts = `its header counts ${formatCount(header.lines)} lines, and ${formatCount(count)} follow`;
  if (count < header.lines) throw cutOff(path, counts);
  if (count > header.lines) {
    throw new CasebookError("malformed_file", `${path} has been added to: ${counts}.`, { next: WRITE_AGAIN });
  }
}

function parseLine<Parsed>({ bytes, number }: Line, schema: z.ZodType<Parsed>, path: string): Parsed {
  const place = `${path} line ${number}`;
  try {
    return parseJson(decodeText(bytes, place), schema, place, WRITE_AGAIN);
  } catch (error) {
    const breaksOff = UNFINISHED_LINE.test(bytes.toString());
    const isUnreadable = error instanceof CasebookError && error.cause !== undefined;
    throw breaksOff && isUnreadable ? cutOff(path, `line ${number} breaks off`) : error;
  }
}

function problemIn(line: ReportLine, checks: ReadonlyMap<string, Check>): string | undefined {
  for (const { check, expected, predicted, error } of line.results) {
    if (error && predicted !== ERROR) return `a result with an error must predict "${ERROR}"`;
    const labels = checks.get(check)?.labels;
    if (labels === undefined) return unknownValue("check", check, checks.keys());
    if (expected !== null && !labels.includes(expected)) return unknownValue("label", expected, labels);
    if (!labels.includes(predicted) && predicted !== UNCHECKED && predicted !== ERROR) {
      return unknownValue("prediction", predicted, [...labels, UNCHECKED, ERROR]);
    }
  }
  return undefined;
}

function cutOff(path: string, evidence: string): CasebookError {
  return new CasebookError("cut_off", `${path} is cut off: ${evidence}.`, { next: WRITE_AGAIN });
}
