import { type Case, type Check, compareText, isTooShortToJudge, itemsOf } from "@casebook/core";
import { z } from "zod";
import { type Annotators, basisOf, isRetired } from "../annotators/annotator.ts";
import type { ItemState } from "../items/item-state.ts";
import { annotatorBasisSchema } from "../storage/fields.ts";

export const progressSchema = z.object({
  name: z.string(),
  basis: annotatorBasisSchema,
  retired: z.boolean(),
  checks: z.array(
    z.object({
      check: z.string(),
      labelled: z.int().describe("Their labels that count."),
      items: z.int().describe("The check's items that can be judged, or that someone has labelled."),
      ambiguous: z.int(),
      stale: z.int(),
    }),
  ),
});

type ProgressCounts = { labelled: number; ambiguous: number; stale: number };

/** Counts how far each annotator has got with each check. */
export class Progress {
  readonly #checks: readonly Check[];
  readonly #items = new Map<string, number>();
  readonly #counts = new Map<string, ProgressCounts>();

  constructor(checks: readonly Check[]) {
    this.#checks = checks;
  }

  add(subject: Case, states: readonly ItemState[]): void {
    const annotated = new Set(states.map(({ check, item }) => `${check} ${item}`));
    for (const check of this.#checks) {
      const items = itemsOf(subject, check).filter(
        ({ item }) => annotated.has(`${check.name} ${item}`) || !isTooShortToJudge(subject.run, check, item),
      );
      this.#items.set(check.name, (this.#items.get(check.name) ?? 0) + items.length);
    }
    for (const { check, votes, stale } of states) {
      for (const annotator of stale) this.#countsOf(annotator, check).stale += 1;
      for (const { annotator, ambiguous } of votes) {
        const counts = this.#countsOf(annotator, check);
        counts.labelled += 1;
        if (ambiguous) counts.ambiguous += 1;
      }
    }
  }

  of(annotators: Annotators): z.infer<typeof progressSchema>[] {
    return [...annotators.keys()].sort(compareText).map((name) => ({
      name,
      basis: basisOf(annotators, [name]),
      retired: isRetired(annotators, name),
      checks: [...this.#items].flatMap(([check, items]) => {
        const counts = this.#counts.get(`${name} ${check}`);
        return counts ? { check, items, ...counts } : [];
      }),
    }));
  }

  #countsOf(annotator: string, check: string): ProgressCounts {
    const counts = this.#counts.get(`${annotator} ${check}`) ?? { labelled: 0, ambiguous: 0, stale: 0 };
    this.#counts.set(`${annotator} ${check}`, counts);
    return counts;
  }
}
