import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shellWord } from "@casebook/core";
import { ENDLESS_LOOP, temporaryFolder, watchProcesses } from "@casebook/core/testing";
import { locateWorkspace } from "@casebook/workspace";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { GraderOptions } from "../grader-options.ts";
import { labelsOf, loadForTest, requestFor } from "../testing/load-for-test.ts";

const SUCCESS = '[{ check: "task_success", label: "success" }]';

/** A module that does `misdeed` on the run of the task "bad". */
const moduleDoing = (misdeed: string, declared = "") => `export default { ${declared}
  async grade(input) { if (input.run.answer.includes("bad")) { ${misdeed} } return ${SUCCESS}; } };`;

/** The same as a command. */
const commandDoing = (misdeed: string, declared = 'name: "mine"') => `
  const send = (line) => console.log(JSON.stringify(line));
  send({ ${declared} });
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const input = JSON.parse(line);
    if (input.run.answer.includes("bad")) { ${misdeed} }
    send({ id: input.id, findings: ${SUCCESS} });
  });`;

async function setUp(file: string, source: string, options: Partial<GraderOptions> = {}) {
  const workspace = await locateWorkspace(await temporaryFolder({ [file]: source }));
  const path = join(workspace.root, file);
  const spec = file === "command.cjs" ? `cmd:${shellWord(process.execPath)} ${shellWord(path)}` : path;
  const logs: string[] = [];
  const stderr = vi.spyOn(process.stderr, "write").mockImplementation((text) => logs.push(String(text)) > 0);
  onTestFinished(() => stderr.mockRestore());
  const reload = () => loadForTest(spec, workspace, options);
  return { path, logs, reload, grader: await reload() };
}

describe("a failure costs one run, and the next is graded", () => {
  async function expectOneError(file: string, source: string, reason: string) {
    const { grader } = await setUp(file, source, { timeout: reason === "--timeout" ? 2 : 120 });
    expect(await grader.grade(requestFor("bad"))).toMatchObject([
      { label: "error", reason: expect.stringContaining(reason) },
    ]);
    expect(await labelsOf(grader.grade(requestFor("good")))).toEqual(["success"]);
  }

  it.each([
    ['throw new RangeError("too big")', "The grader failed: RangeError: too big"],
    [ENDLESS_LOOP, "--timeout"],
    ["process.exit(0)", "The grader exited with code 0"],
    ['setTimeout(() => { throw new Error("late"); }); await new Promise(() => {})', "code 1: Error: late"],
    ["return", "findings: expected array"],
    ['return [{ check: "task_success", label: "sucess" }]', 'unknown label "sucess" (did you mean success?)'],
    [`return [{ check: "task_success", label: "failure" }, ...${SUCCESS}]`, "two labels"],
  ])("a module: %s", (misdeed, reason) => expectOneError("mine.mjs", moduleDoing(misdeed), reason));

  it.each([
    ["return", "--timeout"],
    ['console.log("thinking")', "not JSON (logs belong on stderr): thinking"],
    ['console.error("no memory"); process.exit(3)', "exited with code 3: no memory"],
    ["input.id += 1", "another request's id"],
    ['return send({ id: input.id, error: "cannot" })', "The grader failed: cannot"],
    ['return process.stdout.write("x".repeat(5e6))', "more than 4 million characters"],
  ])("a command: %s", (misdeed, reason) => expectOneError("command.cjs", commandDoing(misdeed), reason));
});

describe("what a grader gets", () => {
  it("is the run and its items, and nothing else", async () => {
    vi.stubEnv("CASEBOOK_ID_KEY", "not-for-graders");
    const echo =
      'return [{ check: "task_success", label: "failure", reason: JSON.stringify({ ...input, key: process.env.CASEBOOK_ID_KEY }) }]';
    const { grader } = await setUp("mine.mjs", moduleDoing(echo));
    const labelled = { check: "task_success", item: "run", label: "success" };
    const request = requestFor("bad\u2028", { items: [labelled], trial: 3 });
    const [finding] = await grader.grade(request);
    expect(JSON.parse(finding?.reason ?? "")).toEqual({
      run: request.run,
      items: [{ check: "task_success", item: "run" }],
    });
  });

  it("a module may print, and its logs are escaped and lose their keys", async () => {
    vi.stubEnv("VENDOR_API_KEY", "sk-0123456789");
    const { grader, logs } = await setUp(
      "mine.mjs",
      moduleDoing('console.log("\\x1b[2J", process.env.VENDOR_API_KEY)'),
    );
    expect(await labelsOf(grader.grade(requestFor("bad")))).toEqual(["success"]);
    await grader.close?.();
    expect(logs).toEqual(["\\u{1b}[2J [hidden]\n"]);
  });

  it("a finding for an item that was not asked answers nothing", async () => {
    const { grader } = await setUp("command.cjs", commandDoing(""));
    const items = [{ check: "recovery", item: "call-1" }];
    expect(await grader.grade(requestFor("7", { items }))).toMatchObject([
      { ...items[0], label: "unchecked" },
    ]);
  });
});

