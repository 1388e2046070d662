import { countLabels } from "./ratings.ts";

/** Cohen's kappa of two annotators, from their labels on the items that both labelled. */
export function cohenKappa(pairs: readonly (readonly [string, string])[]): number | null {
  const agreeing = pairs.filter(([first, second]) => first === second).length;
  const secondCounts = countLabels(pairs.map(([, second]) => second));
  const byChance = pairs.reduce((sum, [first]) => sum + (secondCounts.get(first) ?? 0), 0);
  const mostAboveChance = pairs.length ** 2 - byChance;
  return mostAboveChance === 0 ? null : (agreeing * pairs.length - byChance) / mostAboveChance;
}
