import type { Run } from "@casebook/core";
import { compiled } from "@casebook/core";
import { z } from "zod";
import { chatMessageSchema } from "../../chat/chat-message.ts";
import { rewardDraft } from "../../drafts.ts";
import type { Format } from "../../format.ts";
import { hasKeys } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import { describeAgent, domainOf, trialCounter } from "./identity.ts";
import { callDrafts, familyOf, taskSchema, taskTags } from "./task.ts";
import { readTrajectory } from "./trajectory.ts";

const resultSchema = compiled(
  z.object({
    task_id: z.int().nonnegative(),
    trial: z.int().nonnegative().optional(),
    reward: z.number(),
    info: z.object({
      task: taskSchema.optional().catch(undefined),
      error: z.unknown().optional(),
      reward_info: z.unknown().optional(),
    }),
    traj: z.array(chatMessageSchema),
  }),
);

export const tauBench: Format = {
  name: "tau-bench",
  origin: "tau-bench",
  holds: "fiction",
  recognises: (record) =>
    hasKeys(record, 2, ["traj", "task_id"]) || hasKeys(record, 3, ["traj", "task_id", "reward", "info"]),
  open(file) {
    const trialOf = trialCounter(file);
    const customers = new Map<string, string>();
    return (record) => {
      const { task_id, trial, reward, info, traj } = check(resultSchema, record);
      const domain = domainOf(record, file);
      const task = `${domain}/${task_id}`;
      const { agent, tags } = describeAgent(file, domain);
      const run = readTrajectory(traj, endingOf(info));
      if (info.task?.user_id) customers.set(task, info.task.user_id);
      return [
        {
          run,
          agent,
          task,
          family: familyOf(domain, task_id, customers.get(task), run),
          trial: trialOf(task, trial),
          tags: { domain, ...tags, ...taskTags(info.task) },
          labels: [rewardDraft(reward), ...callDrafts(run, info.task, reward, info.reward_info)],
          fields: record,
        },
      ];
    };
  },
};

/** The reward is computed only when a conversation ends by itself, so a null one means the step limit. */
function endingOf(info: z.infer<typeof resultSchema>["info"]): Run["ending"] {
  if (info.error !== undefined && info.error !== null) return "crashed";
  return info.reward_info === null ? "cut_off" : undefined;
}
