import { isUtf8 } from "node:buffer";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CasebookError, decodeText, foldId, unlessMissing } from "@casebook/core";
import { type FileReplacement, isWorkbook, readTable, type Workspace } from "@casebook/workspace";
import { isTaskList } from "../import/read-label-rows.ts";
import { CONFIG_SUFFIX, GUIDE_SUFFIX } from "../label-studio/format-tasks.ts";
import { transcriptName } from "../sheet/format-sheet.ts";
import { linesWithEndings } from "./lines-with-endings.ts";
import { tasksWithout, workbookWithout } from "./without-cases.ts";

/** Stages the removal of some cases' transcripts and rows from the workspace's folder of sheets. */
export async function eraseFromSheets(
  workspace: Workspace,
  files: FileReplacement,
  ids: ReadonlySet<string>,
) {
  const erased = { transcripts: 0, rows: 0, unread: [] as string[] };
  const transcripts = new Set([...ids].map(transcriptName));
  const listing = readdir(workspace.paths.sheets, { recursive: true, withFileTypes: true });
  for (const entry of await unlessMissing(listing, [])) {
    if (!entry.isFile() || entry.name.startsWith(".")) continue;
    const path = join(entry.parentPath, entry.name);
    if (transcripts.has(entry.name)) {
      await files.stage(path, undefined);
      erased.transcripts += 1;
    } else if (!holdsNoRows(path)) {
      files.watch(path);
      const sheet = await withoutRows(path, ids);
      if (sheet === undefined) erased.unread.push(path);
      else if (sheet.erased > 0) await files.stage(path, sheet.content);
      erased.rows += sheet?.erased ?? 0;
    }
  }
  return erased;
}

function holdsNoRows(path: string): boolean {
  const isTranscript = path.endsWith(".txt") && dirname(path).endsWith("-transcripts");
  return isTranscript || path.endsWith(CONFIG_SUFFIX) || path.endsWith(GUIDE_SUFFIX);
}

/** A sheet less those cases' rows. In CSV, every other line stays as it was. None if it cannot be read as one. */
async function withoutRows(path: string, ids: ReadonlySet<string>) {
  try {
    const bytes = await readFile(path);
    if (isWorkbook(bytes)) return await workbookWithout(bytes, path, ids);
    if (isTaskList(bytes)) return tasksWithout(bytes, path, ids);
    const { rows } = await readTable(path, { required: ["case"] });
    // A sheet in UTF-16 is written back in UTF-8, with the mark that tells a spreadsheet so.
    const text = isUtf8(bytes) ? bytes.toString() : `\ufeff${decodeText(bytes, path)}`;
    const lines = linesWithEndings(text);
    let erased = 0;
    rows.forEach((row, index) => {
      if (!ids.has(foldId(row.cell("case")))) return;
      // A row can span several lines, and ends where the next begins. Lines are numbered from 1.
      const nextRowLine = rows[index + 1]?.line ?? lines.length + 1;
      lines.fill("", row.line - 1, nextRowLine - 1);
      erased += 1;
    });
    return { content: lines.join(""), erased };
  } catch (error) {
    if (error instanceof CasebookError) return undefined;
    throw error;
  }
}
