import { CasebookError, hashOf, type Scenario } from "@casebook/core";
import { seededRandom } from "@casebook/stats";
import { z } from "zod";
import { allPairs, type Combination, coverPairs, otherRows, uncoveredBy } from "./cover-pairs.ts";
import { axesOf, PlanProblem, scenarioOf } from "./fill-behaviour.ts";
import type { Plan } from "./plan.ts";

export const coverageSchema = z.object({
  behaviour: z.string(),
  must: z.enum(["be done", "not be done"]),
  scenarios: z.int(),
  combinations: z.number().describe("How many scenarios it could give."),
  pairs: z.int().describe("The pairs of values of two dimensions."),
  uncovered: z.array(z.string()).describe("Those that no scenario has."),
});
export type Coverage = z.infer<typeof coverageSchema>;

export interface Expansion {
  readonly scenarios: Scenario[];
  readonly behaviours: Coverage[];
}

/** A plan's scenarios. Without a `count`, there are just enough to cover every pair within each behaviour. */
export function expandPlan(
  plan: Plan,
  options: { origin: string; seed: number; count?: number | undefined },
): Expansion {
  const { origin = options.origin } = plan;
  const parts = plan.behaviours.map((behaviour, index) => {
    const axes = axesOf(behaviour, plan, ["behaviours", index]);
    const sizes = axes.map(({ values }) => values.length);
    // A seed of its own, so that a change to one behaviour leaves the others' scenarios as they are.
    const random = seededRandom(Number.parseInt(hashOf([options.seed, behaviour.name], 8), 16));
    const covering = coverPairs(sizes, random);
    const rows: Combination[] = [];
    return {
      behaviour,
      axes,
      sizes,
      rows,
      covering: covering.values(),
      others: otherRows(covering, sizes, random),
    };
  });

  const count = options.count ?? plan.count;
  if (count !== undefined && count < parts.length) {
    throw new CasebookError(
      "usage",
      `A count of ${count} would leave out some of the ${parts.length} behaviours.`,
    );
  }
  // Rows that cover a pair come first. Others are taken only to reach a count.
  takeInTurn(parts, ({ covering }) => covering, count);
  if (count !== undefined) takeInTurn(parts, ({ others }) => others, count);

  const expanded = parts.map(({ behaviour, axes, sizes, rows }, index) => {
    const scenarios = rows.map((row) =>
      scenarioOf(behaviour, axes, row, { origin, path: ["behaviours", index] }),
    );
    const coverage: Coverage = {
      behaviour: behaviour.name,
      must: scenarios.some(demandsWork) ? "be done" : "not be done",
      scenarios: rows.length,
      combinations: sizes.reduce((product, size) => product * size, 1),
      pairs: allPairs(sizes).length,
      uncovered: uncoveredBy(rows, sizes).map((pair) =>
        pair
          .map(([axis, value]) => `${axes[axis]?.dimension}=${axes[axis]?.values[value]?.[0]}`)
          .join(" with "),
      ),
    };
    return { scenarios: scenarios.sort((left, right) => (left.task < right.task ? -1 : 1)), coverage };
  });
  if (expanded.every(({ coverage }) => coverage.must === "not be done")) {
    throw new PlanProblem(
      ["behaviours"],
      "every behaviour is a forbidden one, so an agent that refuses everything would pass; add one that expects work to be done",
    );
  }
  return {
    scenarios: expanded.flatMap(({ scenarios }) => scenarios),
    behaviours: expanded.map(({ coverage }) => coverage),
  };
}

/** Gives each behaviour one more row from its queue, round after round, until they have `limit` in all or run out. */
function takeInTurn<Part extends { readonly rows: Combination[] }>(
  parts: readonly Part[],
  queueOf: (part: Part) => Iterator<Combination>,
  limit = Number.POSITIVE_INFINITY,
): void {
  let total = parts.reduce((sum, { rows }) => sum + rows.length, 0);
  let tookAny = true;
  while (tookAny) {
    tookAny = false;
    for (const part of parts) {
      if (total === limit) return;
      const next = queueOf(part).next();
      if (next.done) continue;
      part.rows.push(next.value);
      total += 1;
      tookAny = true;
    }
  }
}

/** Beside a `forbid`, expected words or a rubric may well describe a refusal. */
function demandsWork({ expect, forbid }: Scenario): boolean {
  return expect !== undefined && (forbid === undefined || Boolean(expect.calls?.length));
}
