import { escapeHidden } from "@casebook/core";
import { stringify } from "csv-stringify/sync";

/** Leads a file so that Excel reads it as UTF-8. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** The place before a sign that starts a formula, in its usual or its full-width form. */
const START_OF_FORMULA = /^(?=\s*[-+=@＝＋－＠])/;

/** Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function formatCsv(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => escapeHidden(cell).replace(START_OF_FORMULA, "'")));
  // A spreadsheet set to split on semicolons or tabs must not find a formula inside a cell either.
  return stringify(cells, { quoted_match: /[;\t]/ });
}
