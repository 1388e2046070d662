import { readFile } from "node:fs/promises";
import { decodeText } from "@casebook/core";
import { namingFile, streamTable, type TableColumns } from "@casebook/workspace";
import { readExport, type SourceRow } from "../label-studio/read-export.ts";

/** `[{` or `[]`, after the bytes of any byte order mark. */
const START_OF_LIST = /^[\xbb-\xff]*\s*\[\s*[{\]]/;

/** Whether a file starts as a JSON list of objects. Dropping zero bytes lets this read UTF-16 too. */
export function isTaskList(bytes: Buffer): boolean {
  const start = bytes.toString("latin1", 0, 200).replaceAll("\0", "");
  return START_OF_LIST.test(start);
}

/** The rows of a table, or of a JSON export of Label Studio. */
export async function readLabelRows(file: string, columns: TableColumns, labelColumn?: string) {
  const bytes = await readFile(file).catch(namingFile(file));
  if (isTaskList(bytes)) return { ...readExport(decodeText(bytes, file), file, labelColumn), isExport: true };
  const rows: SourceRow[] = [];
  for await (const batch of streamTable(bytes, file, columns)) {
    for (const row of batch) rows.push({ place: `line ${row.line}`, cell: (column) => row.cell(column) });
  }
  return { rows, warnings: [], isExport: false };
}
