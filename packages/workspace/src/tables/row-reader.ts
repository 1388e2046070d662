import { CasebookError } from "@casebook/core";
import type { Header } from "./find-header.ts";

export interface TableRow {
  /** The line of the file that the row starts on, from 1. */
  readonly line: number;
  /** A column's value, trimmed. Empty when the row or the file has none. */
  cell(column: string): string;
}

/** Takes each record from the header on, picks out the rows of data, and notes what is wrong. */
export class RowReader {
  /** Absent for a workbook, where a line is a row whatever its cells hold. */
  readonly #text: string | undefined;
  readonly #header: Header;
  readonly #required: readonly string[];
  readonly #problems: string[] = [];
  /** Lines above the header that fill every required column, as a title seldom does. */
  readonly #fullRowsAbove: TableRow[];
  /** The first of those that shares a value with a row of data, and so is data too. */
  #stray: TableRow | undefined;
  #hasData = false;
  #line: number;
  #lines: string[] | undefined;

  constructor(text: string | undefined, header: Header, required: readonly string[]) {
    this.#text = text;
    this.#header = header;
    this.#required = required;
    this.#line = header.line;
    this.#fullRowsAbove = header.above
      .map((cells, index) => new CellRow(index + 1, cells, header.positions))
      .filter((row) => required.every((column) => row.cell(column) !== ""));
  }

  next(cells: readonly string[]): TableRow | undefined {
    const line = this.#line;
    const { width, positions } = this.#header;
    if (this.#text !== undefined && cells.some((cell) => cell.includes("\n"))) {
      this.#line += cells.join("").split("\n").length - 1;
      this.#lines ??= this.#text.split("\n");
      if (!isWellQuoted(this.#lines.slice(line - 1, this.#line).join("\n"), cells)) {
        this.#problems.push(`line ${line}: a quotation mark is not closed, and takes in the lines below it`);
      }
    }
    if (cells.length > width && cells.slice(width).some(isFilled)) {
      this.#problems.push(
        `line ${line}: more values than columns; put quotes around a value that holds the separator`,
      );
    }
    this.#line += 1;

    const row = new CellRow(line, cells, positions);
    const isCodeFence = cells[0] === "```";
    if (line === this.#header.line || !cells.some(isFilled) || this.#isHeader(row) || isCodeFence)
      return undefined;
    this.#hasData = true;
    if (this.#fullRowsAbove.length > 0) {
      this.#stray ??= this.#fullRowsAbove.find((above) =>
        this.#required.some((column) => above.cell(column) === row.cell(column)),
      );
    }
    return row;
  }

  /** Call it after the last record. */
  refuseProblems(file: string): void {
    const problems = this.#allProblems();
    if (problems.length > 0) throw new CasebookError("malformed_file", `${file} is malformed.`, { problems });
  }

  #allProblems(): string[] {
    // Sorting a sheet with its header selected leaves rows above the header, which are no title.
    const stray = this.#hasData ? this.#stray : this.#fullRowsAbove[0];
    if (stray === undefined) return this.#problems;
    return [
      `line ${stray.line}: a row of data is above the header; move line ${this.#header.line} to the top`,
      ...this.#problems,
    ];
  }

  #isHeader(row: TableRow): boolean {
    return this.#required.every((column) => {
      const cell = row.cell(column);
      return cell.length === column.length && cell.toLowerCase() === column.toLowerCase();
    });
  }
}

class CellRow implements TableRow {
  readonly line: number;
  readonly #cells: readonly string[];
  readonly #positions: ReadonlyMap<string, number>;

  constructor(line: number, cells: readonly string[], positions: ReadonlyMap<string, number>) {
    this.line = line;
    this.#cells = cells;
    this.#positions = positions;
  }

  cell(column: string): string {
    const position = this.#positions.get(column);
    return position === undefined ? "" : (this.#cells[position]?.trim() ?? "");
  }
}

/** Stray quotation marks are text, but one that opens a value would swallow rows up to the next. */
function isWellQuoted(record: string, cells: readonly string[]): boolean {
  return cells.every((cell) => !cell.includes("\n") || record.includes(`"${cell.replaceAll('"', '""')}"`));
}

function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}
