import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLineBatches } from "@casebook/workspace";

/** Sorts any number of lines in bounded memory: full batches wait on disk, sorted, and are merged at the end. */
export class SortedSpool {
  readonly #batchCharacters: number;
  readonly #files: string[] = [];
  #folder: string | undefined;
  #batch: string[] = [];
  #characters = 0;

  constructor(batchCharacters = 2 ** 24) {
    this.#batchCharacters = batchCharacters;
  }

  async add(line: string): Promise<void> {
    this.#batch.push(line);
    this.#characters += line.length;
    if (this.#characters < this.#batchCharacters) return;
    this.#folder ??= await mkdtemp(join(tmpdir(), "casebook-report-"));
    const file = join(this.#folder, String(this.#files.length));
    await writeFile(file, this.#batch.sort().join("\n"));
    this.#files.push(file);
    this.#batch = [];
    this.#characters = 0;
  }

  async *sorted(): AsyncGenerator<string> {
    const sources = [this.#batch.sort().values(), ...this.#files.map(linesOf)];
    // The next line of each source, from the greatest to the least.
    const heads: { line: string; rest: (typeof sources)[number] }[] = [];
    const advance = async (rest: (typeof sources)[number]) => {
      const next = await rest.next();
      if (next.done) return;
      const place = heads.findLastIndex(({ line }) => line > next.value) + 1;
      heads.splice(place, 0, { line: next.value, rest });
    };
    for (const source of sources) await advance(source);
    for (let least = heads.pop(); least !== undefined; least = heads.pop()) {
      yield least.line;
      await advance(least.rest);
    }
  }

  async discard(): Promise<void> {
    if (this.#folder !== undefined) await rm(this.#folder, { recursive: true, force: true });
  }
}

async function* linesOf(file: string): AsyncGenerator<string> {
  for await (const batch of readLineBatches(file)) for (const { bytes } of batch) yield bytes.toString();
}
