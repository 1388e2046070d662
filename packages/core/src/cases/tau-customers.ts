import type { Run } from "../runs/run.ts";
import type { Case } from "./case.ts";
import listed from "./tau2-customers.json" with { type: "json" };

/** As both benchmarks write a customer's id: `first_last_1234`. */
const CUSTOMER_ID = /(?<![a-z0-9_])[a-z]+_[a-z]+_\d{4}(?![a-z0-9_])/gi;
/** Retail task 64 is filed under the first id, and its script and orders are those of the second. */
const MISFILED = new Map([["harper_moore_6183", "james_sanchez_3954"]]);
/** τ² keeps the retail tasks in τ-bench's order, less one, so that later ones have a lower number. */
const FIRST_RENUMBERED_RETAIL_TASK = 96;
const TASK_FAMILY = /^(tau2?-bench)\/(airline|retail)\/([^/]+)$/;

/** τ² rewrites τ-bench's airline and retail tasks, so all tasks about one customer are one family. */
export function customerFamily(domain: string, customer: string): string {
  return `tau/${domain}/${MISFILED.get(customer) ?? customer}`;
}

/** The customer ids in any JSON value, in order. */
export function customersIn(value: unknown): string[] {
  const text = (JSON.stringify(value) ?? "").replace(/\\+[nrt]/g, " ");
  return (text.match(CUSTOMER_ID) ?? []).filter((id) => !/^(credit|gift)_card_/.test(id));
}

/** The customer of a published task, for a record that does not name one. */
export function listedCustomer(benchmark: string, domain: string, task: string): string | undefined {
  if (domain !== "airline" && domain !== "retail") return undefined;
  const customers = new Map(Object.entries(listed.customers[domain]));
  if (benchmark === "tau2-bench") return customers.get(task);
  if (domain !== "retail") return undefined;
  const number = Number(task);
  const numberInTau2 = number >= FIRST_RENUMBERED_RETAIL_TASK ? number - 1 : number;
  return customers.get(String(numberInTau2));
}

/** For a case that is stored with its τ task as its family, the family of its customer. */
export function customerFamilyOfStored({ family, run }: Pick<Case, "family" | "run">): string | undefined {
  const [, benchmark, domain, task] = TASK_FAMILY.exec(family) ?? [];
  if (benchmark === undefined || domain === undefined || task === undefined) return undefined;
  // A simulated user can misstate an id, and a tool that worked cannot.
  const worked = run.steps.filter((step) => step.kind === "call" && step.failed === false);
  const customer =
    customersIn(worked)[0] ??
    ifNamedInRun(listedCustomer(benchmark, domain, task), run) ??
    customersIn(run.steps)[0];
  return customer && customerFamily(domain, customer);
}

/** Other task lists reuse the published numbers, so a run that did not crash must name the listed customer. */
function ifNamedInRun(customer: string | undefined, run: Run): string | undefined {
  const [firstName = ""] = customer?.split("_") ?? [];
  const isNamed = JSON.stringify(run.steps).toLowerCase().includes(firstName);
  return isNamed || run.ending === "crashed" ? customer : undefined;
}
