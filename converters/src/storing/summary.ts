import { type Checks, compareText, isAskedOnlyIfLabelled, type Split } from "@casebook/core";
import { redactionsSchema } from "@casebook/detect/redaction";
import { z } from "zod";
import type { Reading } from "../reading/file-converter.ts";
import type { PackedRun } from "./pack-runs.ts";

const REDACTED_KINDS = redactionsSchema.keyof().options;
const count = z.int().nonnegative();

const droppedSchema = z
  .object({ case: z.string(), item: z.string(), check: z.string().optional(), label: z.string().optional() })
  .describe("A confirmed label, or an added claim if it has no check.");
export type Dropped = z.infer<typeof droppedSchema>;

/** A stored case stays in its split, though its family would now give it another. */
export interface KeptSplit {
  readonly origin: string;
  readonly split: Split;
  readonly inPlaceOf: Split;
}

export const conversionSchema = z.object({
  workspace: z.string(),
  created: z.boolean().describe("Whether this command made the workspace."),
  private: z.boolean(),
  cases: count.describe("The cases in the input. Each was added, unchanged, updated or replaced."),
  added: count,
  unchanged: count,
  updated: count.describe("The same records, which now give other drafts, tags, marks or words."),
  replaced: count,
  copies: count.describe("Runs that came a second time, with the same id and content."),
  confirmedLeftOut: count.describe(
    "Confirmed labels in the input. Only the workspace's own log confirms a label.",
  ),
  origins: z.array(
    z.object({
      origin: z.string(),
      cases: count,
      dev: count,
      validation: count,
      heldout: count,
      agents: z.array(z.string()),
    }),
  ),
  checks: z.array(z.object({ check: z.string(), labels: z.record(z.string(), count), open: count })),
  redacted: redactionsSchema.describe("How many times a value was replaced."),
  reworded: z.array(z.string()).describe("Updated cases whose words changed. Labels of them are stale."),
  stale: z.array(droppedSchema).describe("The labels that those cases had confirmed."),
  dropped: z.array(droppedSchema).describe("What replacing cases lost."),
  unplanted: z.array(z.string()).describe("Planted cases that were erased, because their parents changed."),
  twins: z.array(z.string()).describe("Stored cases of the same records of your own, under other ids."),
  repeats: z
    .array(z.array(z.string()))
    .describe("For each run of your own that several cases hold, their ids."),
  ignored: z.array(z.string()).describe("Files that are not runs, and hidden folders."),
  skipped: z.array(z.object({ file: z.string(), problem: z.string() })).describe("What --skip-bad left."),
});
export type Conversion = z.infer<typeof conversionSchema>;

type ReadSummary = Pick<
  Conversion,
  "cases" | "copies" | "confirmedLeftOut" | "origins" | "checks" | "redacted" | "ignored" | "skipped"
>;

/** Counts what was read. */
export class ConversionTally {
  cases = 0;
  copies = 0;
  #confirmedLeftOut = 0;
  #calls = 0;
  #claims = 0;
  readonly #origins = new Map<string, Record<Split, number> & { agents: Set<string> }>();
  readonly #labels = new Map<string, Map<string, number>>();
  readonly #redacted = { emails: 0, phones: 0, secrets: 0, fields: 0 };
  readonly #ignored: string[] = [];
  readonly #skipped: Conversion["skipped"] = [];

  addUnread(reading: Reading<never>): void {
    if (reading.kind === "ignored") this.#ignored.push(reading.file);
    else this.#skipped.push({ file: reading.file, problem: reading.problem });
  }

  add(run: PackedRun): void {
    this.#addCase(run);
    this.#confirmedLeftOut += run.confirmedLeftOut;
    for (const kind of REDACTED_KINDS) this.#redacted[kind] += run.packed.redactions?.[kind] ?? 0;
  }

  keep({ origin, split, inPlaceOf }: KeptSplit): void {
    const counts = this.#origins.get(origin);
    if (counts === undefined) return;
    counts[inPlaceOf] -= 1;
    counts[split] += 1;
  }

  summarize(declared: Checks): ReadSummary {
    const origins = [...this.#origins].map(([origin, { agents, dev, validation, heldout }]) => {
      return {
        origin,
        cases: dev + validation + heldout,
        dev,
        validation,
        heldout,
        agents: [...agents].sort(),
      };
    });
    const items = { run: this.cases, call: this.#calls, claim: this.#claims };
    const asked = [...declared.values()].filter(
      (check) => !isAskedOnlyIfLabelled(check) || this.#labels.has(check.name),
    );
    const checks = asked.map(({ name, item, labels }) => {
      const counts = labels.map((label) => [label, this.#labels.get(name)?.get(label) ?? 0] as const);
      const open = isAskedOnlyIfLabelled({ name })
        ? 0
        : counts.reduce((rest, [, labelled]) => rest - labelled, items[item]);
      return { check: name, labels: Object.fromEntries(counts.filter(([, labelled]) => labelled > 0)), open };
    });
    origins.sort((left, right) => compareText(left.origin, right.origin));
    const { cases, copies } = this;
    return {
      cases,
      copies,
      confirmedLeftOut: this.#confirmedLeftOut,
      origins,
      checks,
      redacted: this.#redacted,
      ignored: this.#ignored,
      skipped: this.#skipped,
    };
  }

  #addCase({ about, packed }: PackedRun): void {
    this.cases += 1;
    this.#calls += packed.calls;
    this.#claims += packed.claims;
    const origin = this.#origins.get(about.origin) ?? {
      dev: 0,
      validation: 0,
      heldout: 0,
      agents: new Set(),
    };
    this.#origins.set(about.origin, origin);
    origin[about.split] += 1;
    origin.agents.add(about.agent);
    for (const { check, label } of packed.labels) {
      const counts = this.#labels.get(check) ?? new Map<string, number>();
      this.#labels.set(check, counts.set(label, (counts.get(label) ?? 0) + 1));
    }
  }
}
