import type { Cluster } from "@casebook/stats";
import { DefaultMap } from "./default-map.ts";

/** Gives each name, such as a family's, the next number from 0. */
export function numbering(): DefaultMap<string, number> {
  const numbers: DefaultMap<string, number> = new DefaultMap(() => numbers.size);
  return numbers;
}

/** Observations summed by family, which is what an interval has to treat as independent. */
export class FamilySums {
  readonly #families: number[] = [];
  // By family number. There can be a million families, so none gets an object.
  #sums: Float64Array = new Float64Array(0);
  #sizes: Float64Array = new Float64Array(0);

  add(family: number, value: number): void {
    if (family >= this.#sums.length) {
      this.#sums = grown(this.#sums, 2 * (family + 1));
      this.#sizes = grown(this.#sizes, 2 * (family + 1));
    }
    const size = this.#sizes[family] ?? 0;
    if (size === 0) this.#families.push(family);
    this.#sums[family] = (this.#sums[family] ?? 0) + value;
    this.#sizes[family] = size + 1;
  }

  clusters(): Cluster[] {
    // Neighbours are often equal, and then share one pair to save memory.
    let last: Cluster = [0, 0];
    return this.#families.map((family) => {
      const sum = this.#sums[family] ?? 0;
      const size = this.#sizes[family] ?? 0;
      if (sum !== last[0] || size !== last[1]) last = [sum, size];
      return last;
    });
  }
}

function grown(numbers: Float64Array, length: number): Float64Array {
  const longer = new Float64Array(length);
  longer.set(numbers);
  return longer;
}
