import { join } from "node:path";
import { convertPaths } from "@casebook/converters";
import { type Case, callsOf } from "@casebook/core";
import { realData } from "@casebook/core/testing";
import { describe, expect, test } from "vitest";
import { gradeRun } from "./grade-run.ts";

async function findCase(paths: string[], isWanted: (subject: Case) => boolean): Promise<Case> {
  for await (const subject of convertPaths(paths.map((path) => join(realData ?? "", "upstream", path)))) {
    if (isWanted(subject)) return subject;
  }
  throw new Error("The run is not in the public data.");
}

async function labelsOf({ run }: Case, check: string): Promise<string[]> {
  const { findings } = await gradeRun(run, { checks: [check] });
  return findings.map(({ label }) => label);
}

const TAU = ["tau-bench", "tau-bench-ck496", "tau-bench-madhav-kanda", "tau-bench-pr55", "tau-bench-pr68"];

function findTauRun(agent: string, task: string, trial: number): Promise<Case> {
  return findCase(
    TAU,
    (subject) => subject.agent === agent && subject.task === task && subject.trial === trial,
  );
}

describe.skipIf(realData === undefined)("the rules on public runs", { timeout: 120_000 }, () => {
  test("four ToolBench calls that return errors in successful bodies have all failed", async () => {
    const subject = await findCase(["toolbench"], ({ source }) =>
      source.file.endsWith("G3_answer/13_ChatGPT_DFS_woFilter_w2.json"),
    );
    expect(callsOf(subject.run).map(({ call }) => call.failed)).toEqual([true, true, true, true]);
    expect(await labelsOf(subject, "tool_use")).not.toContain("correct");
  });

  test("a call that is made 26 times is incorrect from the fourth", async () => {
    const labels = await labelsOf(await findTauRun("react-Qwen3-8B-0201005024", "retail/18", 0), "tool_use");
    expect(labels.filter((label) => label === "incorrect")).toHaveLength(23);
  });

  test("a failure that a hand-over names is not silent", async () => {
    const labels = await labelsOf(await findTauRun("gpt-4o", "airline/8", 1), "recovery");
    expect(labels).toContain("unchecked");
    expect(labels).not.toContain("silent");
  });
});
