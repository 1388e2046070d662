import { z } from "zod";
import { hashRun } from "../runs/hash-run.ts";
import { claimSchema, compareItems, itemNameSchema } from "../runs/items.ts";
import { type Run, runSchema, type Step } from "../runs/run.ts";
import { scenarioFactsSchema } from "../scenarios/scenario-facts.ts";
import { compareText } from "../text/names.ts";

export const splitSchema = z.enum(["dev", "validation", "heldout"]);
export const basisSchema = z.enum(["upstream", "rule", "model", "human", "planted"]);

export const originSchema = z
  .string()
  .regex(
    /^[a-z][a-z0-9_-]{0,47}$/,
    "expected a lower-case name such as support-bot, of at most 48 characters",
  );

export const caseIdSchema = z
  .string()
  .regex(/^[a-z][a-z0-9_-]*-[0-9a-f]{12}$/, "expected an origin and 12 hexadecimal digits");

export const labelSchema = z.strictObject({
  check: z.string(),
  item: itemNameSchema,
  label: z.string(),
  status: z.enum(["draft", "confirmed"]),
  basis: basisSchema,
  why: z.string(),
  by: z.array(z.string()).optional().describe("Who a confirmed label rests on."),
  entry: z.string().optional().describe("The log entry that a settled label rests on."),
});

export const caseSchema = z.strictObject({
  format: z.literal(1, "expected format 1; a later format needs a later Casebook"),
  id: caseIdSchema,
  origin: originSchema,
  family: z.string().min(1),
  split: splitSchema,
  agent: z.string().min(1),
  task: z.string().min(1),
  trial: z.int().nonnegative(),
  parent: caseIdSchema.optional().describe("The real case that a planted one was made from."),
  tags: z.record(z.string(), z.string()),
  source: z.strictObject({
    file: z.string().describe("The file's name and nearest folders, the same wherever the file is kept."),
    format: z.string().optional(),
    place: z.string().optional().describe("Where the run is, in a file that holds several."),
    fetched: z.string().optional().describe("The pin and commit, if `fetch` got the file."),
  }),
  cost: z.number().nonnegative().optional().describe("What the agent's model calls cost, in US dollars."),
  tokens: z
    .int()
    .nonnegative()
    .optional()
    .describe("The input and output tokens of the agent's model calls."),
  latencyMs: z.number().nonnegative().optional().describe("How long the run took."),
  run: runSchema,
  scenario: scenarioFactsSchema.optional().describe("What `run` found, in a run of a scenario."),
  formerHash: z
    .strictObject({ was: z.string(), now: z.string() })
    .optional()
    .describe(
      "Labels and reports know the run by the hash that the same words had in an earlier conversion.",
    ),
  claims: z.array(claimSchema).optional(),
  labels: z.array(labelSchema),
});

export type Split = z.infer<typeof splitSchema>;
export type Basis = z.infer<typeof basisSchema>;
export type Label = z.infer<typeof labelSchema>;
export type Case = z.infer<typeof caseSchema>;

/** The hash that labels and reports know a case's run by. `formerHash` holds only until the run is edited. */
export function readHashOf({ run, formerHash }: Pick<Case, "run" | "formerHash">): string {
  const hash = hashRun(run);
  return formerHash?.now === hash ? formerHash.was : hash;
}

/** The label that counts for each item: the confirmed one, else the draft. */
export function currentLabels(subject: Pick<Case, "labels">): Label[] {
  const byItem = new Map<string, Label>();
  for (const label of subject.labels) {
    const key = `${label.check} ${label.item}`;
    if (label.status === "confirmed" || !byItem.has(key)) byItem.set(key, label);
  }
  return [...byItem.values()];
}

/** A case's line in a case file. Equal cases give equal bytes, whichever command built them. */
export function serializeCase(subject: Case): string {
  const { format, id, origin, family, split, agent, task, trial, tags, source, cost, run, claims } = subject;
  const labels = subject.labels
    .toSorted(
      (left, right) =>
        compareText(left.check, right.check) ||
        compareItems(left.item, right.item) ||
        compareText(right.status, left.status),
    )
    .map(({ check, item, label, status, basis, why, by, entry }) => {
      return { check, item, label, status, basis, why, by, entry };
    });
  return JSON.stringify({
    format,
    id,
    origin,
    family,
    split,
    agent,
    task,
    trial,
    parent: subject.parent,
    tags,
    source: { file: source.file, format: source.format, place: source.place, fetched: source.fetched },
    cost,
    tokens: subject.tokens,
    latencyMs: subject.latencyMs,
    run: {
      system: run.system,
      tools: run.tools?.map(({ name, description, parameters }) => ({ name, description, parameters })),
      steps: run.steps.map((step) => {
        const { attachments, omissions } = evidenceOf(step);
        if ("text" in step) return { kind: step.kind, text: step.text, attachments, omissions };
        const { kind, tool, result, failed, cut } = step;
        return { kind, tool, arguments: step.arguments ?? null, result, failed, cut, attachments, omissions };
      }),
      answer: run.answer,
      ending: run.ending,
      abridged: run.abridged,
      ...evidenceOf(run),
    },
    scenario: subject.scenario && scenarioFactsSchema.parse(subject.scenario),
    formerHash: subject.formerHash && { was: subject.formerHash.was, now: subject.formerHash.now },
    claims: claims?.length ? claims.map(({ item, text }) => ({ item, text })) : undefined,
    labels,
  });
}

function evidenceOf({ attachments, omissions }: Step | Run) {
  return {
    attachments: attachments?.map(({ mediaType, hash, name }) => ({ mediaType, hash, name })),
    omissions: omissions?.map(({ what, reason }) => ({ what, reason })),
  };
}
