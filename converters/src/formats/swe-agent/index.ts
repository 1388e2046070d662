import { isObject } from "@casebook/core";
import { z } from "zod";
import { type Format, OWN_ORIGIN } from "../../format.ts";
import { hasKeys, optionalText } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import { readMessages } from "../../messages/read-message.ts";
import { type Fields, without } from "../../messages/restating/other-names.ts";
import { makesCalls, onlyText } from "../../messages/restating/written-calls.ts";
import { runOfSession } from "../../messages/session.ts";
import { amountOf } from "../../read-usage.ts";
import { endingOfStatus, shellCalls } from "./shell-call.ts";

const stepSchema = z.object({ thought: optionalText, action: optionalText, observation: optionalText });
const turnSchema = z.looseObject({
  role: z.string(),
  thought: optionalText,
  action: optionalText,
  is_demo: z.boolean().nullish(),
  tool_call_ids: z.array(z.string()).nullish(),
});
const recordSchema = z.object({
  history: z.array(turnSchema).nullish(),
  trajectory: z.array(stepSchema).nullish(),
  info: z.object({ exit_status: optionalText, model_stats: z.looseObject({}).nullish() }).nullish(),
});
type SweAgentTurn = z.infer<typeof turnSchema>;

/** The harness writes these into the history, as the agent's, when it ends a run. */
const EXIT = /^exit_(cost|context|error|format|api)\s*$/;

export const sweAgent: Format = {
  name: "swe-agent",
  origin: OWN_ORIGIN,
  holds: "customer_data",
  recognises: (record) =>
    isObject(record) &&
    Array.isArray(record.trajectory) &&
    (hasKeys(record.trajectory[0], 2, ["action", "observation"]) || Array.isArray(record.history)) &&
    !("messages" in record) &&
    hasKeys(record, 2, ["history", "environment", "info"]),
  open: (file) => (fields) => {
    const { history, trajectory, info } = check(recordSchema, fields);
    const steps = trajectory ?? [];
    const turns = history?.length ? history : steps.flatMap(turnsOfStep);
    const messages = restateTurns(turns);
    // The history stops before the last command's output, which no model was sent.
    const last = steps.at(-1);
    if (makesCalls(messages.at(-1)) && last?.action === turns.at(-1)?.action && last?.observation)
      messages.push({ role: "tool", content: last.observation });
    const run = runOfSession({
      // The file is named for the instance.
      task: /^(.+)\.traj$/.exec(file.stem)?.[1],
      entries: readMessages(messages, ["history"]),
      ending: endingOfStatus(info?.exit_status),
      cost: amountOf(info?.model_stats?.instance_cost),
      fields,
    });
    return [run];
  },
};

function turnsOfStep({ thought, action, observation }: z.infer<typeof stepSchema>): SweAgentTurn[] {
  return [
    { role: "assistant", thought, action, content: thought },
    { role: "user", content: observation },
  ];
}

function restateTurns(turns: readonly SweAgentTurn[]): Fields[] {
  let hasStarted = false;
  let awaitsResult = false;
  return turns.map((turn) => {
    const { role, thought, action, content } = turn;
    // A demonstration is part of the instructions, and its calls are not the agent's.
    if (turn.is_demo || EXIT.test(action ?? "")) return { role: "system", content };
    const message = without(turn, ["thought", "action"]);
    if (role === "assistant") {
      const isWritten = !makesCalls(message) && action?.trim();
      const reply = isWritten
        ? { ...message, content: shellCalls(thought ?? onlyText(message) ?? "", [action ?? ""]) }
        : message;
      hasStarted = true;
      awaitsResult = makesCalls(reply);
      return reply;
    }
    if (role !== "tool" && !awaitsResult) return hasStarted ? { ...message, role: "system" } : message;
    awaitsResult = false;
    return { tool_call_id: turn.tool_call_ids?.[0], ...message, role: "tool" };
  });
}
