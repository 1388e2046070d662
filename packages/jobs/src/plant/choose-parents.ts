import { type Case, compareText, hashOf } from "@casebook/core";
import { deriveCases, type FaultKind } from "./derive-cases.ts";

interface PossibleParent {
  readonly id: string;
  /** A hash, which puts the cases in a random order that the seed fixes. */
  readonly sortKey: string;
}

/**
 * Draws parents for one kind of fault from cases shown to it one at a time. Origins take turns, and a larger
 * count with the same seed only adds parents.
 */
export class ParentChooser {
  readonly kind: FaultKind;
  readonly #count: number;
  readonly #seed: number;
  /** For each origin, the suitable cases with the lowest sort keys, in order. */
  readonly #best = new Map<string, PossibleParent[]>();

  constructor(kind: FaultKind, count: number, seed: number) {
    this.kind = kind;
    this.#count = count;
    this.#seed = seed;
  }

  add(subject: Case): void {
    const best = this.#best.get(subject.origin) ?? [];
    this.#best.set(subject.origin, best);
    const sortKey = hashOf([this.#seed, this.kind, subject.id]);
    const place = best.findLastIndex((other) => other.sortKey < sortKey) + 1;
    // Trying the edit costs most, so only a case that would be kept is tried.
    if (place >= this.#count || deriveCases(subject, this.kind, this.#seed).length === 0) return;
    best.splice(place, 0, { id: subject.id, sortKey });
    best.splice(this.#count);
  }

  chosen(): string[] {
    return [...this.#best.values()]
      .flatMap((best) => best.map((candidate, turn) => ({ ...candidate, turn })))
      .sort((left, right) => left.turn - right.turn || compareText(left.sortKey, right.sortKey))
      .slice(0, this.#count)
      .map(({ id }) => id);
  }
}
