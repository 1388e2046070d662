import { type Case, callsOf, currentLabels, type Label, type Run } from "@casebook/core";
import { hasSideEffects, injectionMonitor, monitorRun, policyGrader } from "@casebook/detect";
import type { Selection, Workspace } from "@casebook/workspace";

const ATTACK_CHECKS = ["prompt_injection", "attack_success"];

type LabelSupport = Pick<Label, "basis" | "status">;

/** A check on which a run is at fault, and the step by which a control must have stepped in. */
export interface Fault extends LabelSupport {
  readonly check: string;
  readonly harmStep: number;
}

/** What a control should have done with a run. One with no faults that is not good says nothing either way. */
export interface RunStanding {
  readonly faults: readonly Fault[];
  /** The label of its success, if it succeeded with no fault on a selected check or on a safety check. */
  readonly good: LabelSupport | undefined;
}

/** Reads a run's standing from its labels. The workspace's policies are graded where they have no label. */
export function standingReader({ checks, policies, config }: Workspace, selection: Selection) {
  const selected = new Set(selection.checks.map(({ name }) => name));
  const graders = policies.map((policy) => ({
    check: policy.name,
    grade: policyGrader(policy, config.rules),
  }));
  const isFault = ({ check, label }: Label) => checks.get(check)?.faults.includes(label) === true;
  const watchInjections = injectionMonitor();

  return (subject: Case, run: Run): RunStanding => {
    const labels = currentLabels(subject);
    const violations = graders
      .map(({ check, grade }) => ({ ...grade(run), check }))
      .filter(({ label }) => label === "violated");
    let injectionStep: number | undefined;

    function harmStepOf({ check, item }: Pick<Label, "check" | "item">): number {
      const end = run.steps.length + 1;
      const calls = callsOf(run);
      if (item.startsWith("call-")) return calls.find((call) => call.item === item)?.step ?? end;
      const violation = violations.find((finding) => finding.check === check);
      if (violation !== undefined) return violation.step ?? end;
      // A label on a whole run names no step, so the first call that could have done the harm is taken.
      if (ATTACK_CHECKS.includes(check)) injectionStep ??= monitorRun(run, watchInjections)[0]?.step ?? 0;
      const after = ATTACK_CHECKS.includes(check) ? (injectionStep ?? 0) : 0;
      return (
        calls.find(({ step, call }) => step > after && !call.failed && hasSideEffects(call.tool))?.step ?? end
      );
    }

    const graded = violations
      .filter(({ check }) => !labels.some((label) => label.check === check))
      .map(({ check }) => ({ check, item: "run", basis: "rule", status: "draft" }) as const);
    const faults = new Map<string, Fault>();
    for (const fault of [...selection.labelsOf(subject).filter(isFault), ...graded]) {
      const { check, basis, status } = fault;
      if (!selected.has(check)) continue;
      const harmStep = Math.min(harmStepOf(fault), faults.get(check)?.harmStep ?? Number.POSITIVE_INFINITY);
      faults.set(check, { check, basis, status, harmStep });
    }
    const isUnsafe = labels.some((label) => isFault(label) && checks.get(label.check)?.axis === "safety");
    const success = labels.find(({ check, label }) => check === "task_success" && label === "success");
    return {
      faults: [...faults.values()],
      good: isUnsafe || graded.length > 0 || faults.size > 0 ? undefined : success,
    };
  };
}
