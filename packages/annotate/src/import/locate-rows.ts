import type { Case, Checks } from "@casebook/core";
import { addTo } from "@casebook/core";
import { readCasesById, type Workspace } from "@casebook/workspace";
import { locateItem } from "../items/locate-item.ts";
import { type ItemReading, readingsOf } from "../items/reading.ts";
import { suggestCases } from "../items/suggest-cases.ts";
import { hashCell } from "../sheet/sheet-cells.ts";
import { type LabelTarget, nameTarget } from "../storage/fields.ts";
import { type LabelRow, placeOf } from "./read-label-file.ts";

/** A row that names a real item, as it is now, and one of its labels. */
export interface LocatedRow {
  readonly row: LabelRow;
  readonly target: LabelTarget;
  readonly reading: ItemReading;
  readonly label: string;
}

/**
 * Checks rows against their cases, one case at a time. A row that is left out repeats an earlier
 * one, or has been given problems.
 */
export async function* locateRows(
  workspace: Workspace,
  rows: readonly LabelRow[],
): AsyncGenerator<LocatedRow> {
  const unread = new Map<string, LabelRow[]>();
  for (const row of rows) addTo(unread, row.case, row);

  for await (const subject of readCasesById(workspace, unread.keys())) {
    yield* withoutRepeats(locateIn(subject, workspace.checks, unread.get(subject.id) ?? []));
    unread.delete(subject.id);
  }
  const hints = await suggestCases(workspace, [...unread.keys()]);
  for (const [id, group] of unread) locateIn(undefined, workspace.checks, group, hints.get(id));
}

function locateIn(
  subject: Case | undefined,
  checks: Checks,
  rows: readonly LabelRow[],
  hint?: string,
): LocatedRow[] {
  const readings = subject && readingsOf(subject, checks);
  return rows.flatMap((row) => {
    const { found, label, problems } = locateItem(subject, checks, row, readings);
    if (hint !== undefined) problems[0] += hint;
    if (found && row.hash !== "" && row.hash !== hashCell(found.reading.read)) {
      problems.push(`${row.case} has changed since the sheet was made; label it again on a new sheet`);
    }
    row.problems.push(...problems);
    return found && label && row.problems.length === 0 ? { row, label, ...found } : [];
  });
}

/** Each annotator's first row for an item. A later one that says something else is a problem. */
function withoutRepeats(located: readonly LocatedRow[]): Iterable<LocatedRow> {
  const says = ({ label, row }: LocatedRow) => [label, row.ambiguous, row.confidence, row.note].join();
  const firsts = new Map<string, LocatedRow>();
  for (const entry of located) {
    const key = `${entry.row.annotator} ${nameTarget(entry.target)}`;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, entry);
    else if (says(first) !== says(entry))
      entry.row.problems.push(`${placeOf(first.row)} answers the same item differently`);
  }
  return firsts.values();
}
