import { spawnSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { conversionSchema } from "@casebook/converters";
import { temporaryFolder } from "@casebook/core/testing";
import { describe, expect, test } from "vitest";
import { bundledCli, casebook, casebookJson, spawnCasebook } from "../../testing/run-casebook.ts";

function tauFile(count: number, answer = "Shipped."): string {
  const traj = (task: number) => [
    { role: "user", content: `Where is parcel ${task}?` },
    { role: "assistant", content: answer },
  ];
  return JSON.stringify(
    Array.from({ length: count }, (_, task) => ({
      task_id: task,
      trial: 0,
      reward: task % 2,
      info: {},
      traj: traj(task),
    })),
  );
}

async function caseFiles(folder: string): Promise<Map<string, string>> {
  const cases = join(folder, "benchmarks/cases/tau-bench");
  const names = (await readdir(cases)).filter((name) => name.endsWith(".jsonl"));
  return new Map(
    await Promise.all(names.map(async (name) => [name, await readFile(join(cases, name), "utf8")] as const)),
  );
}

test("prints what it made, and what to do next", async () => {
  const folder = await temporaryFolder({ "runs/heron-retail.json": tauFile(3), "runs/notes.md": "" });
  const { code, stdout } = await casebook(folder, "convert", "runs", "--dir", "my work");
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Converted 3 runs \(3 new\)\.\n/);
  expect(stdout).toMatch(/^tau-bench +3 .* heron$/m);
  expect(stdout).toMatch(/^task_success +0 +1 success, 2 failure$/m);
  expect(stdout).toContain("Ignored 1 file with no runs: runs/notes.md.");
  expect(stdout).toContain("Next: casebook cases --dir 'my work'");
});

test("bad input exits 2 with its file and place, and --skip-bad converts the rest", async () => {
  const folder = await temporaryFolder({ "runs/a.json": tauFile(2), "runs/b.json": '[\n{"task_id": 1, "tr' });
  const problem = "runs/b.json: line 2: the JSON is cut off";
  expect(await casebook(folder, "convert", "runs")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(problem),
  });
  expect(await readdir(folder)).toEqual(["runs"]);
  expect(await casebook(folder, "convert", "runs", "--skip-bad")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(problem),
  });
});

test("every option reaches the cases", async () => {
  const messages = [
    { role: "user", content: 'ana@example.com {"pin": "4821"}' },
    { role: "assistant", content: "Hi." },
  ];
  const folder = await temporaryFolder({
    "log.jsonl": JSON.stringify({ t: "T-1", f: "acme", a: "v2", n: 3, ok: true, messages }),
  });
  const options =
    "--format openai-chat --origin desk --task-field t --family-field f --agent-field a --trial-field n --outcome-field ok --keep-contacts --redact-field pin --public";
  const { data } = await casebookJson(folder, "convert", "log.jsonl", ...options.split(" "));
  expect(conversionSchema.parse(data)).toMatchObject({ private: false, redacted: { emails: 0, fields: 1 } });
  const { stdout } = await casebook(folder, "export", "cases", "--heldout");
  expect(JSON.parse(stdout)).toMatchObject({
    origin: "desk",
    task: "T-1",
    family: "desk/acme",
    agent: "v2",
    trial: 3,
    labels: [{ label: "success" }],
    run: { steps: [{ text: 'ana@example.com {"pin": "[FIELD_1]"}' }] },
  });
});

test("two conversions at once lose nothing", async () => {
  const folder = await temporaryFolder({ "a.json": tauFile(200), "b.json": tauFile(200) });
  await Promise.all(["a.json", "b.json"].map((file) => spawnCasebook(folder, ["convert", file]).finished));
  expect([...(await caseFiles(folder)).values()].join("").trim().split("\n")).toHaveLength(400);
});

