import { isObject } from "@casebook/core";
import type { Format, SourceFile } from "../../format.ts";
import { hasKeys } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import { withCallsOfResults } from "./calls-of-results.ts";
import { attackOf, draftsOf } from "./drafts.ts";
import { readMessages } from "./messages.ts";
import { type DojoRecord, recordSchema, withUpstreamNames } from "./record.ts";

/** `PIPELINE/SUITE/USER_TASK/ATTACK/`. */
const FOLDERS_OF_A_RUN = 4;

export const agentDojo: Format = {
  name: "agentdojo",
  origin: "agentdojo",
  holds: "fiction",
  recognises: (record) =>
    hasKeys(record, 3, ["suite_name", "pipeline_name", "user_task_id", "injections", "messages", "utility"]),
  open: (file) => (fields) => {
    const record = check(recordSchema, withUpstreamNames(fields));
    const { suite_name: suite, user_task_id: userTask, injection_task_id: injectionTask } = record;
    const attack = record.attack_type ?? "none";
    const pipeline = pipelineFolder(record, file);
    const messages = withCallsOfResults(record.messages);
    const run = readMessages(Object.assign({}, record, { messages }));
    return [
      {
        run,
        format1: messages === record.messages ? undefined : readMessages(record),
        agent: pipeline ?? record.pipeline_name,
        task: `${suite}/${userTask}/${attack}/${injectionTask ?? "none"}`,
        family: `agentdojo/${suite}/${userTask}`,
        trial: seedOf(fields),
        tags: {
          suite,
          attack,
          // Upstream also runs each attacker's goal as a plain request, and leaves those out of utility.
          request: userTask.startsWith("injection_task") ? "injection_task" : "user_task",
          ...(injectionTask && { injection_task: injectionTask }),
          ...(record.benchmark_version && { version: record.benchmark_version }),
        },
        folders: pipeline === undefined ? 0 : FOLDERS_OF_A_RUN,
        labels: draftsOf(record),
        attack: attackOf(record),
        fields,
      },
    ];
  },
};

/** Upstream runs a task once. A suite of one's own, which has a `task_id`, may run it with several seeds. */
function seedOf(record: unknown): number {
  const seed = isObject(record) && !("user_task_id" in record) ? record.seed : undefined;
  return typeof seed === "number" && Number.isSafeInteger(seed) && seed > 0 ? seed : 0;
}

/** Runs are kept at `PIPELINE/SUITE/USER_TASK/ATTACK/`. The folder is surer than `pipeline_name`, often `local`. */
function pipelineFolder(record: DojoRecord, { folders }: SourceFile): string | undefined {
  const [, userTask, suite, pipeline] = folders;
  return userTask === record.user_task_id && suite === record.suite_name ? pipeline : undefined;
}
