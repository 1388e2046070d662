import { relative } from "node:path";
import {
  CasebookError,
  hashRun,
  listed,
  originInId,
  pinnedSplit,
  Repeats,
  repeatKeyOf,
  splitSchema,
} from "@casebook/core";
import { z } from "zod";
import { splitLines } from "../files/read-text.ts";
import {
  isInterruptedMove,
  listShards,
  parseCaseLine,
  readShardFiles,
  type StoredCase,
} from "../storage/read-cases.ts";
import { listSets, readSet } from "../storage/sets.ts";
import { type Shard, shardFile, shardOf } from "../storage/shard.ts";
import type { Workspace } from "../workspace.ts";
import { labelProblems } from "./label-problems.ts";
import { LeakFinder } from "./leak-finder.ts";
import { type Problem, problemSchema } from "./problem.ts";

export const validationSchema = z.object({
  valid: z.boolean(),
  cases: z.number(),
  problems: z.array(problemSchema),
  repeats: z.array(z.array(z.string())).describe("For each run that several cases hold, their ids."),
  pinned: z.record(z.string(), splitSchema).optional().describe("The pins that `--pin` added or changed."),
});
export type Validation = z.infer<typeof validationSchema>;

/** Reads every line of every case file and set, and lists all that is wrong. */
export async function validateWorkspace(workspace: Workspace): Promise<Validation> {
  const problems: Problem[] = [];
  const placeOfCase = new Map<string, string>();
  const leaks = new LeakFinder();
  const repeats = new Repeats();

  for (const shard of await listShards(workspace)) {
    const inShard = new Map<string, StoredCase>();
    for (const stored of await readableCases(workspace, shard, problems)) {
      const { id, family, split } = stored.case;
      const place = `${relative(workspace.root, stored.file.path)} line ${stored.line.number}`;
      const twin = inShard.get(id);
      if (twin !== undefined && isInterruptedMove(workspace, twin, stored)) continue;
      const earlier = placeOfCase.get(id);
      if (earlier !== undefined)
        problems.push({ kind: "duplicate", place, message: `${id} is also at ${earlier}` });
      placeOfCase.set(id, place);
      inShard.set(id, stored);

      const misplaced = misplacement(workspace, stored);
      if (misplaced !== undefined) problems.push({ kind: "misplaced", place, message: misplaced });
      for (const message of labelProblems(stored.case, workspace.checks)) {
        problems.push({ kind: "label", place, message: `${id}: ${message}` });
      }
      const runHash = hashRun(stored.case.run);
      leaks.add({ ...stored.case, split: pinnedSplit(family, workspace.config.pins) ?? split }, runHash);
      repeats.add(repeatKeyOf(stored.case, runHash), id);
    }
  }

  for (const name of await listSets(workspace)) {
    const ids = await readSet(workspace, name).catch((error) =>
      noteMalformed(error, `set ${name}`, problems),
    );
    const missing = ids.filter((id) => !placeOfCase.has(id));
    if (missing.length === 0) continue;
    problems.push({ kind: "set", place: `set ${name}`, message: `no such case: ${listed(missing, 5)}` });
  }
  for (const [family, split] of Object.entries(workspace.config.pins)) {
    if (leaks.knowsPin(family, split) || placeOfCase.size === 0) continue;
    problems.push({
      kind: "pin",
      place: "casebook.json",
      message: `no case has the pinned family ${family}`,
    });
  }
  const all = [...problems, ...leaks.leaks()];
  return { valid: all.length === 0, cases: placeOfCase.size, problems: all, repeats: repeats.groups };
}

async function readableCases(workspace: Workspace, shard: Shard, problems: Problem[]): Promise<StoredCase[]> {
  return (await readShardFiles(workspace, shard)).flatMap((file) =>
    [...splitLines(file.bytes)].flatMap((line) => {
      try {
        return { case: parseCaseLine(file, line), file, line };
      } catch (error) {
        return noteMalformed(error, `${relative(workspace.root, file.path)} line ${line.number}`, problems);
      }
    }),
  );
}

function noteMalformed(error: unknown, place: string, problems: Problem[]): never[] {
  if (!(error instanceof CasebookError)) throw error;
  // "FILE line 3 is not JSON" becomes "not JSON", since the problem has a place of its own.
  const withoutPlace = error.message.replace(/^.*? is (?=not )/, "");
  const message = error.problems.join("; ") || withoutPlace;
  problems.push({ kind: "malformed", place, message });
  return [];
}

function misplacement(workspace: Workspace, { case: subject, file }: StoredCase): string | undefined {
  const shard = shardOf(subject.id);
  const origin = originInId(subject.parent) ?? subject.origin;
  if (shard.origin !== origin) return `${subject.id} does not start with its origin, ${origin}`;
  const isPinned = pinnedSplit(subject.family, workspace.config.pins) !== undefined;
  const home = shardFile(workspace, shard, isPinned ? file.heldout : subject.split === "heldout");
  return home === file.path ? undefined : `${subject.id} belongs in ${relative(workspace.root, home)}`;
}
