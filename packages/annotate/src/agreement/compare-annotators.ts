import { addTo, compareText } from "@casebook/core";
import { cohenKappa, countLabels } from "@casebook/stats";
import type { Figures, ItemLabels } from "./figures.ts";

type LabelPair = readonly [string, string];

/** Cohen's kappa for every two annotators who share an item. Holds one annotator's pairs at a time. */
export function comparePairs(items: readonly ItemLabels[]): Figures["pairs"] {
  const pairs: Figures["pairs"] = [];
  for (const [first, own] of itemsByAnnotator(items)) {
    const byOther = new Map<string, LabelPair[]>();
    for (const { item, label } of own) {
      for (const [second, other] of item) if (first < second) addTo(byOther, second, [label, other]);
    }
    for (const [second, shared] of byOther) {
      const raw = shared.filter(([left, right]) => left === right).length / shared.length;
      pairs.push({ annotators: [first, second], items: shared.length, raw, kappa: cohenKappa(shared) });
    }
  }
  return pairs.sort(
    (left, right) =>
      right.items - left.items ||
      compareText(left.annotators[0], right.annotators[0]) ||
      compareText(left.annotators[1], right.annotators[1]),
  );
}

/** Each annotator against the others on the same items, the furthest from them first. */
export function compareWithRest(items: readonly ItemLabels[]): Figures["annotators"] {
  const counts = new Map([...new Set(items)].map((item) => [item, countLabels([...item.values()])]));
  const annotators = [...itemsByAnnotator(items)].map(([name, own]) => {
    let agreeing = 0;
    const withMostCommon: LabelPair[] = [];
    for (const { item, label } of own) {
      const others = new Map(counts.get(item));
      others.set(label, (others.get(label) ?? 1) - 1);
      agreeing += (others.get(label) ?? 0) / (item.size - 1);
      const mostCommon = mostCommonLabel(others);
      if (mostCommon !== undefined) withMostCommon.push([label, mostCommon]);
    }
    return { name, items: own.length, raw: agreeing / own.length, kappa: cohenKappa(withMostCommon) };
  });
  return annotators.sort((left, right) => left.raw - right.raw || compareText(left.name, right.name));
}

/** Undefined when two labels tie. */
function mostCommonLabel(counts: ReadonlyMap<string, number>): string | undefined {
  const ranked = [...counts].map(([label, count]) => ({ label, count }));
  const [top, next] = ranked.sort((left, right) => right.count - left.count);
  return top?.count === next?.count ? undefined : top?.label;
}

function itemsByAnnotator(items: readonly ItemLabels[]) {
  const byAnnotator = new Map<string, { item: ItemLabels; label: string }[]>();
  for (const item of items) for (const [name, label] of item) addTo(byAnnotator, name, { item, label });
  return byAnnotator;
}
