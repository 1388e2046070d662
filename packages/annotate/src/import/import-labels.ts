import { CasebookError } from "@casebook/core";
import { replaceFiles, type Workspace, withLock } from "@casebook/workspace";
import { z } from "zod";
import { type Annotators, authorProblems } from "../annotators/annotator.ts";
import { foldAnnotator } from "../annotators/annotator-name.ts";
import { readAnnotations } from "../items/annotations.ts";
import { labelsFile } from "../labels/read-labels.ts";
import { Notes } from "../notes/notes.ts";
import { stagingRecords } from "../storage/append-records.ts";
import { warningsSchema } from "../storage/fields.ts";
import { locateRows } from "./locate-rows.ts";
import { countsSchema, type ImportOptions, planBatches } from "./plan-batches.ts";
import { type LabelRow, placeOf, readLabelFile } from "./read-label-file.ts";

export const importResultSchema = z.object({
  annotators: z.array(countsSchema),
  unfilled: z.int().describe("Rows with no label, which were skipped."),
  repeated: z.int().describe("Rows that say the same as an earlier row."),
  warnings: warningsSchema,
});
type ImportResult = z.infer<typeof importResultSchema>;

/** Adds label files to their annotators' own files. One bad row refuses them all. */
export async function importLabels(
  workspace: Workspace,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportResult> {
  const given = options.annotator === undefined ? undefined : foldAnnotator(options.annotator);
  const files = await Promise.all([...new Set(paths)].map((path) => readLabelFile(path, given)));
  const rows = files.flatMap((file) => file.rows);
  const caseIds = rows.map((row) => row.case);

  return withLock(workspace, async () => {
    const annotations = await readAnnotations(workspace, caseIds);
    const notes = new Notes(workspace);
    const batches = await planBatches(locateRows(workspace, rows), annotations, notes, options);
    refuseProblems(rows, annotations.annotators, options);

    await replaceFiles(async (replacement) => {
      const add = stagingRecords(replacement);
      await notes.write(add);
      for (const { counts, records } of batches) {
        if (records.length > 0) await add(labelsFile(workspace, counts.name), records);
      }
    });
    const distinctRows = batches.reduce(
      (sum, { counts }) => sum + counts.added + counts.changed + counts.unchanged,
      0,
    );
    return {
      annotators: batches.map(({ counts }) => counts),
      unfilled: files.reduce((sum, { unfilled }) => sum + unfilled, 0),
      repeated: rows.length - distinctRows,
      warnings: [...files.flatMap(({ warnings }) => warnings), ...annotations.warnings],
    };
  });
}

function refuseProblems(rows: readonly LabelRow[], annotators: Annotators, { model }: ImportOptions): void {
  const problemsOfName = (name: string) =>
    name === ""
      ? ["no annotator is named; add --annotator NAME, or fill in an annotator column"]
      : authorProblems(annotators, name, model);
  const names = new Set<string>();
  const problems = rows.flatMap((row) => {
    // What is wrong with a name is said once, at its first row.
    const ofName = names.has(row.annotator) ? [] : problemsOfName(row.annotator);
    names.add(row.annotator);
    return [...ofName, ...row.problems].map((problem) => `${placeOf(row)}: ${problem}`);
  });
  if (problems.length > 0) throw new CasebookError("bad_rows", "Nothing was imported.", { problems });
}
