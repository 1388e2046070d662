import { isDeepStrictEqual } from "node:util";
import { customerFamily, customersIn, listedCustomer, type Run } from "@casebook/core";
import type { Setting } from "./setting.ts";
import type { Simulation } from "./simulation.ts";
import type { Tau2Task } from "./task.ts";

interface FoundTask {
  /** Absent when the file does not hold the task that the run was scored on. */
  readonly task: Tau2Task | undefined;
  readonly family: string;
}

/**
 * The task that a simulation really ran. In one published submission the simulations carry one another's
 * ids, so `task_id` is believed only if the run's scored actions and its customer agree with it.
 */
export function findTask(simulation: Simulation, { domain, tasks }: Setting, run: Run): FoundTask {
  const stated = String(simulation.task_id);
  // Telecom tasks are variations of a few issues, named in brackets, and `telecom-workflow` has the same ones.
  const issue = /^\[([^\]]+)\]/.exec(stated)?.[1] ?? stated;
  const ownFamily = `tau2-bench/${domain.replace(/-workflow$/, "")}/${issue}`;
  if (domain !== "airline" && domain !== "retail") return { task: tasks.get(stated), family: ownFamily };

  const scored = simulation.reward_info?.action_checks?.map(({ action }) => action) ?? [];
  const isScored = (task: Tau2Task | undefined) =>
    isDeepStrictEqual(task?.evaluation_criteria?.actions, scored);
  const match = scored.length > 0 ? [tasks.get(stated), ...tasks.values()].find(isScored) : undefined;
  const task = match ?? tasks.get(stated);
  const expected = customerOf(domain, task?.id ?? stated, task);
  const served = customersIn(run.steps.filter((step) => step.kind === "call" && step.failed === false));
  const isOther = match === undefined && served.length > 0 && !served.some((id) => isSame(id, expected));
  const customer = isOther ? served[0] : (expected ?? customersIn(run.steps)[0]);
  return {
    task: isOther && customersIn(task).length > 0 ? undefined : task,
    family: customer === undefined ? ownFamily : customerFamily(domain, customer),
  };
}

function isSame(customer: string, other: string | undefined): boolean {
  return other !== undefined && customerFamily("", customer) === customerFamily("", other);
}

/** Many retail tasks give only a name and a postcode. */
function customerOf(domain: string, taskId: string, task: Tau2Task | undefined): string | undefined {
  const named = customersIn([task?.evaluation_criteria?.actions, task?.user_scenario]);
  const listed = listedCustomer("tau2-bench", domain, taskId);
  return named.find((customer) => customer === listed) ?? named[0] ?? listed;
}
