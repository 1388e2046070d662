import { type Split, splitSchema } from "@casebook/core";

/** Some families that must share a split, with the splits that their cases are in. */
export interface Related {
  readonly families: readonly string[];
  readonly splits: readonly Split[];
}

/**
 * One split for each group of related families: the least guarded that any of their cases is in.
 * What was in `dev` may have been tuned on, so it can never be held out again.
 */
export function chooseSplits(related: readonly Related[]): Map<string, Split> {
  const rank = (split: Split) => splitSchema.options.indexOf(split);
  const chosen = new Map<string, Split>();
  let changed = true;
  while (changed) {
    changed = false;
    for (const { families, splits } of related) {
      const candidates = [...splits, ...families.flatMap((family) => chosen.get(family) ?? [])];
      const [least] = candidates.sort((left, right) => rank(left) - rank(right));
      for (const family of families) {
        if (least === undefined || chosen.get(family) === least) continue;
        chosen.set(family, least);
        changed = true;
      }
    }
  }
  return chosen;
}
