import { addTo, compareItems, compareText } from "@casebook/core";
import type { Workspace } from "@casebook/workspace";
import { type Annotators, gatherAnnotators } from "../annotators/annotator.ts";
import type { LabelRecord } from "../labels/label-record.ts";
import { readLabels } from "../labels/read-labels.ts";
import type { Settlement } from "../log/entry.ts";
import { type Log, readLog } from "../log/read-log.ts";
import type { LabelTarget } from "../storage/fields.ts";

type LabelOrSettlement = LabelRecord | Settlement;

/** All that was ever recorded about one item. */
export interface ItemRecords extends LabelTarget {
  /** By annotator. */
  readonly labels: Map<string, LabelRecord[]>;
  readonly settlements: Settlement[];
}

/** The annotators' files and the log. */
export interface Annotations {
  readonly annotators: Annotators;
  readonly log: Log;
  /** By case. They are divided by item only when asked for, which takes half the memory. */
  readonly cases: ReadonlyMap<string, readonly LabelOrSettlement[]>;
  readonly warnings: string[];
}

/** Reads what is recorded about the given cases, or about all. No case file is read. */
export async function readAnnotations(
  workspace: Workspace,
  caseIds?: Iterable<string>,
): Promise<Annotations> {
  const wanted = caseIds && new Set(caseIds);
  const log = await readLog(workspace);
  const labels = await readLabels(workspace, wanted);
  const entries = [...log.entries.values()];

  const cases = new Map<string, LabelOrSettlement[]>();
  const add = (record: LabelOrSettlement) => addTo(cases, record.case, record);
  for (const { records } of labels.files) records.forEach(add);
  for (const entry of entries)
    if (entry.kind !== "retirement" && (wanted?.has(entry.case) ?? true)) add(entry);

  const annotators = gatherAnnotators(labels.names, entries);
  const mixed = [...annotators.values()]
    .filter(({ bases }) => bases.size > 1)
    .map(({ name }) => `${name} is on record both as a person and as a model, and counts as a model.`);
  return { annotators, log, cases, warnings: [...log.warnings, ...labels.warnings, ...mixed] };
}

export function recordsOf(annotations: Annotations, target: LabelTarget): ItemRecords {
  const records = noRecords(target);
  for (const record of annotations.cases.get(target.case) ?? []) {
    if (record.item === target.item && record.check === target.check) addRecord(records, record);
  }
  return records;
}

/** The items of a case about which anything is recorded, in order. */
export function recordedItems(annotations: Annotations, caseId: string): ItemRecords[] {
  const items = new Map<string, ItemRecords>();
  for (const record of annotations.cases.get(caseId) ?? []) {
    const key = `${record.check} ${record.item}`;
    const records = items.get(key) ?? noRecords(record);
    items.set(key, records);
    addRecord(records, record);
  }
  return [...items.values()].sort(
    (left, right) => compareText(left.check, right.check) || compareItems(left.item, right.item),
  );
}

export function countRecordedItems({ cases }: Annotations): number {
  let count = 0;
  for (const records of cases.values())
    count += new Set(records.map(({ check, item }) => `${check} ${item}`)).size;
  return count;
}

function noRecords({ case: id, check, item }: LabelTarget): ItemRecords {
  return { case: id, check, item, labels: new Map(), settlements: [] };
}

function addRecord({ labels, settlements }: ItemRecords, record: LabelOrSettlement): void {
  if ("kind" in record) settlements.push(record);
  else {
    const known = labels.get(record.annotator) ?? [];
    // A rebase can leave a line twice, and so does a copy of a file.
    const isKnown = known.some(
      (other) => other.id === record.id && JSON.stringify(other) === JSON.stringify(record),
    );
    if (!isKnown) labels.set(record.annotator, [...known, record]);
  }
}
