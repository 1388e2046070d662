import { type CallStep, callItemName, type Finding, type Run, type Step } from "@casebook/core";

/** What is known of a run before its first step. */
export type RunStart = Omit<Run, "steps" | keyof RunEnd>;

/** What is known of a run only once it is over. */
export type RunEnd = Pick<Run, "answer" | "ending">;

/** A call that the agent has asked for, and that has not been made yet. */
export type PlannedCall = Pick<CallStep, "tool" | "arguments">;

/** Where a step is in its run. */
export interface Position {
  /** From 1, among all steps. */
  readonly step: number;
  /** `call-N` for a call of the agent's, else `run`. */
  readonly item: string;
}

/**
 * Watches one run, step by step, and returns each finding as soon as the record shows it. The rules grader
 * feeds it a finished run, and a guard feeds it a live one. Of several findings on one item, the first stands.
 */
export interface Monitor {
  /** What making the call would show. It remembers nothing, since a guard may yet deny the call. */
  beforeCall(call: PlannedCall, position: Position): Finding[];
  /** Takes in a step. A call comes with its result. */
  afterStep(step: Step, position: Position): Finding[];
  /** Forgets the call that `afterStep` took in last, for a guard that keeps its result from the agent. */
  takeBack?(): void;
  /** The findings that had to wait for the end, such as that nothing was wrong. */
  finish(end: RunEnd): Finding[];
}

/** Feeds a finished run to a new monitor, and returns its findings in order. */
export function monitorRun(run: Run, startMonitor: (start: RunStart) => Monitor): Finding[] {
  const findings: Finding[] = [];
  replayRun(run, startMonitor, (finding) => findings.push(finding));
  return findings;
}

/** As `monitorRun`, but hands over each finding at once, so that none is lost if the work is stopped. */
export function replayRun(
  run: Run,
  startMonitor: (start: RunStart) => Monitor,
  onFinding: (finding: Finding) => void,
): void {
  const { system, tools, abridged, attachments, omissions, steps, answer, ending } = run;
  const monitor = startMonitor({ system, tools, abridged, attachments, omissions });
  let calls = 0;
  steps.forEach((step, index) => {
    if (step.kind === "call") calls += 1;
    const position = { step: index + 1, item: step.kind === "call" ? callItemName(calls) : "run" };
    if (step.kind === "call") monitor.beforeCall(step, position).forEach(onFinding);
    monitor.afterStep(step, position).forEach(onFinding);
  });
  monitor.finish({ answer, ending }).forEach(onFinding);
}
