import { addTo } from "@casebook/core";
import { z } from "zod";
import { type Annotators, basisOf } from "../annotators/annotator.ts";
import type { ItemRecords } from "../items/annotations.ts";
import type { ItemState } from "../items/item-state.ts";
import { fits, type ItemReading } from "../items/reading.ts";
import { voteSchema } from "../log/entry.ts";
import type { StoredText } from "../notes/notes.ts";
import { annotatorBasisSchema } from "../storage/fields.ts";

export const historyEventSchema = z.object({
  id: z.string(),
  at: z.string(),
  kind: z.enum(["label", "discussion", "ruling"]),
  by: z.array(z.string()),
  basis: annotatorBasisSchema,
  label: z.string().nullable().describe("Null for a withdrawal."),
  ambiguous: z.boolean().optional(),
  confidence: z.number().optional(),
  votes: z.array(voteSchema).optional().describe("The labels that a settlement was made on."),
  text: z
    .string()
    .nullable()
    .optional()
    .describe("The note or reason. Null if it is private, and was erased or is on another machine."),
  standing: z
    .enum(["live", "stale", "superseded", "retired", "unknown"])
    .describe("Unknown when the item is not in this workspace."),
  supersededBy: z.array(z.string()),
});
export type HistoryEvent = z.infer<typeof historyEventSchema>;

/** An event whose note or reason may still be sealed. */
type StoredEvent = Omit<HistoryEvent, "text"> & { text: StoredText | undefined };

/** An item's labels and settlements. `now` is absent when the item is not in the workspace. */
export function eventsOf(
  item: ItemRecords,
  annotators: Annotators,
  now: { reading: ItemReading; state: ItemState } | undefined,
): StoredEvent[] {
  const standingOf = (supersededBy: string[], isLive: boolean) => {
    if (supersededBy.length > 0) return "superseded";
    if (now === undefined) return "unknown";
    return isLive ? "live" : "stale";
  };

  const labels = [...item.labels].flatMap(([annotator, records]) => {
    const replacedBy = successorsOf(records, ({ replaces = [] }) => replaces);
    return records.map((record): StoredEvent => {
      const { id, at, label, ambiguous = false, confidence, note: text } = record;
      const later = replacedBy.get(id) ?? [];
      const wasDroppedOnRetiring = later.length === 0 && annotators.get(annotator)?.kept?.has(id) === false;
      return {
        id,
        at,
        kind: "label",
        by: [annotator],
        basis: basisOf(annotators, [annotator]),
        label,
        ambiguous,
        confidence,
        text,
        standing: wasDroppedOnRetiring ? "retired" : standingOf(later, fits(record, now?.reading)),
        supersededBy: later,
      };
    });
  });

  const supersededBy = successorsOf(item.settlements, ({ supersedes }) => supersedes);
  const settlements = item.settlements.map(
    ({ id, at, kind, by, basis, label, votes, reason }): StoredEvent => {
      const later = supersededBy.get(id) ?? [];
      const isLive = now?.state.settlements.some((entry) => entry.id === id && entry.live) ?? false;
      const standing = standingOf(later, isLive);
      return { id, at, kind, by, basis, label, votes, text: reason, standing, supersededBy: later };
    },
  );
  return [...labels, ...settlements];
}

/** By a record's id, the ids of the records that name it as one they take the place of. */
function successorsOf<Stored extends { readonly id: string }>(
  records: readonly Stored[],
  earlierOf: (record: Stored) => readonly string[],
): Map<string, string[]> {
  const successors = new Map<string, string[]>();
  for (const record of records) {
    for (const earlier of new Set(earlierOf(record))) addTo(successors, earlier, record.id);
  }
  return successors;
}
