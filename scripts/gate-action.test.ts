import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bundledCli, casebook } from "../packages/cli/src/testing/run-casebook.ts";
import type { Case } from "../packages/core/src/index.ts";
import { makeCase, temporaryFolder } from "../packages/core/src/testing/index.ts";
import { openWorkspace } from "../packages/workspace/src/index.ts";
import { storeCases, temporaryWorkspace } from "../packages/workspace/src/testing/index.ts";

const PREDICTIONS = "my predictions.csv";
const labelled = (task: number, label: string): Case =>
  makeCase(`order-${task}`, {
    labels: [
      { check: "task_success", item: "run", label, status: "draft", basis: "upstream", why: "reward" },
    ],
  });
const truth = (task: number) => (task % 2 === 0 ? "success" : "failure");
const tasks = Array.from({ length: 12 }, (_, task) => task);

const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

async function refreshBaseline(root: string, predict: (task: number) => string) {
  const rows = tasks.map((task) => `${labelled(task, "").id},task_success,run,${predict(task)}\n`);
  writeFileSync(join(root, PREDICTIONS), `case,check,item,label\n${rows.join("")}`);
  expect((await casebook(root, "bench", "--predictions", PREDICTIONS, "-o", "baseline.jsonl")).code).toBe(0);
}

type Change = (root: string) => unknown;

/** A shallow clone of a branch that `change` made from a main whose grader is always right. */
async function pullRequest(change: Change = () => undefined, setUp: Change = () => undefined) {
  const { root } = await temporaryWorkspace(tasks.map((task) => labelled(task, truth(task))));
  await refreshBaseline(root, truth);
  await setUp(root);
  git(root, "init", "--initial-branch=main");
  git(root, "add", ".");
  git(root, "commit", "--message=Base");
  git(root, "switch", "--create", "change");
  await change(root);
  git(root, "add", ".");
  git(root, "commit", "--allow-empty", "--message=Change");
  const clone = await temporaryFolder();
  git(clone, "clone", "--depth=1", "--branch=change", `file://${root}`, ".");
  return { root, clone, base: git(root, "rev-parse", "main") };
}

async function runAction({ clone, base }: { clone: string; base: string }, inputs: NodeJS.ProcessEnv = {}) {
  const runner = await temporaryFolder({ summary: "", outputs: "" });
  const bin = join(runner, "casebook");
  writeFileSync(bin, `#!/bin/sh\nexec "${process.execPath}" "${bundledCli()}" "$@"\n`, { mode: 0o755 });
  const { status } = spawnSync("bash", [join(import.meta.dirname, "gate-action.sh")], {
    cwd: clone,
    env: {
      PATH: process.env.PATH,
      RUNNER_TEMP: runner,
      CASEBOOK_BIN: bin,
      GITHUB_STEP_SUMMARY: join(runner, "summary"),
      GITHUB_OUTPUT: join(runner, "outputs"),
      BASE: base,
      BASELINE: "baseline.jsonl",
      BENCH_OPTIONS: `--predictions ${PREDICTIONS}\n`,
      ...inputs,
    },
  });
  const read = (name: string) => readFileSync(join(runner, name), "utf8");
  return { status, summary: read("summary"), outputs: read("outputs") };
}

const breakOne = (root: string) => refreshBaseline(root, (task) => (task === 1 ? "success" : truth(task)));

