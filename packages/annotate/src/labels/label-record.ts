import { compiled, hashOf } from "@casebook/core";
import { z } from "zod";
import { storedTextSchema } from "../notes/notes.ts";
import { annotatorBasisSchema, formatSchema, readSchema, targetShape } from "../storage/fields.ts";

/** One line of an annotator's file. A change is a new line, so the order of lines means nothing. */
export const labelRecordSchema = z.strictObject({
  format: formatSchema,
  id: z.string(),
  annotator: z.string().describe("Whose label it is, whatever the file is called."),
  basis: annotatorBasisSchema,
  ...targetShape,
  label: z.string().nullable().describe("Null withdraws the labels that this one replaces."),
  ambiguous: z.literal(true).optional(),
  confidence: z.number().min(0).max(1).optional(),
  note: storedTextSchema.optional(),
  read: readSchema,
  at: z.string().describe("When it was recorded, in UTC."),
  replaces: z.array(z.string()).optional().describe("The ids of the annotator's earlier labels of the item."),
});

export const compiledLabelSchema = compiled(labelRecordSchema);

export type LabelRecord = z.infer<typeof labelRecordSchema>;
type LabelContent = Omit<LabelRecord, "format" | "id" | "at" | "replaces">;

/** Of one annotator's records for one item, those that no other replaces. */
export function latestRecords(records: readonly LabelRecord[]): readonly LabelRecord[] {
  if (records.length < 2) return records;
  const replaced = new Set(records.flatMap(({ replaces }) => replaces ?? []));
  return records.filter(({ id }) => !replaced.has(id));
}

/** The record that takes the place of all that the annotator has said of the item. */
export function nextRecord(earlier: readonly LabelRecord[], content: LabelContent): LabelRecord {
  const replaces = earlier.length > 0 ? latestRecords(earlier).map(({ id }) => id) : undefined;
  const record = compiledLabelSchema.parse({
    format: 1,
    id: "",
    at: new Date().toISOString(),
    replaces,
    ...content,
  });
  record.id = hashOf(record);
  return record;
}

/** A label in words. Two labels count as the same when these are. */
export function describeLabel({ label, ambiguous }: { label: string | null; ambiguous?: boolean }): string {
  return label === null ? "(withdrawn)" : `${label}${ambiguous ? " (ambiguous)" : ""}`;
}
