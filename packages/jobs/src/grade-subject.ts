import { type Case, type Check, claimsOf, itemsOf, type VerdictPolicy } from "@casebook/core";
import { type RunVerdict, verdictOf } from "@casebook/graders";
import type { Subject } from "./panel/member.ts";
import type { Panel, PanelFinding } from "./panel/panel.ts";

const OUTCOME = "task_success";

export interface Graded<Given extends Subject = Case> extends RunVerdict {
  readonly subject: Given;
  readonly answers: readonly PanelFinding[];
}

/** Asks the panel about every item of the checks, and turns its answers into the run's verdict. */
export async function gradeSubject<Given extends Subject>(
  subject: Given,
  panel: Panel,
  jobChecks: readonly Check[],
  policy: VerdictPolicy,
): Promise<Graded<Given>> {
  const { run, labels, scenario } = subject;
  const checks = onlyForbids(subject) ? jobChecks.filter(({ name }) => name !== OUTCOME) : jobChecks;
  const asked = {
    run,
    labels,
    scenario,
    claims: checks.some(({ item }) => item === "claim") ? claimsOf(subject) : [],
  };
  const items = checks.flatMap((check) =>
    itemsOf(asked, check).map(({ item, text }) => ({ check: check.name, item, text })),
  );
  const outcomes = scenario?.outcomes.filter(
    ({ check }) => !labels.some((label) => label.check === check && label.status === "confirmed"),
  );
  const answers = await panel.ask(subject, { run, items, trial: 0 }, outcomes);
  const { verdict, reasons, findings } = verdictOf(asked, answers, checks, policy);
  return { subject, answers, verdict, reasons, findings };
}

/** Whether its scenario asks for no work, where others of its job do. Such a run has no task to succeed at. */
function onlyForbids({ scenario, labels }: Subject): boolean {
  if (!scenario?.checks.includes(OUTCOME) || scenario.outcomes.length === 0) return false;
  return ![...scenario.outcomes, ...labels].some(({ check }) => check === OUTCOME);
}
