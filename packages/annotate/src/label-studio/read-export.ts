import { CasebookError, foldName, listed, parseJson, unknownValue } from "@casebook/core";
import { z } from "zod";

const id = z.union([z.number(), z.string()]);
const resultSchema = z.object({
  from_name: z.string().optional(),
  value: z.record(z.string(), z.unknown()).default({}),
});
const annotationSchema = z.object({
  completed_by: z.union([id, z.object({ id }).transform((user) => user.id)]).nullish(),
  was_cancelled: z.boolean().nullish(),
  result: z.array(resultSchema).nullish(),
});
/** Predictions and unsubmitted drafts have keys of their own, and are nobody's labels. */
const taskSchema = z.looseObject({
  id: id.optional(),
  data: z.record(
    z.string(),
    z.unknown(),
    'expected a task of Label Studio; export as "JSON", and not "JSON-MIN"',
  ),
  annotations: z.array(annotationSchema).default([]),
});
type LabelStudioResult = z.infer<typeof resultSchema>;

/** Controls that say more of a label. */
const MARKS = ["ambiguous", "confidence", "note"];
/** What a value has when it is about a part of the task, such as a span or a box. */
const REGION_KEYS = ["start", "x", "points", "ranges"];

export interface SourceRow {
  readonly place: string;
  cell(column: string): string;
}

export function parseTasks(text: string, file: string) {
  return parseJson(text, z.array(taskSchema), file, 'In Label Studio, choose Export, and then "JSON".');
}

/** The same user must have one name in every export, and only the number is in them all. */
export function userName(number: string | number): string {
  return `label-studio-${number}`;
}

/**
 * A JSON export as the rows of a label file: one for each choice or rating that a user submitted. Its
 * control's name is the check, unless it is `label`. The task's data gives the other columns.
 */
export function readExport(text: string, file: string, labelColumn = "label") {
  const rows: SourceRow[] = [];
  const controls = new Set<string>();
  const notLabels = new Set<string>();
  const isWanted = (control: string) =>
    labelColumn === "label" || foldName(control) === foldName(labelColumn);
  for (const [index, task] of parseTasks(text, file).entries()) {
    const number = String(task.id ?? index + 1);
    const data = Object.entries(task.data).map(([key, value]): [string, string] => [
      foldName(key),
      textOf(value),
    ]);
    const add = (cells: Record<string, string>) => {
      const byColumn = new Map([["case", number], ...data, ...Object.entries(cells)]);
      rows.push({ place: `task ${number}`, cell: (column) => byColumn.get(foldName(column))?.trim() ?? "" });
    };
    // The task's own data may use these names too, and it is nobody's answer.
    const blank = Object.fromEntries(
      [foldName(labelColumn), "annotator", ...MARKS].map((name) => [name, ""]),
    );
    if (task.annotations.length === 0) add(blank);
    for (const { completed_by, was_cancelled, result } of task.annotations) {
      const results = was_cancelled ? [] : (result ?? []);
      const cells = { ...blank, annotator: completed_by == null ? "" : userName(completed_by) };
      const marks = marksIn(results);
      const before = rows.length;
      for (const entry of results) {
        const control = entry.from_name;
        if (control === undefined || MARKS.includes(control)) continue;
        const label = labelOf(entry);
        if (label === undefined) {
          notLabels.add(control);
          continue;
        }
        controls.add(control);
        if (!isWanted(control)) continue;
        add({
          ...cells,
          ...marks,
          ...(control !== "label" && { check: control }),
          [foldName(labelColumn)]: label,
        });
      }
      if (rows.length === before) add({ ...cells, ...marks });
    }
  }
  if (labelColumn !== "label" && ![...controls].some(isWanted)) {
    throw new CasebookError("usage", `--label-column: ${unknownValue("control", labelColumn, controls)}`);
  }
  const warning = `${file}: only a choice or a rating about a whole task is a label. Left out: ${listed(notLabels)}.`;
  return { rows, warnings: notLabels.size > 0 ? [warning] : [] };
}

/** Several choices at once are one label, in any order. */
function labelOf({ value }: LabelStudioResult): string | undefined {
  if (REGION_KEYS.some((key) => key in value)) return undefined;
  const chosen = value.choices ?? value.taxonomy ?? value.rating ?? value.selected;
  if (chosen === undefined) return undefined;
  return (Array.isArray(chosen) ? chosen : [chosen]).map(textOf).sort().join(" + ");
}

/** The cell of each of `MARKS`, by its name. */
function marksIn(results: readonly LabelStudioResult[]): Record<string, string> {
  const cellOf = (mark: string) =>
    results
      .filter(({ from_name }) => from_name === mark)
      .map(markOf)
      .join("\n");
  return Object.fromEntries(MARKS.map((mark) => [mark, cellOf(mark)]));
}

function markOf({ value }: LabelStudioResult): string {
  return [value.choices ?? value.text ?? value.number ?? value.rating].flat().map(textOf).join("\n");
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join("/");
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}
