import { DefaultMap } from "../scoring/default-map.ts";

interface Named {
  readonly index: number;
  readonly origin: string;
  readonly name: string;
}

/**
 * A list whose entries are found by origin and name. Reports are sorted, so the one asked for is nearly
 * always the last again, the next, or past the end. A map of a million names is built only when it is not.
 */
export class SubjectIndex<Entry extends Named> {
  readonly all: Entry[] = [];
  readonly #byOrigin = new DefaultMap((_: string) => new Map<string, Entry>());
  #mapped = 0;
  #last = 0;
  #greatest = "";

  find(origin: string, name: string): Entry | undefined {
    if (name > this.#greatest) return undefined;
    const found =
      this.#at(this.#last + 1, origin, name) ??
      this.#at(this.#last, origin, name) ??
      this.#at(0, origin, name) ??
      this.#lookUp(origin, name);
    this.#last = found?.index ?? this.#last;
    return found;
  }

  /** The entry's `index` must be the length of `all`. */
  add(entry: Entry): void {
    this.#last = this.all.length;
    this.all.push(entry);
    if (entry.name > this.#greatest) this.#greatest = entry.name;
  }

  #at(index: number, origin: string, name: string): Entry | undefined {
    const entry = this.all[index];
    return entry?.name === name && entry.origin === origin ? entry : undefined;
  }

  #lookUp(origin: string, name: string): Entry | undefined {
    for (const entry of this.all.slice(this.#mapped)) this.#byOrigin.at(entry.origin).set(entry.name, entry);
    this.#mapped = this.all.length;
    return this.#byOrigin.at(origin).get(name);
  }
}
