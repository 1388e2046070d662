import { existsSync, readFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type Case,
  CasebookError,
  caseIdSchema,
  caseSchema,
  compiled,
  decodeText,
  foldId,
  oneLine,
  parseJson,
  pinnedSplit,
  unlessMissing,
} from "@casebook/core";
import { type Line, splitLines } from "../files/read-text.ts";
import type { Workspace } from "../workspace.ts";
import { type Shard, shardFile, shardOf, shardsOf } from "./shard.ts";

const REPAIR =
  "After a git conflict, this joins both sides: casebook annotate merge --write. Otherwise restore the file from git.";

const CASE_FILE_NAME = /^([^.].*?)(\.heldout)?\.jsonl$/;
const LEADING_ID = /^\{"format":1,"id":"([^"]+)"/;
const BYTES_THAT_HOLD_THE_ID = 96;

export interface CaseFile {
  readonly path: string;
  readonly heldout: boolean;
  /** Empty when the file is not there. */
  readonly bytes: Buffer;
}

export async function listShards(workspace: Workspace): Promise<Shard[]> {
  const entries = await unlessMissing(readdir(workspace.paths.cases, { withFileTypes: true }), []);
  const origins = entries.filter((entry) => !entry.isFile()).map(({ name }) => name);
  const shards: Shard[] = [];
  for (const origin of origins.sort()) {
    const files = await readdir(join(workspace.paths.cases, origin));
    const names = files.flatMap((file) => CASE_FILE_NAME.exec(file)?.[1] ?? []);
    shards.push(...[...new Set(names)].sort().map((name) => ({ origin, name })));
  }
  return shards;
}

export async function readShardFiles(workspace: Workspace, shard: Shard): Promise<CaseFile[]> {
  // Whole reads are several times quicker without the thread pool; the pause lets the lock's timer run.
  await setImmediate();
  return [false, true].map((heldout) => {
    const path = shardFile(workspace, shard, heldout);
    return { path, heldout, bytes: existsSync(path) ? readFileSync(path) : Buffer.alloc(0) };
  });
}

const compiledCaseSchema = compiled(caseSchema);
/** Compiling takes longer than checking a few cases without it. */
const CASES_BEFORE_COMPILING = 5;
let casesParsed = 0;

export function parseCaseLine(file: CaseFile, line: Line): Case {
  casesParsed += 1;
  const schema = casesParsed > CASES_BEFORE_COMPILING ? compiledCaseSchema : caseSchema;
  const place = `${file.path} line ${line.number}`;
  return parseJson(decodeText(line.bytes, place, REPAIR), schema, place, REPAIR);
}

/** The id that a line starts with if Casebook wrote it, which can be read without parsing the line. */
export function leadingId({ bytes }: Line): string | undefined {
  return LEADING_ID.exec(bytes.toString("latin1", 0, BYTES_THAT_HOLD_THE_ID))?.[1];
}

export interface StoredCase {
  readonly case: Case;
  readonly file: CaseFile;
  readonly line: Line;
}

/** Whether two copies of a case were left by a process that was killed while it moved the case to its pinned split. */
export function isInterruptedMove(workspace: Workspace, first: StoredCase, second: StoredCase): boolean {
  return first.file !== second.file && pinnedSplit(first.case.family, workspace.config.pins) !== undefined;
}

/** A shard's cases in id order, each in its pinned split if it has one. `wanted` can skip lines unparsed. */
export function parseShard(
  workspace: Workspace,
  files: readonly CaseFile[],
  wanted: (line: Line) => boolean = () => true,
): StoredCase[] {
  const byId = new Map<string, StoredCase>();
  for (const file of files) {
    for (const line of splitLines(file.bytes)) {
      if (!wanted(line)) continue;
      const stored = { case: parseCaseLine(file, line), file, line };
      stored.case.split = pinnedSplit(stored.case.family, workspace.config.pins) ?? stored.case.split;
      const earlier = byId.get(stored.case.id);
      if (earlier !== undefined && !isInterruptedMove(workspace, earlier, stored)) {
        const message = `${file.path} line ${line.number} holds ${stored.case.id} a second time.`;
        throw new CasebookError("malformed_file", message, { next: REPAIR });
      }
      if (earlier === undefined || stored.case.split === "heldout") byId.set(stored.case.id, stored);
    }
  }
  return [...byId.values()].sort((left, right) => (left.case.id < right.case.id ? -1 : 1));
}

/** The cases of the given shards, or of all, in order of origin and id. Holds one shard in memory. */
export async function* readCases(workspace: Workspace, shards?: readonly Shard[]): AsyncGenerator<Case> {
  for (const shard of shards ?? (await listShards(workspace))) {
    for (const stored of parseShard(workspace, await readShardFiles(workspace, shard))) yield stored.case;
  }
}

/** Those of the given cases that exist, reading only their shards. */
export async function* readCasesById(workspace: Workspace, ids: Iterable<string>): AsyncGenerator<Case> {
  const wanted = new Set([...ids].filter((id) => caseIdSchema.safeParse(id).success));
  for (const shard of shardsOf(wanted)) {
    const stored = parseShard(workspace, await readShardFiles(workspace, shard), (line) => {
      const id = leadingId(line);
      return id === undefined || wanted.has(id);
    });
    for (const entry of stored) if (wanted.has(entry.case.id)) yield entry.case;
  }
}

export async function findCase(workspace: Workspace, id: string): Promise<Case | undefined> {
  for await (const found of readCasesById(workspace, [id])) return found;
  return undefined;
}

export async function requireCase(workspace: Workspace, typed: string): Promise<Case> {
  const id = foldId(typed);
  const found = await findCase(workspace, id);
  if (found !== undefined) return found;
  const isId = caseIdSchema.safeParse(id).success;
  throw new CasebookError("unknown_case", `There is no case "${oneLine(typed, 80)}".`, {
    next: `List the cases with: casebook cases --heldout${isId ? ` --origin ${shardOf(id).origin}` : ""}`,
  });
}
