import type { Check } from "@casebook/core";
import {
  basisSchema,
  type Case,
  CasebookError,
  compareText,
  currentLabels,
  isPlanted,
  itemsOf,
  type Label,
  listed,
  plantedOriginOf,
  splitSchema,
} from "@casebook/core";
import { listShards, readCases } from "../storage/read-cases.ts";
import { readSet } from "../storage/sets.ts";
import { shardOf } from "../storage/shard.ts";
import type { Workspace } from "../workspace.ts";
import { nothingSelected, onlyPlanted, refuseUnknown, tagChoices, unknownValues } from "./empty-selection.ts";
import { Exclusions } from "./exclusions.ts";
import { allows, type Filters, filtersLabels, filtersSchema, wantedTags } from "./filters.ts";

export interface SelectOptions {
  /** Leave held-out cases out unless the filters ask for them. */
  readonly guardHeldout?: boolean;
  /** Keep only cases that have a label for one of the filtered checks. */
  readonly labelled?: boolean;
  /** Keep only cases that have an item for one of the filtered checks. */
  readonly withItems?: boolean;
  /** Leave planted cases out. */
  readonly realOnly?: boolean;
  /** Take the origins in turn, a case file of each, so that the work on them is alike from start to end. */
  readonly mixOrigins?: boolean;
  /** Cases to choose from instead of the workspace's. */
  readonly source?: AsyncIterable<Case> | Iterable<Case>;
}

export interface Selection extends AsyncIterable<Case> {
  /** The checks that the filters name, or all of them. */
  readonly checks: readonly Check[];
  /** A case's current labels that pass `check`, `basis`, `label` and `confirmed`. */
  labelsOf(subject: Pick<Case, "labels">): Label[];
  /** Complete once iteration has ended. */
  readonly counts: { selected: number; heldoutLeftOut: number };
}

/** The cases that pass the filters. Iteration ends in an error if a filter, or all together, match nothing. */
export async function selectCases(
  workspace: Workspace,
  requested: Filters = {},
  options: SelectOptions = {},
): Promise<Selection> {
  const filters = filtersSchema.parse(requested);
  refuseUnknown([
    ...unknownValues("--check", filters.check, workspace.checks.keys()),
    ...unknownValues("--split", filters.split, splitSchema.options),
    ...unknownValues("--basis", filters.basis, basisSchema.options),
  ]);
  const sets = await Promise.all(filters.set.map((name) => readSet(workspace, name)));
  refuseUnknown(
    filters.set.flatMap((name, index) => (sets[index]?.length ? [] : `the set ${name} is empty`)),
  );
  const inSets = new Set(sets.flat());
  const tags = wantedTags(filters.tag);
  const needsLabel = options.labelled || filtersLabels(filters);
  const hidesHeldout = options.guardHeldout && !filters.heldout && !filters.split.includes("heldout");
  const counts = { selected: 0, heldoutLeftOut: 0 };
  const checks = [...workspace.checks.values()].filter(({ name }) => allows(filters.check, name));
  const knownLabels = checks.flatMap(({ labels }) => labels);
  refuseUnknown(unknownValues("--label", filters.label, knownLabels));

  const labelsOf = (subject: Pick<Case, "labels">) =>
    currentLabels(subject).filter(
      (label) =>
        allows(filters.check, label.check) &&
        allows(filters.basis, label.basis) &&
        allows(filters.label, label.label) &&
        (!filters.confirmed || label.status === "confirmed"),
    );

  const matches = (subject: Case) =>
    allows(filters.origin, subject.origin) &&
    allows(filters.agent, subject.agent) &&
    allows(filters.split, subject.split) &&
    (sets.length === 0 || inSets.has(subject.id)) &&
    (!options.withItems || checks.some((check) => itemsOf(subject, check).length > 0)) &&
    tags.every(([key, wanted]) => wanted.some((value) => subject.tags[key] === value));

  async function* iterate(): AsyncGenerator<Case> {
    Object.assign(counts, { selected: 0, heldoutLeftOut: 0 });
    const seen = { origins: new Set<string>(), agents: new Set<string>(), tags: new Set<string>() };
    const exclusions = await Exclusions.read(workspace, filters.exclude, filters.check);
    const labelKinds = new Set<string>();
    let plantedLeftOut = 0;
    const unseenInSets = new Set([...inSets].filter((id) => allows(filters.origin, shardOf(id).origin)));
    for await (const subject of options.source ?? (await storedCases(workspace, filters.origin, options))) {
      unseenInSets.delete(subject.id);
      seen.origins.add(subject.origin);
      seen.agents.add(subject.agent);
      if (tags.length > 0) for (const pair of Object.entries(subject.tags)) seen.tags.add(pair.join("="));
      if (exclusions.leavesOut(subject) || !matches(subject)) continue;
      if (needsLabel && labelsOf(subject).length === 0) {
        for (const { check, status, basis } of currentLabels(subject)) {
          labelKinds.add(`${check} (${status}, ${basis})`);
        }
      } else if (options.realOnly && isPlanted(subject)) plantedLeftOut += 1;
      else if (hidesHeldout && subject.split === "heldout") counts.heldoutLeftOut += 1;
      else {
        counts.selected += 1;
        yield subject;
      }
    }
    if (seen.origins.size === 0) {
      throw new CasebookError("no_cases", "There are no cases.", { next: "Add some: casebook convert PATH" });
    }
    refuseUnknown([
      ...unknownValues("--origin", filters.origin, seen.origins),
      ...unknownValues("--agent", filters.agent, seen.agents),
      ...filters.tag.flatMap((tag) => unknownValues("--tag", [tag], tagChoices(tag, seen.tags))),
      ...exclusions.problems(),
    ]);
    if (unseenInSets.size > 0 && options.source === undefined) {
      throw new CasebookError(
        "unknown_case",
        `The set names cases that are not here: ${listed(unseenInSets, 5)}.`,
        {
          next: `Convert their runs, or take them out of the set's file in ${workspace.paths.sets}.`,
        },
      );
    }
    if (counts.selected + counts.heldoutLeftOut === 0 && plantedLeftOut > 0)
      throw onlyPlanted(plantedLeftOut);
    if (counts.selected === 0) throw nothingSelected(counts.heldoutLeftOut, labelKinds, seen);
  }

  return { checks, labelsOf, counts, [Symbol.asyncIterator]: iterate };
}

async function storedCases(
  workspace: Workspace,
  origins: readonly string[],
  { mixOrigins }: SelectOptions,
): Promise<AsyncIterable<Case>> {
  const shards = await listShards(workspace);
  const stored = shards.map(({ origin }) => origin);
  // Planted cases are stored among those of their parents' origin.
  const real = origins.filter((origin) => !stored.map(plantedOriginOf).includes(origin));
  if (shards.length > 0) refuseUnknown(unknownValues("--origin", real, stored));
  const wanted = shards.filter(
    ({ origin }) => allows(origins, origin) || origins.includes(plantedOriginOf(origin)),
  );
  if (mixOrigins) wanted.sort((left, right) => compareText(left.name, right.name));
  return readCases(workspace, wanted);
}
