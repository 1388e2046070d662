import { readOwnLabels, revealNote } from "@casebook/annotate";
import { oneLine } from "@casebook/core";
import { findCase, type Workspace } from "@casebook/workspace";
import type { CatalogueSnapshot } from "../catalogue/catalogue.ts";
import { pageOf } from "../endpoints/page-of.ts";

interface OwnFilters {
  readonly annotator: string;
  readonly check?: string | undefined;
  readonly label?: string | undefined;
  readonly page: number;
}

/** A page of an annotator's labels of the snapshot's cases, the latest first. */
export async function listOwnLabels(
  workspace: Workspace,
  { cases, states }: CatalogueSnapshot,
  filters: OwnFilters,
) {
  const { annotator, check, label } = filters;
  const inScope = new Set(cases.map(({ id }) => id));
  const given = (await readOwnLabels(workspace, annotator)).filter(
    (own) =>
      own.label !== null &&
      (check === undefined || own.check === check) &&
      (label === undefined || own.label === label),
  );
  const present = given.flatMap((own) => {
    const state = states.get(own.case)?.find((known) => known.check === own.check && known.item === own.item);
    if (state === undefined || !inScope.has(own.case)) return [];
    return { own, isStale: state.stale.includes(annotator), isClashing: state.clashing.includes(annotator) };
  });
  const shown = pageOf(present, filters.page);
  const rows = shown.rows.map(async ({ own, ...standing }) => ({
    ...(await revealNote(workspace, own)),
    ...standing,
    about: oneLine((await wordsOf(workspace, own.case, own.item)).replace(/\s+/g, " "), 200),
  }));
  return { ...shown, rows: await Promise.all(rows), elsewhere: given.length - present.length };
}

/** What to know an item by: its claim, or how its run starts. */
async function wordsOf(workspace: Workspace, id: string, item: string): Promise<string> {
  const subject = await findCase(workspace, id);
  const opening = subject?.run.steps.find((step) => step.kind === "user");
  const claim = subject?.claims?.find((known) => known.item === item);
  return claim?.text ?? (opening && "text" in opening ? opening.text : "");
}