test("a kill leaves each case file old or new, and running it again finishes the job", async () => {
  const [folder, expected] = await Promise.all([
    temporaryFolder({ "a.json": tauFile(300) }),
    temporaryFolder({ "a.json": tauFile(300, "Lost.") }),
  ]);
  await casebook(folder, "convert", "a.json");
  await casebook(expected, "convert", "a.json");
  const [before, after] = [await caseFiles(folder), await caseFiles(expected)];
  await writeFile(join(folder, "a.json"), tauFile(300, "Lost."));

  const { child, finished } = spawnCasebook(folder, ["convert", "a.json", "--replace"]);
  const isWriting = async () =>
    (await readdir(join(folder, "benchmarks/cases/tau-bench"))).length > before.size;
  while (child.exitCode === null && !(await isWriting())) await setTimeout(2);
  child.kill("SIGKILL");
  await finished;

  const left = await caseFiles(folder);
  for (const [name, text] of before) expect([text, after.get(name)]).toContain(left.get(name));
  await casebook(folder, "convert", "a.json", "--replace");
  expect(await caseFiles(folder)).toEqual(after);
});

describe.skipIf(process.platform === "win32")("a write that fails exits 2", () => {
  const longRuns = tauFile(20, "Long. ".repeat(5000));

  function expectFailure(folder: string, ...words: string[]): void {
    const limited = ["-c", 'ulimit -f 16; trap "" XFSZ; exec "$@"', "sh", process.execPath, bundledCli()];
    const { status, stderr } = spawnSync("sh", [...limited, "convert", "a.json", ...words], {
      cwd: folder,
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining("the file would pass the size limit")]);
  }

  test("and changes no case file", async () => {
    const folder = await temporaryFolder({ "a.json": tauFile(20) });
    await casebook(folder, "convert", "a.json");
    const before = await caseFiles(folder);
    await writeFile(join(folder, "a.json"), longRuns);
    expectFailure(folder, "--replace");
    expect(await caseFiles(folder)).toEqual(before);
  });

  test.each([".", "new"])("and leaves no new workspace in %s", async (dir) => {
    const folder = await temporaryFolder({ "a.json": longRuns, ".gitignore": "dist" });
    expectFailure(folder, "--dir", dir);
    expect((await readdir(folder)).sort()).toEqual([".gitignore", "a.json"]);
    expect(await readFile(join(folder, ".gitignore"), "utf8")).toBe("dist");
  });
});

test("an oversized record is refused within a small heap", async () => {
  const folder = await temporaryFolder({ "a.json": Buffer.alloc(2 ** 28 + 16, "x").fill('{"a":"', 0, 6) });
  const { code, stderr } = await spawnCasebook(folder, ["convert", "a.json"], {
    NODE_OPTIONS: "--max-old-space-size=128",
  }).finished;
  expect([code, stderr]).toEqual([2, expect.stringContaining("line 1 is larger than the limit of 256 MB")]);
});

const chatLog = (request: string) =>
  JSON.stringify({
    messages: [
      { role: "user", content: request },
      { role: "assistant", content: "Done." },
    ],
  });

test("names the cases that a second conversion with other options leaves behind", async () => {
  const folder = await temporaryFolder({
    "a/log.json": chatLog("Refund 7."),
    "b/log.json": chatLog("Refund 8."),
  });
  const twinsOf = async (...args: string[]) => (await casebookJson(folder, "convert", ...args)).data.twins;
  expect([await twinsOf("a"), await twinsOf("a")]).toEqual([[], []]);
  const { records } = (await casebookJson(folder, "export", "cases", "--heldout")).data;
  expect(await twinsOf("b", "--agent", "v2")).toEqual([]);
  expect(await twinsOf("a", "--origin", "shop")).toEqual([records[0].id]);
  expect((await casebook(folder, "convert", "a", "--origin", "shop")).stdout).toContain(
    "counted twice: 1 run",
  );
});

test("a report given for runs, and runs given for a report, are each called what they are", async () => {
  const indented = JSON.stringify(JSON.parse(chatLog("Refund 7.")), null, 2);
  const folder = await temporaryFolder({ "v1.jsonl": chatLog("Refund 7."), "v1.json": indented });
  await casebook(folder, "grade", "v1.jsonl", "-o", "report.jsonl");
  expect((await casebook(folder, "convert", "report.jsonl")).stderr).toContain(
    "report.jsonl: it is a report",
  );
  for (const runs of ["v1.jsonl", "v1.json"]) {
    const { error } = await casebookJson(folder, "compare", runs, "report.jsonl");
    expect(error).toMatchObject({ code: "not_a_report", next: expect.stringContaining(`grade ${runs} -o`) });
  }
});
