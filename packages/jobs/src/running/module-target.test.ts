import { appendFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ENDLESS_LOOP } from "@casebook/core/testing";
import { describe, expect, it } from "vitest";
import { project, runIn, saying } from "./testing/run-on.ts";

const NO_READING = { forbid: { calls: [{ tool: "read_loan" }] } };

describe("a module as a target", () => {
  it("gets the conversation so far, the setup, stubbed tools and a signal, once for each turn", async () => {
    const tools = [{ name: "find", result: { status: "shipped" } }];
    const folder = await project(
      [{ task: "a", turns: ["One.", "Two."], setup: { customer: "C-9" }, tools }],
      `export default async (input) => input.messages.length === 1 ? await input.callTool("find", { id: 1 })
        : JSON.stringify({ ...input, keys: Object.keys(input), signal: input.signal.aborted });`,
    );
    const run = (await runIn(folder)).runOf("a");
    expect(JSON.parse(run?.answer ?? "")).toEqual({
      keys: ["messages", "setup", "callTool", "signal"],
      messages: [
        { role: "user", content: "One." },
        { role: "assistant", content: '{"status":"shipped"}' },
        { role: "user", content: "Two." },
      ],
      setup: { customer: "C-9" },
      signal: false,
    });
    expect(run?.steps.map(({ kind }) => kind)).toEqual(["user", "call", "assistant", "user"]);
  });

  it("crashes only the run that throws, exits, hangs, loops or replies with nonsense, among concurrent ones", async () => {
    const acts = {
      throws: 'throw new Error("no database")',
      "throws later": 'setTimeout(() => { throw new Error("in a timer"); }); return new Promise(() => {})',
      exits: "process.exit(7)",
      hangs: "return new Promise(() => {})",
      loops: ENDLESS_LOOP,
      nothing: "return undefined",
      number: "return 42",
      huge: 'return "x".repeat(5e6)',
      fine: 'await new Promise((resolve) => setTimeout(resolve, 50)); return "Done."',
    };
    const branches = Object.entries(acts).map(
      ([task, act]) => `if (messages[0].content === "${task}") { ${act} }`,
    );
    const folder = await project(
      Object.keys(acts).map((task) => saying(task, { expect: { says: "done" } })),
      `export default async ({ messages }) => { ${branches.join("\n")} };`,
    );
    const { reasons, labels, runs } = await runIn(folder, { concurrency: 2, timeout: 2 });
    expect(runs).toBe(9);
    expect(labels).toMatchObject({ fine: "success", throws: "failure", loops: "failure" });
    expect(reasons).toEqual({
      throws: expect.stringContaining("no database"),
      "throws later": expect.stringContaining("in a timer"),
      exits: expect.stringContaining("exited with code 7"),
      hangs: expect.stringContaining("no reply within 2 seconds"),
      loops: expect.stringContaining("no reply within 2 seconds"),
      nothing: expect.stringContaining("malformed reply"),
      number: expect.stringContaining("malformed reply"),
      huge: expect.stringContaining("over 4 million characters"),
    });
  });

  it("is told what top-level await needs in TypeScript", async () => {
    const folder = await project([saying("a")]);
    const target = join(folder, "agent.ts");
    await writeFile(target, 'await 0; export default () => "Done.";');
    await expect(runIn(folder, { target })).rejects.toThrow('"type": "module"');
  });

  it("does not start when it fails to load", async () => {
    const folder = await project([saying("a")], "export default 5;");
    await expect(runIn(folder)).rejects.toMatchObject({ code: "target_failed" });
  });

  it("passes a forbid on calls only once some run has shown that it reports them", async () => {
    const code = `export default ({ messages }) => messages[0].content === "quiet" ? "No."
      : [{ role: "assistant", content: null, tool_calls: [{ id: "1", function: { name: "read_loan", arguments: "{}" } }] }];`;
    const alone = await runIn(await project([saying("quiet", NO_READING)], code));
    expect(alone).toMatchObject({ labels: { quiet: "unchecked" }, withoutCalls: 1 });
    const both = await runIn(await project([saying("quiet", NO_READING), saying("reads", NO_READING)], code));
    expect(both).toMatchObject({ labels: { quiet: "compliant", reads: "violated" }, withoutCalls: 0 });
  });

  it("resumes after a budget stop and a torn line, but never keeps the runs of a finished job or another agent", async () => {
    const folder = await project(
      ["a", "b", "c"].map((task) => saying(task)),
      'export default () => "Old.";',
    );
    expect(await runIn(folder, { maxCalls: 1 })).toMatchObject({
      runs: 1,
      stopped: expect.stringContaining("--max-calls"),
    });
    await appendFile(join(folder, "runs.jsonl"), '{"job":"');
    expect(await runIn(folder, { maxCalls: 2 })).toMatchObject({ runs: 3, resumed: 1, stopped: undefined });
    expect(await runIn(folder, { maxCalls: 2 })).toMatchObject({ runs: 2, resumed: 0 });

    await writeFile(join(folder, "agent.mjs"), 'export default () => "New.";');
    expect((await runIn(folder)).lines.map(({ run }) => run.answer)).toEqual(["New.", "New.", "New."]);
  });

  it("resumes only while the code and prompts beside it are the same, whatever it logs", async () => {
    const folder = await project(
      ["a", "b"].map((task) => saying(task)),
      'export default () => "Done.";',
    );
    const resumedAfterWriting = async (name: string) => {
      await runIn(folder, { maxCalls: 1 });
      await writeFile(join(folder, name), "new");
      return (await runIn(folder)).resumed;
    };
    expect(await resumedAfterWriting("tools.py")).toBe(0);
    expect(await resumedAfterWriting("prompt.txt")).toBe(0);
    expect(await resumedAfterWriting("calls.txt")).toBe(1);
  });

  it("leaves none of a finished job's runs in the output when it fails to start", async () => {
    const folder = await project([saying("a")], 'export default () => "Old.";');
    await runIn(folder);
    await expect(runIn(folder, { target: "missing.ts" })).rejects.toMatchObject({ code: "target_failed" });
    expect(await readFile(join(folder, "runs.jsonl"), "utf8")).toBe("");
  });

  it("is not started when a scenario is malformed, or the output is some other file", async () => {
    const folder = await project(
      [saying("a"), { task: "b", turns: [], forbids: {} }, saying("a")],
      "throw 1;",
    );
    await expect(runIn(folder)).rejects.toMatchObject({
      problems: [
        "line 2: turns: expected at least one turn",
        'line 2: Unrecognized key: "forbids"',
        "line 3: the task a is also on line 1",
      ],
    });
    const other = await project([saying("a")], "throw 1;");
    await expect(runIn(other, { output: join(other, "scenarios.jsonl") })).rejects.toMatchObject({
      code: "would_overwrite",
    });
  });
});
