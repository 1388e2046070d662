import { CasebookError, foldName, listed, oneLine } from "@casebook/core";
import { type Options, parse } from "csv-parse/sync";

const DELIMITERS = [",", ";", "\t"];
export const HEADER_WITHIN_LINES = 50;

type Cells = readonly string[];

export interface TableColumns {
  readonly required: readonly string[];
  readonly optional?: readonly string[];
}

export interface Header {
  readonly line: number;
  readonly width: number;
  /** Of the wanted columns that it has. */
  readonly positions: ReadonlyMap<string, number>;
  /** The cells of each line before it. */
  readonly above: readonly Cells[];
}

/** The first line that has the required columns under one of the delimiters. */
export function findHeader(text: string, file: string, columns: TableColumns) {
  const lines = text.split("\n", HEADER_WITHIN_LINES);
  if (text.trim() === "") throw new CasebookError("malformed_file", `${file} is empty.`);
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, rows: [] as Cells[] }));
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    for (const { delimiter, rows } of readings) {
      const cells = cellsOf(line, delimiter);
      rows.push(cells);
      if (missingFrom(cells, columns).length === 0)
        return { ...headerAt(rows, index, file, columns), delimiter, offset };
    }
    offset += line.length + 1;
  }
  const everyRow = readings.flatMap(({ rows }) => rows);
  throw missingColumns(everyRow, file, columns);
}

/** Which of the first rows has the required columns, or -1. */
export function headerIndex(rows: readonly Cells[], columns: TableColumns): number {
  return rows.slice(0, HEADER_WITHIN_LINES).findIndex((cells) => missingFrom(cells, columns).length === 0);
}

export function headerAt(rows: readonly Cells[], index: number, file: string, columns: TableColumns): Header {
  const names = (rows[index] ?? []).map(foldName);
  const positions = positionsOf(names, columns, `${file} line ${index + 1}`);
  return { line: index + 1, width: names.length, positions, above: rows.slice(0, index) };
}

/** The refusal of a file in which none of these rows is the header. */
export function missingColumns(rows: readonly Cells[], file: string, columns: TableColumns): CasebookError {
  const [closest = { cells: [], missing: columns.required }] = rows
    .map((cells) => ({ cells: cells.filter(Boolean), missing: missingFrom(cells, columns) }))
    .sort(
      (left, right) => left.missing.length - right.missing.length || right.cells.length - left.cells.length,
    );
  return new CasebookError("missing_column", `${file} has no column named ${closest.missing.join(" or ")}.`, {
    problems: [
      `expected a header row in the first ${HEADER_WITHIN_LINES} lines, with: ${columns.required.join(", ")}`,
      `the closest row has: ${listed(closest.cells.map((name) => oneLine(foldName(name), 40)))}`,
    ],
  });
}

function missingFrom(cells: Cells, { required }: TableColumns): string[] {
  const names = cells.map(foldName);
  return required.filter((column) => !names.includes(foldName(column)));
}

export function optionsFor(delimiter: string) {
  return {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
  } satisfies Options;
}

function cellsOf(line: string, delimiter: string): string[] {
  return parse(line, { ...optionsFor(delimiter), skip_records_with_error: true })[0] ?? [];
}

function positionsOf(names: readonly string[], { required, optional = [] }: TableColumns, place: string) {
  const positions = new Map<string, number>();
  for (const column of [...required, ...optional]) {
    const position = names.indexOf(foldName(column));
    if (position !== names.lastIndexOf(foldName(column))) {
      throw new CasebookError("malformed_file", `${place} has two columns named ${column}.`);
    }
    if (position !== -1) positions.set(column, position);
  }
  return positions;
}
