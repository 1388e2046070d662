import { performance } from "node:perf_hooks";
import type { Finding, GradeRequest, Grader } from "@casebook/core";
import { createRulesGrader } from "@casebook/graders";
import type { Workspace } from "@casebook/workspace";
import { SecondThread } from "@casebook/workspace/programs";

const ENTRY = new URL("./rules-thread.entry.js", import.meta.url);
/** A smaller job ends before a thread has started. */
const RUNS_BEFORE_THREAD = 100;
const RUNS_IN_BATCH = 16;
const BATCHES_IN_THREAD = 5;
/** A share of the main thread's time. */
const MOSTLY_BUSY = 0.6;
const SCAN = "prompt_injection";

interface PendingRequest {
  readonly request: GradeRequest;
  resolve(findings: Finding[]): void;
  reject(error: unknown): void;
}

/**
 * The `rules` grader, with a second thread for a large job. That thread takes the injection scan, which is usually
 * half of the work, so that neither thread compiles the other's code without need. The findings are the same.
 */
export async function threadedRules(workspace: Workspace): Promise<Grader> {
  const rules = await createRulesGrader(workspace);
  const thread = SecondThread.open<GradeRequest[], Finding[][]>(ENTRY, workspace);
  if (thread === undefined) return rules;

  let batch: PendingRequest[] = [];
  let runs = 0;

  const send = () => {
    const sent = batch;
    if (sent.length === 0) return;
    batch = [];
    thread.ask(sent.map(({ request }) => request)).then(
      (answers) => {
        for (const [index, { resolve }] of sent.entries()) resolve(answers[index] ?? []);
      },
      (error: unknown) => {
        for (const { reject } of sent) reject(error);
      },
    );
  };

  const askThread = (request: GradeRequest) =>
    new Promise<Finding[]>((resolve, reject) => {
      const waiting = batch.push({ request, resolve, reject });
      if (waiting === RUNS_IN_BATCH) send();
      else if (waiting === 1) setImmediate(send);
    });

  /** With long results the scan is most of the work, and the main thread would only wait. */
  const shouldHelp = () =>
    thread.unanswered >= BATCHES_IN_THREAD && performance.eventLoopUtilization().utilization < MOSTLY_BUSY;

  return {
    ...rules,
    concurrency: RUNS_IN_BATCH * (BATCHES_IN_THREAD + 1),
    async grade(request) {
      const { run, items, trial } = request;
      runs += 1;
      if (runs <= RUNS_BEFORE_THREAD || shouldHelp()) return rules.grade(request);
      const scanned = items.filter(({ check }) => check === SCAN);
      if (scanned.length === 0) return rules.grade(request);
      const others = rules.grade({ run, items: items.filter(({ check }) => check !== SCAN), trial });
      return others.concat(await askThread({ run, items: scanned, trial }));
    },
    async close() {
      batch = [];
      await thread.close();
    },
  };
}
