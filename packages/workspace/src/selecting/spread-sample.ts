import type { Case } from "@casebook/core";
import { compareText, hashOf } from "@casebook/core";

export type Sampled = Pick<Case, "id" | "origin" | "family" | "split">;

const SPLIT_WEIGHTS = { dev: 3, validation: 1, heldout: 1 };

/**
 * Picks `count` cases. Origins take turns. Within one, every family gives a case before any gives a
 * second, and splits keep their 60/20/20 shares. A larger count with the same seed only adds cases.
 */
export function spreadSample(cases: readonly Sampled[], count: number, seed: number): Sampled[] {
  const shuffled = cases
    .map((subject) => ({ subject, sortKey: hashOf([seed, subject.family]) + hashOf([seed, subject.id]) }))
    .sort((left, right) => compareText(left.sortKey, right.sortKey));
  const [inFamily, inSplit, inOrigin] = [counter(), counter(), counter()];
  // A family's first case is in round 0. Within a round, dev gets three places for each of another split's.
  const byRound = shuffled
    .map(({ subject }) => {
      const round = inFamily(`${subject.origin} ${subject.family}`);
      const place = inSplit(`${subject.origin} ${subject.split} ${round}`) / SPLIT_WEIGHTS[subject.split];
      return { subject, round, place };
    })
    .sort((left, right) => left.round - right.round || left.place - right.place);
  const byTurn = byRound
    .map(({ subject }) => ({ subject, turn: inOrigin(subject.origin) }))
    .sort((left, right) => left.turn - right.turn);
  return byTurn.slice(0, count).map(({ subject }) => subject);
}

/** Returns how many times it has been called with the same key before. */
function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => {
    const before = counts.get(key) ?? 0;
    counts.set(key, before + 1);
    return before;
  };
}
