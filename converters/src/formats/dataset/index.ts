import { builtInChecks, caseSchema, isObject, type Label, labelSchema } from "@casebook/core";
import { labelProblems } from "@casebook/workspace";
import { z } from "zod";
import { type Format, type FoundRun, OWN_ORIGIN } from "../../format.ts";
import { hasKeys } from "../../json/shape.ts";
import { check, Malformed } from "../../malformed.ts";

const JSON_COLUMNS = new Set(["arguments", "parameters", "source", "scenario", "formerHash"]);
/** A row has every column, and these say "none" with false or an empty list. */
const OFF_WHEN_EMPTY = new Set(["cut", "abridged", "attachments", "omissions", "claims"]);

const rowSchema = z.looseObject({
  tags: z.array(z.object({ name: z.string(), value: z.string() })),
  labels: z.array(labelSchema.partial({ why: true })),
});
/** A row of format 1 has no split and no source. */
const factsSchema = z.object(
  caseSchema.omit({ format: true, id: true, tags: true, labels: true }).partial({ split: true, source: true })
    .shape,
);

/** The rows that `export dataset` writes. They come back as the cases that they were. */
export const dataset: Format = {
  name: "casebook-dataset",
  origin: OWN_ORIGIN,
  holds: "customer_data",
  isFinished: true,
  recognises: (record) => hasKeys(record, 6, ["id", "origin", "family", "steps", "abridged", "labels"]),
  open: (file) => (record) => [readRow(record, file.stem)],
};

function readRow(record: unknown, file: string): FoundRun {
  const { tags, labels, system, tools, steps, answer, ending, abridged, attachments, omissions, ...columns } =
    check(rowSchema, restored(record));
  const run = { system, tools, steps, answer, ending, abridged, attachments, omissions };
  const facts = check(factsSchema, { ...columns, run });
  const drafts = labels.map(asDraft);
  // Only the workspace knows the user's own checks, and `validate` holds their labels to them.
  const builtIn = drafts.filter((label) => builtInChecks.has(label.check));
  const [problem] = labelProblems({ ...facts, labels: builtIn }, builtInChecks);
  if (problem !== undefined) throw new Malformed(`labels: ${problem}`);
  return {
    ...facts,
    source: facts.source ?? { file },
    tags: Object.fromEntries(tags.map(({ name, value }) => [name, value])),
    labels: drafts,
    fields: record,
  };
}

/** Only a workspace's own log confirms a label. One that was confirmed elsewhere keeps its basis. */
function asDraft({
  check,
  item,
  label,
  basis,
  status,
  why,
}: z.infer<typeof rowSchema>["labels"][number]): Label {
  const unsaid =
    status === "confirmed" ? "Confirmed in the data set that it came from." : "The data set says so.";
  return { check, item, label, basis, status: "draft", why: why ?? unsaid };
}

/** A value with its blank columns left out, and its JSON text parsed. */
function restored(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(restored);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([column, cell]) => {
      const isEmpty = cell === false || (Array.isArray(cell) && cell.length === 0);
      if (cell === null || (isEmpty && OFF_WHEN_EMPTY.has(column))) return [];
      const isJson = JSON_COLUMNS.has(column) && typeof cell === "string";
      return [[column, isJson ? parsed(cell, column) : restored(cell)]];
    }),
  );
}

function parsed(text: string, column: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Malformed(`${column}: expected JSON text`);
  }
}
