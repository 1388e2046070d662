import { CasebookError, caseIdSchema, foldId, foldName, readItemName } from "@casebook/core";
import { foldAnnotator } from "../annotators/annotator-name.ts";
import { readLabelRows } from "../import/read-label-rows.ts";
import type { SourceRow } from "../label-studio/read-export.ts";
import { readAnnotatorCell } from "../sheet/sheet-cells.ts";
import type { LabelledItem } from "./measure-agreement.ts";

/** Folding a name turns a hyphen into `_`, and a spreadsheet may write a true minus sign. */
const MINUS_SIGN = /^[_−](?=\d)/;
const CLOSING_FULL_STOP = /(?<=\p{L})[.。]$/u;

export interface FileColumns {
  /** Together they name an item. By default `case`, with `item` if there is one. */
  readonly caseColumns?: readonly string[] | undefined;
  readonly annotatorColumn?: string | undefined;
  readonly labelColumn?: string | undefined;
  /** Answers that are no label, such as `Unsure`. */
  readonly skipLabels?: readonly string[] | undefined;
}

/** The file's items. Where an annotator labelled one twice, the last row counts. */
export async function readFileItems(path: string, columns: FileColumns) {
  const { caseColumns = ["case"], annotatorColumn = "annotator", labelColumn = "label" } = columns;
  const required = [...caseColumns, annotatorColumn, labelColumn];
  const named = new Set(required.map(foldName));
  if (named.size < required.length) throw new CasebookError("usage", "One column is named for two purposes.");
  const implied = ["check", "origin", ...(foldName(caseColumns.join()) === "case" ? ["item"] : [])];
  const optional = implied.filter((column) => !named.has(column));
  const table = await readLabelRows(path, { required, optional }, labelColumn).catch(withColumnOptions);
  const extra = (row: SourceRow, column: string) => (optional.includes(column) ? row.cell(column) : "");

  const items = new Map<string, LabelledItem & { labels: Map<string, string> }>();
  const counts = { unfilled: 0, repeated: 0, changed: 0 };
  const problems: string[] = [];
  for (const row of table.rows) {
    const label = foldLabel(row.cell(labelColumn));
    const annotator = plainNumber(foldAnnotator(readAnnotatorCell(row.cell(annotatorColumn))));
    const ids = caseColumns.map((column) => foldOwnId(row.cell(column)));
    if (label === "") counts.unfilled += 1;
    else if (annotator === "") problems.push(`${row.place}: ${annotatorColumn} is blank`);
    else if (ids.join("") === "") problems.push(`${row.place}: ${caseColumns.join(" and ")} is blank`);
    else {
      const check = foldName(extra(row, "check")) || foldName(labelColumn);
      const origin = extra(row, "origin").toLowerCase() || undefined;
      const key = JSON.stringify([check, origin, ids, readItemName(extra(row, "item"))]);
      const item = items.get(key) ?? { check, origin, labels: new Map<string, string>() };
      const earlier = item.labels.get(annotator);
      if (earlier !== undefined) counts[earlier === label ? "repeated" : "changed"] += 1;
      item.labels.set(annotator, label);
      items.set(key, item);
    }
  }
  if (problems.length > 0) throw new CasebookError("bad_rows", `${path} has bad rows.`, { problems });
  return { items: [...items.values()], ...counts, warnings: table.warnings };
}

function withColumnOptions(error: unknown): never {
  if (!(error instanceof CasebookError) || error.code !== "missing_column") throw error;
  const next = "Name the file's own columns with --case-column, --annotator-column and --label-column.";
  throw new CasebookError(error.code, error.message, { problems: error.problems, next });
}

/** Other tools' ids can differ in letter case alone, so only Casebook's own are folded. */
function foldOwnId(cell: string): string {
  return caseIdSchema.safeParse(foldId(cell)).success ? foldId(cell) : plainNumber(cell.normalize("NFKC"));
}

export function foldLabel(cell: string): string {
  return plainNumber(foldName(cell).replace(MINUS_SIGN, "-").replace(CLOSING_FULL_STOP, ""));
}

/** Data frames write the whole numbers of a column that has gaps as `1.0`. */
function plainNumber(cell: string): string {
  return cell.replace(/^(-?\d+)[.,]0$/, "$1");
}
