import { basename, dirname, join } from "node:path";
import { ID_DIGITS } from "@casebook/core";
import type { Workspace } from "../workspace.ts";

/**
 * The cases of one origin whose ids start with the same two digits, stored as `<name>.jsonl` and
 * `<name>.heldout.jsonl`. An id thus names its files, and no index is needed to find a case.
 */
export interface Shard {
  readonly origin: string;
  readonly name: string;
}

/** The first two digits of an id's hash name its shard. */
const DIGITS_AFTER_NAME = ID_DIGITS - 2;

export function shardOf(caseId: string): Shard {
  return { origin: caseId.slice(0, -ID_DIGITS - 1), name: caseId.slice(-ID_DIGITS, -DIGITS_AFTER_NAME) };
}

/** The shard that a case file belongs to. */
export function shardAt(path: string): Shard {
  return { origin: basename(dirname(path)), name: basename(path).replace(/(\.heldout)?\.jsonl$/, "") };
}

/** The shards that hold the given cases, each once. */
export function shardsOf(caseIds: Iterable<string>): Shard[] {
  const prefixes = new Map([...caseIds].map((id) => [id.slice(0, -DIGITS_AFTER_NAME), id]));
  return [...prefixes.values()].sort().map(shardOf);
}

export function shardFile(workspace: Workspace, shard: Shard, heldout: boolean): string {
  return join(workspace.paths.cases, shard.origin, `${shard.name}${heldout ? ".heldout" : ""}.jsonl`);
}
