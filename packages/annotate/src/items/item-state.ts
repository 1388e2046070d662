import { labelSchema } from "@casebook/core";
import { z } from "zod";
import { voteSchema } from "../log/entry.ts";
import { targetShape } from "../storage/fields.ts";

export const stateSchema = z.enum([
  "ruled",
  "agreed",
  "discussed",
  "conflicting",
  "stale",
  "disputed",
  "ambiguous",
  "needs_second",
  "unlabelled",
]);

/** Where an item stands, by its labels and the log. It holds no note, and no text of the run. */
export const itemStateSchema = z.object({
  ...targetShape,
  state: stateSchema,
  why: z.string(),
  confirmed: labelSchema.nullable().describe("The label that merge stores."),
  votes: z.array(voteSchema).describe("The labels of the item's current annotators."),
  stale: z.array(z.string()).describe("Annotators whose label is of a run or claim that has changed."),
  clashing: z.array(z.string()).describe("Annotators who gave it different labels on two branches."),
  settlements: z
    .array(z.object({ id: z.string(), live: z.boolean() }))
    .describe("The entries that are not superseded. One that is not live is stale."),
  needsSecond: z.boolean().describe("It has one current annotator, and no live settlement."),
  fingerprint: z.string().describe("Changes when the run, the labels or the settlements do."),
});

/** The states that wait for a decision. */
export const MOST_URGENT_FIRST: readonly State[] = ["conflicting", "stale", "disputed", "ambiguous"];

/** Orders items by what waits for a decision, with all others last. */
export function byUrgency(left: { state: State }, right: { state: State }): number {
  const rankOf = (state: State) =>
    MOST_URGENT_FIRST.includes(state) ? MOST_URGENT_FIRST.indexOf(state) : MOST_URGENT_FIRST.length;
  return rankOf(left.state) - rankOf(right.state);
}

export type State = z.infer<typeof stateSchema>;
export type ItemState = z.infer<typeof itemStateSchema>;

/** It waits for no decision, yet a settlement of it has gone stale, and its label may be the opposite one. */
export function isOvertaken({ state, settlements }: ItemState): boolean {
  return !MOST_URGENT_FIRST.includes(state) && settlements.some(({ live }) => !live);
}
