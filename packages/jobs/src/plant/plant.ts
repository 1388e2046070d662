import { type Case, CasebookError, formatCount, listed } from "@casebook/core";
import {
  type Filters,
  filtersLabels,
  readCasesById,
  refuseTracked,
  rewriteShards,
  selectCases,
  shardFile,
  shardOf,
  shardsOf,
  type Workspace,
  withLock,
} from "@casebook/workspace";
import { z } from "zod";
import { ParentChooser } from "./choose-parents.ts";
import { CHECKS_OF, deriveCases, type FaultKind, faultKindSchema } from "./derive-cases.ts";

const MOST_PARENTS = 5000;

export const plantOptionsSchema = z.object({
  fault: z.array(faultKindSchema).default([]),
  count: z.coerce
    .number()
    .int()
    .positive()
    .max(MOST_PARENTS, `expected at most ${formatCount(MOST_PARENTS)}`)
    .default(300),
  seed: z.coerce.number().int().default(1),
});

export const plantResultSchema = z.object({
  count: z.int().describe("How many parents were wanted for each kind."),
  seed: z.int(),
  added: z.int(),
  known: z.int().describe("Cases that had been planted already, and were left as they are."),
  kinds: z.array(
    z.object({
      kind: faultKindSchema,
      parents: z.int(),
      labels: z.array(z.object({ check: z.string(), label: z.string(), cases: z.int() })),
    }),
  ),
});
export type PlantResult = z.infer<typeof plantResultSchema>;

export interface PlantOptions extends z.input<typeof plantOptionsSchema> {
  readonly filters?: Filters;
}

/** Derives faults and their twins from the real cases of every split, and stores those that are new. */
export async function plant(workspace: Workspace, options: PlantOptions = {}): Promise<PlantResult> {
  const { fault, count, seed } = plantOptionsSchema.parse(options);
  const kinds = kindsFor(fault, options.filters);
  return withLock(workspace, async () => {
    const choosers = kinds.map((kind) => new ParentChooser(kind, count, seed));
    for await (const subject of await selectCases(workspace, options.filters, { realOnly: true })) {
      for (const chooser of choosers) chooser.add(subject);
    }
    const plantings = choosers.map((chooser): Planting => {
      return { kind: chooser.kind, parents: new Set(chooser.chosen()), cases: [] };
    });
    for await (const parent of readCasesById(
      workspace,
      plantings.flatMap(({ parents }) => [...parents]),
    )) {
      for (const { kind, parents, cases } of plantings) {
        if (parents.has(parent.id)) cases.push(...deriveCases(parent, kind, seed));
      }
    }
    const planted = plantings.flatMap(({ cases }) => cases);
    if (planted.length === 0) {
      throw new CasebookError("too_few_cases", "No selected case lends itself to these faults.", {
        next: "A parent is a whole, finished run with calls that worked. Loosen the filters, or convert more runs.",
      });
    }
    const added = await storeNew(workspace, planted);
    return { count, seed, added, known: planted.length - added, kinds: plantings.map(summarize) };
  });
}

/** Beside `--label`, `--basis` or `--confirmed`, a check only says which of the parents' labels is meant. */
function kindsFor(fault: readonly FaultKind[], filters: Filters = {}): FaultKind[] {
  const named = faultKindSchema.options.filter((kind) => fault.length === 0 || fault.includes(kind));
  const { check: checks = [] } = filters;
  if (checks.length === 0 || filtersLabels(filters)) return named;
  const kinds = named.filter((kind) => CHECKS_OF[kind].some((check) => checks.includes(check)));
  if (kinds.length > 0) return kinds;
  throw new CasebookError("usage", `None of these faults gives labels for ${listed(checks)}.`, {
    problems: named.map((kind) => `${kind}: ${listed(CHECKS_OF[kind])}`),
  });
}

interface Planting {
  readonly kind: FaultKind;
  readonly parents: ReadonlySet<string>;
  readonly cases: Case[];
}

/** A case that is there already may have been labelled since, and is left alone. */
async function storeNew(workspace: Workspace, planted: readonly Case[]): Promise<number> {
  const shards = shardsOf(planted.map(({ id }) => id));
  refuseTracked(
    workspace,
    shards.flatMap((shard) => [false, true].map((heldout) => shardFile(workspace, shard, heldout))),
  );
  const located = planted.map((subject) => ({ subject, shard: shardOf(subject.id) }));
  let added = 0;
  await rewriteShards(workspace, shards, (stored, { origin, name }) => {
    const known = new Set(stored.map(({ id }) => id));
    const fresh = located.filter(
      ({ subject, shard }) => shard.name === name && shard.origin === origin && !known.has(subject.id),
    );
    added += fresh.length;
    return fresh.length > 0 ? [...stored, ...fresh.map(({ subject }) => subject)] : undefined;
  });
  return added;
}

function summarize({ kind, parents, cases }: Planting): PlantResult["kinds"][number] {
  const labels = new Map<string, { check: string; label: string; cases: number }>();
  for (const { check, label } of cases.flatMap((subject) => subject.labels)) {
    const key = `${check} ${label}`;
    labels.set(key, { check, label, cases: (labels.get(key)?.cases ?? 0) + 1 });
  }
  return { kind, parents: parents.size, labels: [...labels.values()] };
}
