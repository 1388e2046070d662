import { ID_DIGITS, nearest } from "@casebook/core";
import { listShards, readShardFiles, type Workspace } from "@casebook/workspace";

const MOST_SUGGESTIONS = 10;
const LEADING_ID = /^\{"format":1,"id":"([^"]+)"/gm;

/** ` (did you mean …?)` for the first few unknown ids that look like a mistyping of a real one. */
export async function suggestCases(workspace: Workspace, unknown: readonly string[]) {
  const hints = new Map<string, string>();
  if (unknown.length === 0) return hints;
  const known = new Map<string, string>();
  for (const shard of await listShards(workspace)) {
    for (const { bytes } of await readShardFiles(workspace, shard)) {
      // The digits alone are compared, or the origin that they share would make any two ids look close.
      for (const [, id = ""] of bytes.toString("latin1").matchAll(LEADING_ID))
        known.set(id.slice(-ID_DIGITS), id);
    }
  }
  for (const id of unknown.slice(0, MOST_SUGGESTIONS)) {
    const guess = known.get(nearest(id.slice(id.lastIndexOf("-") + 1), known.keys()) ?? "");
    if (guess !== undefined) hints.set(id, ` (did you mean ${guess}?)`);
  }
  return hints;
}
