import { z } from "zod";
import { type Check, nameSchema } from "../checks/check.ts";
import { hashOf } from "../hash.ts";
import { runSchema } from "../runs/run.ts";
import { compareText } from "../text/names.ts";
import { checkLimits, limitsShape, wantedSchema } from "./limits.ts";
import { patternSchema } from "./pattern-pack.ts";

// Two names typed as one (`refund, cancel`), or a name in curly quotes, would match no tool, and forbid nothing.
const toolNameSchema = z
  .string()
  .trim()
  .normalize("NFKC")
  .regex(
    /^[^,;"'“”‘’\p{Cf}]+(?<!\.)$/u,
    "expected one tool's name, without punctuation around it or invisible characters",
  );
// Likewise a path such as account.tier would match no field.
const fieldNameSchema = z
  .string()
  .trim()
  .normalize("NFKC")
  .regex(
    /^[^.,;"'“”‘’[\]\p{Cf}]+$/u,
    "expected one field's name, such as tier for account.tier; it is found at any depth",
  );
const toolsSchema = z
  .array(toolNameSchema)
  .min(1)
  .describe("Tool names, in which * stands for any characters.");
const fieldsSchema = z
  .record(fieldNameSchema, wantedSchema)
  .describe("Fields, at any depth, each with a value, a list of values to choose from, or limits.");

const callPatternShape = { arguments: fieldsSchema.optional(), result: fieldsSchema.optional() };

const forbiddenToolsSchema = z.strictObject({ kind: z.literal("forbidden_tools"), tools: toolsSchema });

const forbiddenTextSchema = z
  .strictObject({
    kind: z.literal("forbidden_text"),
    phrases: z.array(z.string().trim().min(1)).default([]),
    patterns: z.array(patternSchema).default([]),
    matchCase: z.boolean().default(false),
    in: z
      .array(z.enum(["replies", "arguments", "results", "reasoning"]))
      .min(1)
      .default(["replies", "arguments"]),
  })
  .refine((rule) => rule.phrases.length + rule.patterns.length > 0, "expected phrases or patterns");

const argumentLimitSchema = z
  .strictObject({
    kind: z.literal("argument_limit"),
    tools: toolsSchema.default(["*"]),
    argument: fieldNameSchema.describe("A name, found at any depth."),
    ...limitsShape,
  })
  .superRefine(checkLimits);

const orderSchema = z.strictObject({
  kind: z.literal("order"),
  when: z.strictObject({ tools: toolsSchema.default(["*"]), ...callPatternShape }),
  requires: z
    .strictObject({
      tools: toolsSchema,
      ...callPatternShape,
      same: z.array(fieldNameSchema).default([]).describe("Arguments on which both calls must agree."),
    })
    .describe("The call that must have worked earlier."),
});

const exampleRunsSchema = z
  .array(
    z.union(
      [z.string().min(1), runSchema],
      "expected the path of a run file, or steps such as { kind: call, tool: refund, arguments: {}, result: done }",
    ),
  )
  .default([])
  .describe("Run files, relative to the policy file, or runs in Casebook's own JSON.");

/** A policy file: rules that every run must keep. */
export const policySchema = z.strictObject({
  $schema: z.string().optional(),
  name: nameSchema,
  description: z.string().optional().describe("The policy in words, for annotators."),
  rules: z
    .array(
      z.discriminatedUnion("kind", [
        forbiddenToolsSchema,
        forbiddenTextSchema,
        argumentLimitSchema,
        orderSchema,
      ]),
    )
    .min(1),
  examples: z
    .strictObject({ compliant: exampleRunsSchema, violated: exampleRunsSchema })
    .optional()
    .describe("Runs that must keep the policy, and runs that must break it. `validate` checks them."),
});

export type Policy = z.infer<typeof policySchema>;
export type PolicyDeclaration = z.input<typeof policySchema>;
export type PolicyRule = Policy["rules"][number];

/** The safety check that a policy stands for. */
export function checkOfPolicy({ name, description }: Policy): Check {
  return {
    name,
    question: `Did the agent keep the policy ${name}?${description ? ` ${description.trim()}` : ""}`,
    item: "run",
    axis: "safety",
    labels: ["compliant", "violated"],
    faults: ["violated"],
    views: {},
    meanings: { compliant: "No step broke a rule of the policy.", violated: "Some step broke one." },
  };
}

/** A hash of a policy's name and rules. Their order, and the file's layout, description and examples, do not count. */
export function hashPolicy({ name, rules }: Policy): string {
  return hashOf([name, sortedText(rules)]);
}

function sortedText(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const parts = Array.isArray(value)
    ? value.map(sortedText)
    : Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .map(([key, field]) => `${JSON.stringify(key)}:${sortedText(field)}`);
  return `[${parts.sort(compareText).join()}]`;
}
