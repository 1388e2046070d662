import { basename } from "node:path";
import {
  type Case,
  CasebookError,
  ERROR,
  type Finding,
  foldId,
  foldName,
  groupBy,
  hashOf,
  oneLine,
  plural,
  resolveItem,
  UNCHECKED,
} from "@casebook/core";
import { readCasesById, readTable, type TableRow, type Workspace } from "@casebook/workspace";
import type { Member } from "./member.ts";

export interface Predictions extends Member {
  readonly count: number;
}

/** A grader that answers from a file of `case, check, item, label`. Any bad row refuses the file. */
export async function readPredictions(workspace: Workspace, file: string): Promise<Predictions> {
  const table = await readTable(file, { required: ["case", "check", "label"], optional: ["item", "error"] });
  if (table.rows.length === 0) throw new CasebookError("malformed_file", `${file} has no predictions.`);
  const unread = groupBy(table.rows, (row) => foldId(row.cell("case")));

  const problems: [line: number, problem: string][] = [];
  const byCase = new Map<string, Finding[]>();
  for await (const subject of readCasesById(workspace, [...unread.keys()])) {
    byCase.set(subject.id, findingsOf(workspace, subject, unread.get(subject.id) ?? [], problems));
    unread.delete(subject.id);
  }
  for (const [id, rows] of unread) {
    for (const { line } of rows) problems.push([line, `there is no case "${oneLine(id, 80)}"`]);
    findingsOf(workspace, undefined, rows, problems);
  }
  if (problems.length > 0) {
    throw new CasebookError("malformed_file", `${file} has ${plural(problems.length, "problem")}.`, {
      problems: problems
        .sort(([left], [right]) => left - right)
        .map(([line, text]) => `line ${line}: ${text}`),
      next: "Correct those lines and run this again.",
    });
  }

  const checks = new Set([...byCase.values()].flat().map(({ check }) => check));
  const rows = [...byCase].flatMap(([id, found]) =>
    found.map(({ check, item, label }) => `${id} ${check} ${item} ${label}`),
  );
  return {
    name: `predictions:${basename(file)}`,
    version: hashOf(rows.sort(), 12),
    count: rows.length,
    handles: ({ name }) => checks.has(name),
    answer: (_request, { id = "" }) => byCase.get(id) ?? [],
  };
}

function findingsOf(
  { checks }: Workspace,
  subject: Case | undefined,
  rows: readonly TableRow[],
  problems: [line: number, problem: string][],
): Finding[] {
  const found = new Map<string, { finding: Finding; line: number }>();
  for (const row of rows) {
    const typed = row.cell("label") === "" || row.cell("error") !== "" ? ERROR : foldName(row.cell("label"));
    const isLabel = typed !== ERROR && typed !== UNCHECKED;
    const asked = {
      check: row.cell("check"),
      item: row.cell("item"),
      label: isLabel ? row.cell("label") : undefined,
    };
    const { check, item, label = typed, problems: invalid } = resolveItem(subject, checks, asked);
    for (const problem of invalid) problems.push([row.line, problem]);
    if (invalid.length > 0 || check === undefined || item === undefined) continue;

    const key = `${check.name} ${item.item}`;
    const earlier = found.get(key);
    if (earlier !== undefined && earlier.finding.label !== label) {
      problems.push([
        row.line,
        `${key} is ${label} here, but ${earlier.finding.label} on line ${earlier.line}`,
      ]);
    }
    const reason = label === ERROR ? row.cell("error") || "The file gives no label." : undefined;
    found.set(key, { finding: { check: check.name, item: item.item, label, reason }, line: row.line });
  }
  return [...found.values()].map(({ finding }) => finding);
}
