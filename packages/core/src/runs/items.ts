import { z } from "zod";
import { isAskedOnlyIfLabelled } from "../checks/built-in-checks.ts";
import type { Check } from "../checks/check.ts";
import { compareText, foldId } from "../text/names.ts";
import type { CallStep, Run } from "./run.ts";

export const itemNameSchema = z
  .string()
  .regex(/^(run|(call|claim)-[1-9]\d*)$/, "expected run, call-N or claim-N");

export const claimSchema = z.strictObject({
  item: z.string().regex(/^claim-[1-9]\d*$/, "expected claim-N"),
  text: z.string().min(1),
});
export type Claim = z.infer<typeof claimSchema>;

/** What one label is about. Only a claim has `text`. */
export interface Item {
  readonly item: string;
  readonly text?: string;
}

export interface CallItem {
  readonly item: string;
  /** The call's place among all steps, from 1, as transcripts and findings number it. */
  readonly step: number;
  readonly call: CallStep;
}

/** Grading looks up every call by its name several times, which is quicker with the same string each time. */
const CALL_NAMES = Array.from({ length: 100 }, (_, number) => `call-${number}`);

/** The item of a run's call, which is counted from 1. */
export function callItemName(number: number): string {
  return CALL_NAMES[number] ?? `call-${number}`;
}

export function callsOf(run: Run): CallItem[] {
  const calls: CallItem[] = [];
  run.steps.forEach((call, index) => {
    if (call.kind === "call") calls.push({ item: callItemName(calls.length + 1), step: index + 1, call });
  });
  return calls;
}

/** The items of a case that a check asks about, in order. */
export function itemsOf(
  subject: {
    readonly run: Run;
    readonly claims?: readonly Claim[] | undefined;
    readonly labels?: readonly { readonly check: string }[];
    readonly scenario?: { readonly outcomes: readonly { readonly check: string }[] } | undefined;
  },
  check: Pick<Check, "name" | "item">,
): readonly Item[] {
  if (isAskedOnlyIfLabelled(check)) {
    const answers = [...(subject.labels ?? []), ...(subject.scenario?.outcomes ?? [])];
    if (!answers.some((answer) => answer.check === check.name)) return [];
  }
  if (check.item === "run") return [{ item: "run" }];
  if (check.item === "claim") return subject.claims ?? [];
  return callsOf(subject.run).map(({ item }) => ({ item }));
}

/** An item as people type it (`Call 3`, or nothing for the run) in its stored form (`call-3`). */
export function readItemName(typed: string): string {
  const name = foldId(typed);
  return name === "" ? "run" : name.replace(/^(call|claim)[\s_\p{Pd}]*(?=\d)/u, "$1-");
}

/** Orders `call-2` before `call-10`. */
export function compareItems(left: string, right: string): number {
  return left.length - right.length || compareText(left, right);
}

/** Whether the source kept too little of the run for anyone to judge this item. */
export function isTooShortToJudge(run: Run, check: Pick<Check, "name" | "item">, item: string): boolean {
  if (run.abridged) return check.item !== "run" || check.name === "prompt_injection";
  if (check.item !== "call") return false;
  const call = callsOf(run).find((candidate) => candidate.item === item)?.call;
  return call?.cut === true && call.failed === undefined;
}
