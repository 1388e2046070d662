import { readFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { CasebookError, decodeText } from "@casebook/core";
import { CsvError, Parser } from "csv-parse";
import { namingFile } from "../files/read-text.ts";
import { findHeader, optionsFor, type TableColumns } from "./find-header.ts";
import { isWorkbook, workbookRows } from "./read-workbook.ts";
import { RowReader, type TableRow } from "./row-reader.ts";

export type { TableColumns, TableRow };

const CHUNK_BYTES = 2 ** 16;
/** The first bytes of a ZIP file, and of an .xls workbook or one with a password. */
const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];
const HOW_TO_SAVE = 'In a spreadsheet, choose File > Save As > "CSV UTF-8".';

/** All the rows of a file, read as `streamTable` reads them. */
export async function readTable(path: string, columns: TableColumns): Promise<{ rows: TableRow[] }> {
  const rows: TableRow[] = [];
  for await (const row of readRows(path, columns)) rows.push(row);
  return { rows };
}

/** The same rows one at a time. */
export async function* readRows(path: string, columns: TableColumns): AsyncGenerator<TableRow> {
  for await (const batch of streamTable(await readFile(path).catch(namingFile(path)), path, columns))
    yield* batch;
}

/**
 * Reads a table as people save one: .xlsx or CSV, commas, semicolons or tabs, any line ends, title rows,
 * empty rows, repeated headers, and columns in any order and letter case, with others among them.
 * Rows come a batch at a time, and a fault may come after the last.
 */
export async function* streamTable(
  bytes: Buffer,
  file: string,
  columns: TableColumns,
): AsyncGenerator<TableRow[]> {
  if (isWorkbook(bytes)) {
    yield await workbookRows(bytes, file, columns);
    return;
  }
  const text = textOf(bytes, file);
  const header = findHeader(text, file, columns);
  const reader = new RowReader(text, header, columns.required);
  const body = Buffer.from(text.slice(header.offset));
  const chunks = Array.from({ length: Math.ceil(body.length / CHUNK_BYTES) }, (_, index) =>
    body.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
  const records = Readable.from(chunks).pipe(new Parser(optionsFor(header.delimiter)));
  try {
    for await (const first of records) {
      const batch: string[][] = [first];
      while (records.readableLength > 0) batch.push(records.read());
      yield batch.flatMap((cells) => reader.next(cells) ?? []);
    }
  } catch (error) {
    throw asRefusal(error, file, header.line);
  }
  reader.refuseProblems(file);
}

function textOf(bytes: Buffer, file: string): string {
  if (WORKBOOK_SIGNATURES.includes(bytes.toString("hex", 0, 4))) {
    throw new CasebookError("workbook", `${file} is neither CSV nor an .xlsx workbook without a password.`, {
      next: 'In a spreadsheet, choose File > Save As > "Excel Workbook (.xlsx)" or "CSV UTF-8".',
    });
  }
  const text = decodeText(bytes, file, HOW_TO_SAVE).replace(/\r\n?/g, "\n");
  if (text.includes("\0"))
    throw new CasebookError("not_utf8", `${file} is not UTF-8 text.`, { next: HOW_TO_SAVE });
  return text;
}

function asRefusal(cause: unknown, file: string, firstLine: number): unknown {
  if (!(cause instanceof CsvError)) return cause;
  const reason =
    cause.code === "CSV_QUOTE_NOT_CLOSED"
      ? `a quotation mark in row ${firstLine + Number(cause.records)} is never closed`
      : cause.message;
  return new CasebookError("malformed_file", `${file} is not valid CSV: ${reason}.`, { cause });
}
