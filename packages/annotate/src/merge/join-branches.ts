import { type Case, pinnedSplit } from "@casebook/core";
import {
  type CaseFile,
  formatCaseFile,
  type Line,
  leadingId,
  listShards,
  parseCaseLine,
  readShardFiles,
  refuseTracked,
  replaceFiles,
  shardAt,
  shardFile,
  splitLines,
  type Workspace,
} from "@casebook/workspace";
import { z } from "zod";
import { findGitConflicts } from "./git-conflicts.ts";
import { joinCases, renumberedClaimSchema } from "./join-cases.ts";

export const joinedSchema = z.object({
  files: z.int().describe("Case files in which a git conflict was joined."),
  renumbered: z.array(renumberedClaimSchema).describe("Claims whose number the other branch had used too."),
});

const CONFLICT_MARKER = /^(<{7}|\|{7}|={7}|>{7})/;

/** Joins both sides of every git conflict in the case files, by case. Call it under `withLock`. */
export function joinBranches(workspace: Workspace): Promise<z.infer<typeof joinedSchema>> {
  return replaceFiles(async (replacement) => {
    const joined: z.infer<typeof joinedSchema> = { files: 0, renumbered: [] };
    const conflicts = findGitConflicts(workspace);
    // Taking the side that lacks a file deletes it.
    const shards = [...(await listShards(workspace)), ...[...conflicts.keys()].map(shardAt)];
    const distinctShards = new Map(shards.map((shard) => [shardFile(workspace, shard, false), shard]));
    for (const shard of distinctShards.values()) {
      for (const heldout of [false, true]) replacement.watch(shardFile(workspace, shard, heldout));
      const files = await readShardFiles(workspace, shard);
      if (!files.some((file) => conflicts.has(file.path) || holdsTwoSides(file))) continue;

      const sides = files.map((file) => ({ file, ...conflicts.get(file.path)?.() }));
      const side = (name: "base" | "ours" | "theirs") =>
        sides.flatMap((conflict) => casesIn({ ...conflict.file, bytes: conflict[name] ?? Buffer.alloc(0) }));
      const { cases, renumbered } = joinCases({
        present: files.flatMap(casesIn),
        base: side("base"),
        ours: side("ours"),
        theirs: side("theirs"),
      });
      joined.renumbered.push(...renumbered);
      const pinned = cases.map((subject) => ({
        ...subject,
        split: pinnedSplit(subject.family, workspace.config.pins) ?? subject.split,
      }));
      for (const file of files) {
        const bytes = formatCaseFile(pinned.filter(({ split }) => (split === "heldout") === file.heldout));
        if (bytes.equals(file.bytes)) continue;
        refuseTracked(workspace, [file.path]);
        await replacement.stage(file.path, bytes.length > 0 ? bytes : undefined);
        joined.files += 1;
      }
    }
    return joined;
  });
}

/** Conflict markers, or a case twice, as an editor leaves it when told to keep both sides. */
function holdsTwoSides({ bytes }: CaseFile): boolean {
  const lines = [...splitLines(bytes)];
  const ids = lines.flatMap((line) => leadingId(line) ?? []);
  const repeatsCase = new Set(ids).size < ids.length;
  return repeatsCase || lines.some((line) => markerOf(line) !== undefined);
}

function markerOf({ bytes }: Line): string | undefined {
  return CONFLICT_MARKER.exec(bytes.toString("latin1", 0, "<<<<<<<".length))?.[0];
}

/** Git's diff3 style also shows the lines that both branches started from, which are neither side's. */
function casesIn(file: CaseFile): Case[] {
  const cases: Case[] = [];
  let isBase = false;
  for (const line of splitLines(file.bytes)) {
    const marker = markerOf(line);
    if (marker !== undefined) isBase = marker.startsWith("|");
    else if (!isBase) cases.push(parseCaseLine(file, line));
  }
  return cases;
}