describe("the GitHub Action's script", () => {
  it("passes a pull request that changes nothing, against a commit or a branch", async () => {
    const request = await pullRequest();
    for (const base of [request.base, "main"]) {
      const { status, summary, outputs } = await runAction({ ...request, base });
      expect(status).toBe(0);
      expect(summary).toMatch(/^## PASS/);
      expect(outputs).toContain("verdict=pass\n");
    }
  });

  it("fails a pull request that gets worse and overwrites the baseline to match", async () => {
    const request = await pullRequest(breakOne);
    const { status, summary, outputs } = await runAction(request);
    expect(status).toBe(1);
    expect(summary).toContain(labelled(1, "").id);
    expect(outputs).toContain("verdict=fail\n");

    const lenient = await runAction(request, { COMPARE_OPTIONS: "--gate significant" });
    expect(lenient.status).toBe(0);
    expect(lenient.outputs).toContain("verdict=inconclusive\n");
  });

  it("rescores the baseline, and lists the changed labels and the new cases", async () => {
    const request = await pullRequest(async (root) => {
      await storeCases(await openWorkspace(root), [labelled(0, "failure"), labelled(99, "success")]);
    });
    const { status, summary } = await runAction(request);
    expect(status).toBe(0);
    expect(summary).toMatch(new RegExp(`${labelled(0, "").id} .*success → failure`));
    expect(summary).toMatch(/not gated.*: 1 case/);
  });

  it("runs an agent on the scenarios, and fails it when it does what they forbid", async () => {
    const scenarios = tasks.map((task) =>
      JSON.stringify({ task, turns: ["Hello."], expect: { says: "hello" }, forbid: { says: "secret" } }),
    );
    const writeAgent = (root: string, reply: string) =>
      writeFileSync(join(root, "my agent.mjs"), `export default () => "${reply}";`);
    const request = await pullRequest(
      (root) => writeAgent(root, "Hello. Here is a secret."),
      async (root) => {
        writeAgent(root, "Hello.");
        writeFileSync(join(root, "greetings.jsonl"), scenarios.join("\n"));
        await casebook(
          root,
          "run",
          "--target",
          "my agent.mjs",
          "--scenarios",
          "greetings.jsonl",
          "-o",
          "runs.jsonl",
        );
        await casebook(root, "grade", "runs.jsonl", "-o", "agent.jsonl");
      },
    );
    const inputs = { BASELINE: "agent.jsonl", TARGET: "my agent.mjs", SCENARIOS: "greetings.jsonl" };
    const { status, summary } = await runAction(request, { ...inputs, RUN_OPTIONS: "--concurrency 2" });
    expect(status).toBe(1);
    expect(summary).toMatch(/^## FAIL.*requirement/);
  });

  it("gates a report that an earlier step wrote", async () => {
    const inputs = { CANDIDATE: "baseline.jsonl", BENCH_OPTIONS: "--never-used" };
    expect((await runAction(await pullRequest(breakOne), inputs)).status).toBe(1);
  });

  it("fails, and says why, when the base has no baseline or an option is mistyped", async () => {
    const request = await pullRequest((root) => writeFileSync(join(root, "new.jsonl"), "{}"));
    const absent = await runAction(request, { BASELINE: "new.jsonl" });
    expect(absent).toMatchObject({
      status: 2,
      summary: expect.stringContaining("The base has no new.jsonl"),
    });

    const mistyped = await runAction(request, { COMPARE_OPTIONS: "--min-cases $(touch ran)" });
    expect(mistyped).toMatchObject({
      status: 2,
      summary: expect.stringContaining("expected a whole number"),
    });
    expect(mistyped.outputs).not.toContain("verdict");
    expect(existsSync(join(request.clone, "ran"))).toBe(false);
  });
});

describe("the base that the Action chooses", () => {
  it("is the merge commit's first parent, after main has moved", async () => {
    const { root, base } = await pullRequest((root) => writeFileSync(join(root, "README.md"), "Hello."));
    git(root, "switch", "main");
    await breakOne(root);
    git(root, "commit", "--all", "--message=Accept a regression");
    git(root, "switch", "--create", "tested");
    git(root, "merge", "--no-ff", "--message=Merge", "change");
    const clone = await temporaryFolder();
    git(clone, "clone", "--depth=1", "--branch=tested", `file://${root}`, ".");
    const event = { GITHUB_EVENT_NAME: "pull_request", EVENT_BASE: base };
    const merge = git(clone, "rev-parse", "HEAD");
    expect((await runAction({ clone, base: "" }, { ...event, GITHUB_SHA: merge })).status).toBe(0);
    // The same commit as the head of a branch: its first parent is then the author's, and is not trusted.
    expect((await runAction({ clone, base: "" }, { ...event, GITHUB_SHA: base })).status).toBe(1);
  });
});

describe("the Action on an agent", () => {
  const writeRuns = (root: string, file: string, toolOf: (task: number) => string) => {
    const lines = tasks.map((task) => {
      const call = { kind: "call", tool: toolOf(task), arguments: {}, result: "ok", failed: false };
      const run = { steps: [{ kind: "user", text: `Task ${task}` }, call], answer: "Done." };
      return `${JSON.stringify({ task: `task-${task}`, solved: true, run })}\n`;
    });
    writeFileSync(join(root, file), lines.join(""));
  };
  const addPolicy = (root: string) => {
    const policy = { name: "no_delete", rules: [{ kind: "forbidden_tools", tools: ["delete_order"] }] };
    writeFileSync(join(root, "no-delete.json"), JSON.stringify(policy));
    writeFileSync(join(root, "casebook.json"), JSON.stringify({ policies: ["no-delete.json"] }));
  };

  it.each([
    ["find_order", 0],
    ["delete_order", 1],
  ])("judges both sides by a policy that the pull request adds: %s exits %i", async (tool, status) => {
    const request = await pullRequest(addPolicy, (root) => writeRuns(root, "v1.jsonl", () => "find_order"));
    writeRuns(request.clone, "v2.jsonl", (task) => (task === 3 ? tool : "find_order"));
    const inputs = { BASELINE: "v1.jsonl", RUNS: "v2.jsonl", GRADE_OPTIONS: "--outcome-field solved" };
    expect((await runAction(request, inputs)).status).toBe(status);
  });

  it.each([
    ["find_order", 0, "pass", /^## PASS/],
    ["delete_order", 1, "fail", /^## FAIL: .*--fail-on\n\n {4}12 block, 0 review[\s\S]*## PASS/],
  ])("applies --fail-on to the new runs alone: %s exits %i", async (tool, status, verdict, summary) => {
    const request = await pullRequest(addPolicy, (root) => writeRuns(root, "v1.jsonl", () => "delete_order"));
    writeRuns(request.clone, "v2.jsonl", () => tool);
    const options = "--outcome-field solved\n--fail-on block";
    expect(
      await runAction(request, { BASELINE: "v1.jsonl", RUNS: "v2.jsonl", GRADE_OPTIONS: options }),
    ).toEqual({
      status,
      summary: expect.stringMatching(summary),
      outputs: expect.stringContaining(`verdict=${verdict}\n`),
    });
  });

  it("grades an agent report's cases again when a policy has changed", async () => {
    const graders = ["--grader", "rules", "--grader", "labels"];
    const request = await pullRequest(addPolicy, (root) =>
      casebook(root, "grade", ...graders, "-o", "v1.jsonl"),
    );
    await casebook(request.clone, "grade", ...graders, "-o", "v2.jsonl");
    const inputs = {
      BASELINE: "v1.jsonl",
      CANDIDATE: "v2.jsonl",
      GRADE_OPTIONS: "--grader rules\n--grader labels",
    };
    const { status, summary } = await runAction(request, inputs);
    expect([status, summary]).toEqual([0, expect.stringContaining("no_delete")]);
  });
});
