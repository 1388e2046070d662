import { CasebookError, compiled } from "@casebook/core";
import type { Workspace } from "@casebook/workspace";
import { readBytes } from "../storage/append-records.ts";
import { parseLines } from "../storage/parse-lines.ts";
import { type Entry, entrySchema, hashEntry, shortId } from "./entry.ts";

export const RESTORE_LOG = "Restore the line from git. Find it with: git log -p -- adjudication/log.jsonl";

// Every command reads the whole log, and compiled parsing takes a fraction of the time.
const compiledEntrySchema = compiled(entrySchema);

export interface Log {
  /** Those whose hashes hold, each once, by id. */
  readonly entries: ReadonlyMap<string, Entry>;
  /** Wrong hashes, missing parents and malformed entries. */
  readonly damage: readonly string[];
  readonly warnings: readonly string[];
}

/** The log as it was last read, so that a server does not check every hash again for each label. */
let lastRead: { readonly path: string; readonly bytes: Buffer; readonly log: Log } | undefined;

export async function readLog({ paths: { log: path } }: Workspace): Promise<Log> {
  const bytes = await readBytes(path);
  if (lastRead?.path !== path || !lastRead.bytes.equals(bytes))
    lastRead = { path, bytes, log: parseLog(bytes, path) };
  return lastRead.log;
}

export function parseLog(bytes: Uint8Array, file: string): Log {
  const { records, warnings, problems: damage } = parseLines(bytes, file, compiledEntrySchema);
  const present = new Set(records.map(({ value }) => value.id));
  const entries = new Map<string, Entry>();
  for (const { line, value: entry } of records) {
    if (hashEntry(entry) !== entry.id) {
      damage.push(`line ${line}: entry ${shortId(entry.id)} does not match its hash, so it was edited`);
      continue;
    }
    entries.set(entry.id, entry);
    for (const parent of entry.parents) {
      if (!present.has(parent)) damage.push(`line ${line}: its parent, entry ${shortId(parent)}, is missing`);
    }
  }
  return { entries, damage, warnings };
}

export function refuseDamaged(workspace: Workspace, { damage }: Log): void {
  if (damage.length === 0) return;
  throw new CasebookError("damaged_log", `${workspace.paths.log} is damaged.`, {
    problems: damage,
    next: RESTORE_LOG,
  });
}
