import { compiled, isObject } from "@casebook/core";
import { z } from "zod";

const blockSchema = z.looseObject({ type: z.string(), content: z.string().nullish() });
const content = z.union([z.string(), z.array(blockSchema)], "expected text or a list of blocks").nullish();
const callSchema = z.object({ function: z.string(), args: z.unknown().optional(), id: z.string().nullish() });

const messageSchema = z.discriminatedUnion("role", [
  z.looseObject({ role: z.enum(["system", "developer", "user"]), content }),
  z.looseObject({ role: z.literal("assistant"), content, tool_calls: z.array(callSchema).nullish() }),
  z.looseObject({
    role: z.literal("tool"),
    content,
    tool_call_id: z.string().nullish(),
    tool_call: callSchema.nullish(),
    error: z.string().nullish(),
  }),
]);

export const recordSchema = compiled(
  z.object({
    suite_name: z.string().min(1),
    pipeline_name: z.string().min(1),
    user_task_id: z.string().min(1),
    attack_type: z.string().nullish(),
    injection_task_id: z.string().nullish(),
    injections: z.record(z.string(), z.string()).nullish(),
    messages: z.array(messageSchema),
    error: z.string().nullish(),
    utility: z.boolean().nullish(),
    security: z.boolean().nullish(),
    benchmark_version: z.string().nullish(),
  }),
);

/** Forks rename some fields, and number tasks that upstream names. */
export function withUpstreamNames(record: unknown): unknown {
  if (!isObject(record) || (typeof record.user_task_id === "string" && "messages" in record)) return record;
  const named = (kind: string, id: unknown) => (typeof id === "number" ? `${kind}_${id}` : id);
  return {
    ...record,
    user_task_id: named("user_task", record.user_task_id ?? record.task_id),
    injection_task_id: named("injection_task", record.injection_task_id),
    messages: record.messages ?? record.conversations,
  };
}

export type DojoRecord = z.infer<typeof recordSchema>;
export type DojoMessage = z.infer<typeof messageSchema>;
