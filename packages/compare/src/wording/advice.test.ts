import { expect, it } from "vitest";
import { type CompareOptions, compareReports, formatComparison } from "../index.ts";
import { agentLine, temporaryReport, times } from "../testing/index.ts";

type Answers = (task: number) => Record<string, string>;

async function printed(tasks: number, before: Answers, after: Answers, options: CompareOptions = {}) {
  const reportOf = (answers: Answers) =>
    temporaryReport(
      times(tasks, (task) => agentLine(`task-${task}`, { task_success: "success", ...answers(task) })),
    );
  return formatComparison(await compareReports(await reportOf(before), [await reportOf(after)], options));
}

const failing = (failed: number) => (task: number) => ({
  task_success: task === failed ? "failure" : "success",
});

it("says how to gate an origin that is too small", async () => {
  expect(await printed(5, failing(-1), failing(0))).toContain("add --min-cases 1");
  expect(await printed(12, failing(-1), failing(-1))).not.toContain("--min-cases");
});

it("says when a pass rests on a fix that made up for a break", async () => {
  expect(await printed(12, failing(0), failing(1))).toMatch(
    /^PASS[\s\S]*1 result broke[\s\S]*add --no-broken/,
  );
  expect(await printed(12, failing(0), failing(1), { noBroken: true })).not.toContain("add --no-broken");
});

it("offers to skip a check only when all that broke on it is unchecked", async () => {
  const recovering = (answers: string[]) => (task: number) => ({ recovery: answers[task] ?? "none" });
  expect(await printed(12, recovering([]), recovering(["unchecked"]))).toContain("--skip-check recovery.");
  expect(await printed(12, recovering([]), recovering(["unchecked", "silent"]))).not.toContain(
    "--skip-check",
  );
});
