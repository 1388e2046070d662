import {
  type Case,
  CasebookError,
  compareText,
  foldId,
  foldName,
  readItemName,
  unknownValue,
} from "@casebook/core";
import { readCasesById, requireCase, type Workspace } from "@casebook/workspace";
import { z } from "zod";
import { type Annotations, type ItemRecords, readAnnotations, recordedItems } from "../items/annotations.ts";
import { decideItem } from "../items/decide-item.ts";
import { itemStateSchema } from "../items/item-state.ts";
import { type ItemReading, readingsOf } from "../items/reading.ts";
import { Notes } from "../notes/notes.ts";
import { targetOf, targetShape, warningsSchema } from "../storage/fields.ts";
import { eventsOf, type HistoryEvent, historyEventSchema } from "./history-event.ts";

const itemHistorySchema = z.object({
  ...targetShape,
  now: itemStateSchema.nullable().describe("Null when the item is not in this workspace."),
  events: z.array(historyEventSchema).describe("Oldest first, by their writers' clocks."),
});
type ItemHistory = z.infer<typeof itemHistorySchema>;

export const historySchema = z.object({
  items: z.array(itemHistorySchema),
  retirements: z.array(z.object({ id: z.string(), at: z.string(), annotator: z.string() })),
  damage: z.array(z.string()).describe("What is wrong with the log."),
  warnings: warningsSchema,
});
export type History = z.infer<typeof historySchema>;

interface HistoryRequest {
  /** Without it, every item that the log has an entry for. */
  readonly case?: string | undefined;
  readonly check?: string | undefined;
  readonly item?: string | undefined;
}

/** Every label and settlement of some items, superseded ones included, with notes and reasons. */
export async function readHistory(workspace: Workspace, request: HistoryRequest = {}): Promise<History> {
  const id = request.case === undefined ? undefined : foldId(request.case);
  const check = request.check === undefined ? undefined : foldName(request.check);
  const item = request.item === undefined ? undefined : readItemName(request.item);
  if (check !== undefined && !workspace.checks.has(check)) {
    const problems = [unknownValue("--check", check, workspace.checks.keys())];
    throw new CasebookError("empty_filter", "A filter matches nothing.", { problems });
  }
  const annotations = await readAnnotations(workspace, id === undefined ? undefined : [id]);
  if (id !== undefined && !annotations.cases.has(id)) await requireCase(workspace, id);

  const wantedOf = (caseId: string) =>
    recordedItems(annotations, caseId).filter(
      (records) =>
        (id !== undefined || records.settlements.length > 0) &&
        (check === undefined || records.check === check) &&
        (item === undefined || records.item === item),
    );
  const notes = new Notes(workspace);
  const items: ItemHistory[] = [];
  const remaining = new Set([...annotations.cases.keys()].filter((caseId) => wantedOf(caseId).length > 0));
  const addCase = async (caseId: string, subject?: Case) => {
    const readings = subject && readingsOf(subject, workspace.checks);
    for (const records of wantedOf(caseId))
      items.push(await historyOf(records, readings?.(records), annotations, notes));
    remaining.delete(caseId);
  };
  for await (const subject of readCasesById(workspace, remaining)) await addCase(subject.id, subject);
  for (const caseId of remaining) await addCase(caseId);

  const involved = new Set(items.flatMap(({ events }) => events.flatMap(({ by }) => by)));
  const retirements = [...annotations.log.entries.values()]
    .filter((entry) => entry.kind === "retirement")
    .filter(({ annotator }) => id === undefined || involved.has(annotator))
    .map(({ id, at, annotator }) => ({ id, at, annotator }));
  return {
    items: items.sort((left, right) => compareText(left.case, right.case)),
    retirements: retirements.sort(byTime),
    damage: [...annotations.log.damage],
    warnings: annotations.warnings,
  };
}

async function historyOf(
  records: ItemRecords,
  reading: ItemReading | undefined,
  { annotators }: Annotations,
  notes: Notes,
): Promise<ItemHistory> {
  const now = reading && { reading, state: decideItem(records, reading, annotators) };
  const events: HistoryEvent[] = [];
  for (const { text, ...event } of eventsOf(records, annotators, now).sort(byTime)) {
    events.push(
      text === undefined ? event : { ...event, text: (await notes.reveal(records.case, text)) ?? null },
    );
  }
  return { ...targetOf(records), now: now?.state ?? null, events };
}

function byTime(left: { at: string; id: string }, right: { at: string; id: string }): number {
  return compareText(left.at, right.at) || compareText(left.id, right.id);
}