describe("loading", () => {
  it.each([
    [
      "mine.ts",
      `const label: string = "success"; export default { grade: () => [{ check: "task_success", label }] };`,
    ],
    ["mine.cjs", `module.exports = { grade: () => ${SUCCESS} };`],
    ["mine.mts", `export default new (class { #all = ${SUCCESS}; grade() { return this.#all; } })();`],
  ])("%s works, under the name of its file", async (file, source) => {
    const { grader } = await setUp(file, source);
    expect(grader.name).toBe("mine");
    expect(await labelsOf(grader.grade(requestFor("7")))).toEqual(["success"]);
  });

  it.each([
    ["mine.mjs", "export const grade = () => [];", "its default export has no grade function"],
    ["mine.ts", "export default {", "mine.ts:1:16"],
    ["command.cjs", "process.exit(7)", "exited with code 7"],
    ["command.cjs", commandDoing("", 'name: "mine", check: ["recovery"]'), 'Unrecognized key: "check"'],
    ["command.cjs", commandDoing("", 'name: "mine", checks: ["recovry"]'), "names a check that is not here"],
  ])("%s that holds %j is refused before any run", async (file, source, message) => {
    await expect(setUp(file, source)).rejects.toMatchObject({
      code: "grader_failed",
      message: expect.stringContaining(message),
    });
  });
});

describe("versions", () => {
  it("a declared version turns the cache on, until it changes", async () => {
    const { grader, path, reload } = await setUp("command.cjs", commandDoing("", 'name: "mine", version: 1'));
    await grader.grade(requestFor("7"));
    await grader.grade(requestFor("7"));
    await grader.grade(requestFor("7", { trial: 1 }));
    expect(grader.usage?.()).toMatchObject({ calls: 2, cacheHits: 1 });

    await writeFile(path, commandDoing("", 'name: "mine", version: 2'));
    const changed = await reload();
    await changed.grade(requestFor("7"));
    expect([changed.version, changed.usage?.().cacheHits]).toEqual(["2", 0]);
  });

  it.each([
    ["mine.mjs", (misdeed: string) => moduleDoing(misdeed, "version: 1,")],
    ["command.cjs", (misdeed: string) => commandDoing(misdeed, 'name: "mine", version: 1')],
  ])("%s, edited under the same version, does not get its old answers", async (file, sourceDoing) => {
    const { grader, path, reload } = await setUp(file, sourceDoing(""));
    expect(await labelsOf(grader.grade(requestFor("bad")))).toEqual(["success"]);
    await writeFile(path, sourceDoing("process.exit(1)"));
    expect(await labelsOf((await reload()).grade(requestFor("bad")))).toEqual(["error"]);
  });

  it("a file that a command writes to does not change its version", async () => {
    const workspace = await locateWorkspace(await temporaryFolder({ "mine.cjs": commandDoing("") }));
    const log = join(workspace.root, "calls.log");
    const spec = `cmd:${[process.execPath, join(workspace.root, "mine.cjs"), log].map(shellWord).join(" ")}`;
    const { version } = await loadForTest(spec, workspace);
    await writeFile(log, "called");
    expect((await loadForTest(spec, workspace)).version).toBe(version);
  });

  it("with none, nothing is cached, and the version follows the content, not its folder or line ends", async () => {
    const source = commandDoing("");
    const { grader } = await setUp("command.cjs", source, { maxCalls: 1 });
    await grader.grade(requestFor("7"));
    expect(await labelsOf(grader.grade(requestFor("7")))).toEqual(["unchecked"]);
    expect((await setUp("command.cjs", source.replaceAll("\n", "\r\n"))).grader.version).toBe(grader.version);
    expect((await setUp("command.cjs", `${source};`)).grader.version).not.toBe(grader.version);
  });
});

it("closing ends a grader that will not leave, and what it started", async () => {
  const watch = await watchProcesses();
  const { grader } = await setUp("command.cjs", commandDoing(watch.lingerWithChild));
  await grader.grade(requestFor("bad"));
  await watch.untilLiving(2);
  await grader.close?.();
  await watch.untilLiving(0);
});
