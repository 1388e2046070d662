import type { Run } from "@casebook/core";
import { compiled } from "@casebook/core";
import { z } from "zod";
import { RunBuilder } from "../../chat/run-builder.ts";
import { gapsInMessage } from "../../evidence/message-gaps.ts";
import { optionalText } from "../../json/shape.ts";
import { Malformed } from "../../malformed.ts";
import type { Setting } from "./setting.ts";

const callSchema = z.object({ id: optionalText, name: z.string(), arguments: z.unknown().optional() });
const resultSchema = z.looseObject({ id: optionalText, content: optionalText, error: z.boolean().nullish() });

const messageSchema = z.discriminatedUnion("role", [
  z.looseObject({
    role: z.enum(["system", "user", "assistant"]),
    content: optionalText,
    reasoning: optionalText,
    tool_calls: z.array(callSchema).nullish(),
  }),
  resultSchema.extend({ role: z.literal("tool"), tool_messages: z.array(resultSchema).nullish() }),
]);

export const actionSchema = z.object({
  action_id: optionalText,
  name: z.string(),
  arguments: z.unknown().optional(),
});

const scoreSchema = z.object({
  reward: z.number(),
  db_check: z.object({ db_match: z.boolean().nullish() }).nullish(),
  action_checks: z
    .array(z.object({ action: actionSchema }))
    .nullish()
    .catch(undefined),
});

const FIELDS = {
  message: new Set(["role", "id", "content", "error", "reasoning", "tool_calls", "tool_messages"]),
};

export const simulationSchema = compiled(
  z.object({
    task_id: z.union([z.string().min(1), z.int()], "expected text or a whole number"),
    trial: z.int().nonnegative().nullish(),
    termination_reason: z.string(),
    agent_cost: z.number().nonnegative().nullish(),
    reward_info: scoreSchema.nullish(),
    policy: optionalText,
    messages: z.array(messageSchema).nullable(),
    ticks: z.array(z.unknown()).nullish(),
  }),
);
export type Simulation = z.infer<typeof simulationSchema>;

/** The harness opens with this in the agent's name, and the agent's own stop marker is meant for the harness. */
const GREETING = "Hi! How can I help you today?";
const STOP = "###STOP###";
const LIMITS = new Set(["max_steps", "timeout", "too_many_errors", "context_window_exceeded"]);

export function readSimulation(simulation: Simulation, setting: Setting): Run {
  if (simulation.messages === null && simulation.ticks?.length) {
    throw new Malformed("it is a voice run, kept as ticks; only runs with messages can be converted");
  }
  const builder = new RunBuilder();
  builder.system(simulation.policy ?? setting.system ?? "");
  const ticket = setting.isSolo ? setting.tasks.get(String(simulation.task_id))?.ticket : undefined;
  builder.say("harness", ticket ?? "");
  simulation.messages?.forEach((message, index) => {
    const text = message.content ?? "";
    if (message.role === "tool") {
      for (const result of message.tool_messages ?? [message]) {
        const { id, content, error } = result;
        builder.result({
          id,
          text: content ?? "",
          failed: error || content?.startsWith("Error") === true,
        });
        builder.mark(gapsInMessage(result, FIELDS));
      }
      return;
    }
    if (message.role === "system") builder.system(text);
    else if (message.role === "user") builder.say("user", text);
    else if ((index === 0 && text === GREETING) || text.trim() === STOP) builder.say("harness", text);
    else {
      builder.say("reasoning", message.reasoning ?? "");
      builder.reply(text);
    }
    const kind = message.role === "user" ? "user_call" : "call";
    for (const { id, name, arguments: values } of message.tool_calls ?? []) {
      builder.call({ kind, id, tool: name, arguments: values });
    }
    builder.mark(gapsInMessage(message, FIELDS));
  });
  return builder.finish({ tools: setting.tools, ending: endingOf(simulation.termination_reason) });
}

function endingOf(reason: string): Run["ending"] {
  if (reason === "user_stop" || reason === "agent_stop") return undefined;
  return LIMITS.has(reason) ? "cut_off" : "crashed";
}
