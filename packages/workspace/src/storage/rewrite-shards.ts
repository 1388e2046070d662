import { type Case, type Split, serializeCase } from "@casebook/core";
import { type FileReplacement, replaceFiles } from "../files/file-replacement.ts";
import type { Workspace } from "../workspace.ts";
import { type CaseFile, parseShard, readShardFiles, type StoredCase } from "./read-cases.ts";
import { type Shard, shardFile } from "./shard.ts";

/** A case that is already serialised, by `serializeCase`, and need not be parsed again. */
export interface SerializedCase {
  readonly id: string;
  readonly split: Split;
  readonly line: Uint8Array;
}

/** Returns all the cases that the shard should hold, or `undefined` to leave it alone. */
export type ShardChange = (
  cases: Case[],
  shard: Shard,
) => Promise<(Case | SerializedCase)[] | undefined> | (Case | SerializedCase)[] | undefined;

const LINE_END = Buffer.from("\n");

/**
 * Changes the cases of some shards and returns how many files differ. Call it under `withLock`.
 * No file changes until every shard is staged, so `change` can still refuse by throwing.
 */
export function rewriteShards(
  workspace: Workspace,
  shards: readonly Shard[],
  change: ShardChange,
): Promise<number> {
  return replaceFiles((files) => stageShards(workspace, files, shards, change));
}

/** The same, as one part of a larger replacement. */
export async function stageShards(
  workspace: Workspace,
  replacement: FileReplacement,
  shards: readonly Shard[],
  change: ShardChange,
): Promise<number> {
  let changedFiles = 0;
  for (const shard of shards) {
    for (const heldout of [false, true]) replacement.watch(shardFile(workspace, shard, heldout));
    const files = await readShardFiles(workspace, shard);
    const stored = parseShard(workspace, files);
    const current = stored.map((entry) => entry.case);
    const next = await change(current, shard);
    if (next !== undefined)
      changedFiles += await stageShard(replacement, files, stored, next.map(serialized));
  }
  return changedFiles;
}

async function stageShard(
  replacement: FileReplacement,
  files: readonly CaseFile[],
  stored: readonly StoredCase[],
  next: SerializedCase[],
): Promise<number> {
  const belongs = (entry: SerializedCase, file: CaseFile) => (entry.split === "heldout") === file.heldout;
  const fileOf = new Map(stored.map((entry) => [entry.case.id, entry.file]));

  // A case that changes file is written to the new one before it leaves the old, so that it survives a crash.
  const moves = next.some((entry) =>
    files.some((file) => fileOf.get(entry.id) === file && !belongs(entry, file)),
  );
  for (const file of moves ? files : []) {
    const staying = next.filter((entry) => belongs(entry, file) || fileOf.get(entry.id) === file);
    await replacement.stage(file.path, formatCaseFile(staying));
  }

  let changedFiles = 0;
  for (const file of files) {
    const bytes = formatCaseFile(next.filter((entry) => belongs(entry, file)));
    if (!moves && bytes.equals(file.bytes)) continue;
    await replacement.stage(file.path, bytes.length > 0 ? bytes : undefined);
    changedFiles += 1;
  }
  return changedFiles;
}

function serialized(entry: Case | SerializedCase): SerializedCase {
  return "line" in entry
    ? entry
    : { id: entry.id, split: entry.split, line: Buffer.from(serializeCase(entry)) };
}

/** The bytes of a case file: a line for each case, in id order. */
export function formatCaseFile(cases: readonly (Case | SerializedCase)[]): Buffer {
  const inOrder = cases.map(serialized).sort((left, right) => (left.id < right.id ? -1 : 1));
  return Buffer.concat(inOrder.flatMap(({ line }) => [line, LINE_END]));
}
