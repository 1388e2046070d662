import { type Check, currentLabels, type Split } from "@casebook/core";
import type { IndexedCase } from "./case-index.ts";

/** How many cases each origin has in each split, largest origin first. */
export function countSplits(cases: readonly IndexedCase[]) {
  const origins = new Map<string, Record<Split, number>>();
  for (const { outline } of cases) {
    const splits = origins.get(outline.origin) ?? { dev: 0, validation: 0, heldout: 0 };
    splits[outline.split] += 1;
    origins.set(outline.origin, splits);
  }
  return [...origins]
    .map(([origin, splits]) => ({ origin, splits, cases: splits.dev + splits.validation + splits.heldout }))
    .sort((left, right) => right.cases - left.cases);
}

/** How a check's current labels divide. `open` counts the items that have none, apart from those `tooShort` to judge. */
export function countLabels(cases: readonly IndexedCase[], check: Check) {
  const counts = new Map(check.labels.map((label) => [label, 0]));
  let [confirmed, open, tooShort] = [0, 0, 0];
  for (const { outline, items, tooShort: cut } of cases) {
    const labels = currentLabels({ labels: outline.labels.filter((label) => label.check === check.name) });
    const labelled = new Set(labels.map(({ item }) => item));
    const countOpen = (some: readonly string[] = []) => some.filter((item) => !labelled.has(item)).length;
    open += countOpen(items[check.name]);
    tooShort += countOpen(cut[check.name]);
    for (const { label, status } of labels) {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      if (status === "confirmed") confirmed += 1;
    }
  }
  const labels = [...counts].map(([label, count]) => ({
    label,
    count,
    isFault: check.faults.includes(label),
  }));
  return { check: check.name, labels, confirmed, open, tooShort };
}
