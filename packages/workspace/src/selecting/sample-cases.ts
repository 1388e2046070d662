import type { Split } from "@casebook/core";
import { CasebookError, plural } from "@casebook/core";
import { z } from "zod";
import { listSets, readSet, setFile, writeSet } from "../storage/sets.ts";
import type { Workspace } from "../workspace.ts";
import { type CandidateChoice, findCandidates, type SampleCandidate } from "./find-candidates.ts";
import type { Sampled } from "./spread-sample.ts";
import { spreadSample } from "./spread-sample.ts";

export const sampleSchema = z.object({
  name: z.string(),
  file: z.string(),
  seed: z.number(),
  candidates: z.number(),
  abridged: z.number().describe("Runs that were left out because their source kept too little to label."),
  labels: z
    .array(z.object({ label: z.string(), cases: z.number() }))
    .optional()
    .describe("With `--balance`."),
  cases: z.array(z.string()),
  origins: z.array(
    z.object({
      origin: z.string(),
      families: z.number(),
      dev: z.number(),
      validation: z.number(),
      heldout: z.number(),
    }),
  ),
});

export interface SampleRequest extends CandidateChoice {
  readonly name: string;
  readonly count: number;
  readonly seed?: number;
  readonly replace?: boolean;
}

/** Chooses cases and stores them as a set. A run that several cases hold is chosen once at most. */
export async function sampleCases(
  workspace: Workspace,
  request: SampleRequest,
): Promise<z.infer<typeof sampleSchema>> {
  const { name, count, seed = 1, balance, replace } = request;
  const { candidates, abridged } = await findCandidates(workspace, request);
  if (candidates.length < count) {
    const message = `Cannot choose ${plural(count, "case")}: there are only ${plural(candidates.length, "case")} to choose from.`;
    throw new CasebookError("too_few_cases", message, { next: "Ask for fewer, or loosen the filters." });
  }
  const groups = groupByLabel(candidates);
  const samples = [...groups.values()].map((group) => spreadSample(group, count, seed));
  const chosen = takeTurns(samples).slice(0, count);
  const cases = chosen.map(({ id }) => id).sort();
  const isTaken = !replace && (await listSets(workspace)).includes(name);
  if (isTaken && (await readSet(workspace, name)).sort().join() !== cases.join()) {
    throw new CasebookError("set_exists", `The set ${name} already exists, with other cases.`, {
      next: "Choose another name, or add --replace.",
    });
  }
  await writeSet(workspace, name, cases, `${plural(count, "case")}, sampled with seed ${seed}`);

  const origins = countByOrigin(chosen);
  const ids = new Set(cases);
  const labels = [...groups].map(([label, group]) => ({
    label,
    cases: group.filter(({ id }) => ids.has(id)).length,
  }));
  return {
    name,
    file: setFile(workspace, name),
    seed,
    candidates: candidates.length,
    abridged,
    cases,
    origins,
    labels: balance === undefined ? undefined : labels,
  };
}

function countByOrigin(chosen: readonly Sampled[]) {
  const origins = [...new Set(chosen.map(({ origin }) => origin))].sort();
  return origins.map((origin) => {
    const own = chosen.filter((subject) => subject.origin === origin);
    const families = new Set(own.map(({ family }) => family)).size;
    const count = (split: Split) => own.filter((subject) => subject.split === split).length;
    return {
      origin,
      families,
      dev: count("dev"),
      validation: count("validation"),
      heldout: count("heldout"),
    };
  });
}

/** A case with several labels, as on its calls, counts for the rarest. Unbalanced, all are one group. */
function groupByLabel(candidates: readonly SampleCandidate[]): Map<string, SampleCandidate[]> {
  const counts = new Map<string, number>();
  for (const label of candidates.flatMap(({ labels }) => labels))
    counts.set(label, (counts.get(label) ?? 0) + 1);
  const rarestFirst = [...counts].sort(([, left], [, right]) => left - right).map(([label]) => label);
  const groups = new Map<string, SampleCandidate[]>(rarestFirst.map((label) => [label, []]));
  if (groups.size === 0) return new Map([["", [...candidates]]]);
  for (const candidate of candidates) {
    groups.get(rarestFirst.find((label) => candidate.labels.includes(label)) ?? "")?.push(candidate);
  }
  return groups;
}

/** The first of each list, then the second of each, and so on. */
function takeTurns<Member>(lists: readonly Member[][]): Member[] {
  return lists
    .flatMap((list) => list.map((member, turn) => ({ member, turn })))
    .sort((left, right) => left.turn - right.turn)
    .map(({ member }) => member);
}
