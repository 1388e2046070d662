import { type Case, caseSchema, type Run, runSchema } from "@casebook/core";
import { type SerializedCase, type Shard, shardsOf } from "@casebook/workspace";
import { collision, contentOf, placeOf } from "./collision.ts";
import type { PackedRun } from "./pack-runs.ts";
import { type Extent, Spool } from "./spool.ts";

interface IncomingEntry extends Extent, Pick<Case, "id" | "split"> {
  readonly file: string;
  readonly format1: Extent | undefined;
}

export interface IncomingCase extends SerializedCase {
  /** The run as format 1 read it, if it is read differently now. */
  readFormat1(): Run | undefined;
}

/** The cases that a conversion is about to store, by shard. Only their ids stay in memory. */
export class IncomingCases {
  readonly #spool = new Spool();
  readonly #byShard = new Map<string, Map<string, IncomingEntry>>();

  /** False for a copy of a run that is already here. Another run under the same id is refused. */
  add({ file, about, packed: { line, format1 } }: PackedRun): boolean {
    const { id, split } = about;
    const shard = id.slice(0, -10);
    const entries = this.#byShard.get(shard) ?? new Map<string, IncomingEntry>();
    this.#byShard.set(shard, entries);

    const known = entries.get(id);
    if (known === undefined) {
      const { start, length } = this.#spool.add(line);
      entries.set(id, {
        id,
        split,
        file,
        start,
        length,
        format1: format1 === undefined ? undefined : this.#spool.add(format1),
      });
      return true;
    }
    const earlier = parseLine(this.#spool.read(known));
    const subject = parseLine(Buffer.from(line));
    if (contentOf(earlier) === contentOf(subject)) return false;
    throw collision(subject, [placeOf(known.file, earlier), placeOf(file, subject)]);
  }

  get shards(): Shard[] {
    return shardsOf([...this.#byShard.values()].flatMap((entries) => [...entries.keys()].slice(0, 1)));
  }

  inShard({ origin, name }: Shard): IncomingCase[] {
    const entries = this.#byShard.get(`${origin}-${name}`)?.values() ?? [];
    return [...entries].map((entry) => ({
      id: entry.id,
      split: entry.split,
      line: this.#spool.read(entry),
      readFormat1: () =>
        entry.format1 && runSchema.parse(JSON.parse(this.#spool.read(entry.format1).toString())),
    }));
  }

  close(): void {
    this.#spool.close();
  }
}

export function parseLine(line: Uint8Array): Case {
  return caseSchema.parse(JSON.parse(new TextDecoder().decode(line)));
}
