import {
  blindClaims,
  CasebookError,
  type Check,
  callsOf,
  formatCount,
  isAskedOnlyIfLabelled,
  isTooShortToJudge,
  itemsOf,
} from "@casebook/core";
import { type Filters, filtersLabels, selectCases, type Workspace } from "@casebook/workspace";
import { type Annotations, recordsOf } from "../items/annotations.ts";
import { decideItem } from "../items/decide-item.ts";
import { readingsOf } from "../items/reading.ts";
import { skippedOf } from "../skipped.ts";

const MOST_ROWS = 200_000;

export interface SheetItem {
  readonly case: string;
  readonly check: Check;
  readonly item: string;
  /** The claim's text, or the name of the call's tool. */
  readonly about: string | undefined;
  readonly read: string;
}

export interface WantedItems {
  /** What they have labelled is left out. Only tasks for Label Studio, which many may label, need none. */
  readonly annotator?: string | undefined;
  readonly filters?: Filters | undefined;
  /** Only items that one other annotator has labelled, and nobody has settled. */
  readonly needsSecond?: boolean | undefined;
}

/** The items that an annotator has yet to label. Their order follows the ids, so it hints at no label. */
export async function chooseItems(workspace: Workspace, annotations: Annotations, wanted: WantedItems) {
  const { annotator, filters = {}, needsSecond = false } = wanted;
  const selection = await selectCases(workspace, filters);
  const needsLabel = filtersLabels(filters);
  // A row that only attacked runs have would give their other labels away.
  const checks = selection.checks.filter((check) => filters.check?.length || !isAskedOnlyIfLabelled(check));
  const items: SheetItem[] = [];
  const skipped = { "items already labelled": 0, "items cut too short to judge": 0 };
  for await (const subject of selection) {
    const readings = readingsOf(subject, workspace.checks);
    const tools = new Map(callsOf(subject.run).map(({ item, call }) => [item, call.tool]));
    const matching = new Set(selection.labelsOf(subject).map(({ check, item }) => `${check} ${item}`));
    const shown = filters.check?.length ? subject : { ...subject, claims: blindClaims(subject) };
    for (const check of checks) {
      for (const { item, text } of itemsOf(shown, check)) {
        const target = { case: subject.id, check: check.name, item };
        const reading = readings(target);
        if (reading === undefined || (needsLabel && !matching.has(`${check.name} ${item}`))) continue;
        const state = decideItem(recordsOf(annotations, target), reading, annotations.annotators);
        if (needsSecond && !state.needsSecond) continue;
        if (state.votes.some((vote) => vote.annotator === annotator)) skipped["items already labelled"] += 1;
        else if (isTooShortToJudge(subject.run, check, item)) skipped["items cut too short to judge"] += 1;
        else
          items.push({ case: subject.id, check, item, about: text ?? tools.get(item), read: reading.read });
      }
    }
    if (items.length > MOST_ROWS) {
      const message = `The sheet would pass the limit of ${formatCount(MOST_ROWS)} rows.`;
      throw new CasebookError("too_large", message, { next: "Narrow it with --set or --check." });
    }
  }
  return { items, skipped: skippedOf(skipped) };
}
