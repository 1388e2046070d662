import { type Case, Repeats, repeatKeyOf } from "@casebook/core";
import { listShards, parseShard, readShardFiles, type Workspace } from "@casebook/workspace";

const ID_AND_TASK = /"id":"([^"]+)".*?"task":("(?:[^"\\]|\\.)*")/;

/** Finds the runs that are held under several ids, in the input or between it and the workspace. */
export class RepeatFinder {
  readonly #repeats = new Repeats();
  readonly #ids = new Set<string | undefined>();
  readonly #tasks = new Set<string | undefined>();

  add(subject: Pick<Case, "id" | "task">, repeatKey: string): void {
    this.#repeats.add(repeatKey, subject.id);
    this.#ids.add(subject.id);
    this.#tasks.add(JSON.stringify(subject.task));
  }

  async findIn(workspace: Workspace): Promise<string[][]> {
    for (const shard of this.#ids.size > 0 ? await listShards(workspace) : []) {
      const ofSameTasks = parseShard(workspace, await readShardFiles(workspace, shard), ({ bytes }) => {
        const [, id, task] = ID_AND_TASK.exec(bytes.toString("utf8", 0, 4000)) ?? [];
        return this.#tasks.has(task) && !this.#ids.has(id);
      });
      for (const { case: stored } of ofSameTasks) {
        const key = repeatKeyOf(stored);
        if (this.#repeats.has(key)) this.#repeats.add(key, stored.id);
      }
    }
    return this.#repeats.groups;
  }
}
