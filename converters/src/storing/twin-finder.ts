import { type Case, readHashOf } from "@casebook/core";
import { listShards, parseShard, readShardFiles, type Workspace } from "@casebook/workspace";

const SOURCE_FILE = /"source":\{"file":("(?:[^"\\]|\\.)*")/;

/** Finds the stored cases that an earlier conversion of the same records, with other options, gave other ids. */
export class TwinFinder {
  readonly #files = new Set<string | undefined>();
  readonly #records = new Set<string>();
  readonly #ids = new Set<string>();

  add(subject: Pick<Case, "id" | "source">, recordKey: string): void {
    this.#files.add(JSON.stringify(subject.source.file));
    this.#records.add(recordKey);
    this.#ids.add(subject.id);
  }

  async findIn(workspace: Workspace): Promise<string[]> {
    const twins: string[] = [];
    for (const shard of this.#ids.size > 0 ? await listShards(workspace) : []) {
      const fromSameFiles = parseShard(workspace, await readShardFiles(workspace, shard), ({ bytes }) =>
        this.#files.has(SOURCE_FILE.exec(bytes.toString("utf8", 0, 4000))?.[1]),
      );
      for (const { case: stored } of fromSameFiles) {
        if (!this.#ids.has(stored.id) && this.#records.has(recordKeyOf(stored))) twins.push(stored.id);
      }
    }
    return twins;
  }
}

/** What two conversions of one record share. */
export function recordKeyOf(subject: Case): string {
  return `${subject.source.file} ${subject.source.place} ${readHashOf(subject)}`;
}
