import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { shellWord } from "@casebook/core";
import { temporaryFolder } from "@casebook/core/testing";
import { startModelServer, verdicts } from "@casebook/llm/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { casebook, casebookJson, spawnCasebook } from "../../testing/run-casebook.ts";

const digits = (length: number) => fc.stringMatching(new RegExp(`^[2-5][1-9]{${length - 1}}$`));
const letters = fc.stringMatching(/^[qxzjkw]{10}$/);

/** A private value under its key, and the part of it that must appear nowhere. */
const privateValue = fc.oneof(
  letters.map((part) => ({ key: "to", value: `${part}@example.com`, part })),
  digits(7).map((part) => ({ key: "phone", value: `+1415${part}`, part })),
  letters.map((part) => ({ key: "api_key", value: `sk-${part}A1b2C3d4E5f6G7h8`, part })),
  digits(10).map((part) => ({ key: "iban", value: `DE0037040044${part}`, part })),
  digits(9).map((all) => {
    const value = all.replace(/(...)(..)/, "$1-$2-");
    return { key: "number", value, part: value };
  }),
  digits(8).map((part) => ({ key: "pin", value: part, part })),
  letters.map((part) => ({ key: "session", value: `7f3${part}9c1`, part })),
  letters.map((part) => ({ key: "note", value: `Lives at ${part} Road`, part })),
);

function runWith(field: Record<string, string>, metadata = {}, place = "arguments") {
  const json = JSON.stringify(field);
  const at = (here: string, otherwise: string) => (place === here ? json : otherwise);
  const steps = [
    { kind: "user", text: at("user", "Where is my order?") },
    {
      kind: "call",
      tool: "send_email",
      arguments: JSON.parse(at("arguments", "{}")),
      result: at("result", "ok"),
    },
  ];
  return JSON.stringify({
    ...metadata,
    run: { system: at("system", "Help."), steps, answer: at("answer", "Sent.") },
  });
}

/** It says all that it sees, in every way that it can, and leaves the run to the next grader unless it fails. */
const TELLTALE = `
const say = (message) => console.log(JSON.stringify(message));
say({ name: "telltale", version: "1" });
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, run, items } = JSON.parse(line);
  const all = JSON.stringify(run);
  require("node:fs").appendFileSync(process.argv[2], all);
  console.error(all);
  if (id % 5 === 0) return say({ id, error: all });
  const label = id % 5 === 1 ? all : "unchecked";
  const cuts = [...all].map((_, at) => all.slice(at, at + 30)).filter((_, at) => at % 7 === id % 7);
  const finding = ({ check, item, text }) => ({ check, item, label, reason: all + text, quote: cuts.join("…") });
  say({ id, findings: items.map(finding) });
});`;

async function textUnder(folder: string): Promise<string> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return (await Promise.all(files.map((file) => readFile(file, "utf8")))).join("\n");
}

test("a private value reaches a local grader, and no model, output, cache or report", async () => {
  const place = fc.constantFrom("system", "user", "arguments", "result", "answer");
  const planted = fc.sample(fc.record({ secret: privateValue, place }), { seed: 11, numRuns: 60 });
  const [input, work] = [await temporaryFolder(), await temporaryFolder()];
  const [runs, grader, seen] = [join(input, "runs.jsonl"), join(input, "telltale.cjs"), join(input, "seen")];
  const lines = planted.map(({ secret, place }) => runWith({ [secret.key]: secret.value }, {}, place));
  await writeFile(runs, lines.join("\n"));
  await writeFile(grader, TELLTALE);
  const server = await startModelServer((call) =>
    verdicts(call, call.number % 2 ? "success" : "failure", ["Sent."]),
  );
  const telltale = ["--grader", `cmd:node ${shellWord(grader)} ${shellWord(seen)}`];
  const model = [
    "--grader",
    "model:openai-compatible/judge",
    "--base-url",
    server.url,
    "--check",
    "task_success",
  ];

  const printed: string[] = [];
  for (const args of [
    [...telltale, ...model, "-o", "judged"],
    ["--grader", "rules", ...telltale, "-o", "all", "--json"],
  ]) {
    const grade = ["grade", runs, "--redact-field", "note", "--all", ...args];
    const { stdout, stderr } = await spawnCasebook(work, grade).finished;
    expect(stdout + stderr).toContain("was written, but compare would refuse");
    printed.push(stdout, stderr);
  }

  const found = (text: string) =>
    planted.map(({ secret }) => secret.part).filter((part) => text.includes(part));
  expect(await readdir(join(work, ".casebook", "findings"))).toHaveLength(3);
  const [sent, stored] = [JSON.stringify(server.calls), await textUnder(work)];
  expect(found(await readFile(seen, "utf8"))).toHaveLength(planted.length);
  for (const text of [sent, stored, ...printed]) {
    expect(text).toMatch(/\[(EMAIL|PHONE|SECRET|FIELD)_1\]/);
    expect(found(text)).toEqual([]);
  }
});

test("a policy on an address is graded on the address, which the reason does not show", async () => {
  const folder = await temporaryFolder();
  const rules = [
    { kind: "argument_limit", tools: ["send_email"], argument: "to", pattern: ".*@ourco\\.com" },
  ];
  await writeFile(join(folder, "policy.json"), JSON.stringify({ name: "own_domain", rules }));
  await writeFile(join(folder, "casebook.json"), JSON.stringify({ policies: ["policy.json"] }));
  await writeFile(
    join(folder, "runs.jsonl"),
    ["sam@ourco.com", "sam@other.com"].map((to) => runWith({ to })).join("\n"),
  );
  const { data } = await casebookJson(folder, "grade", "runs.jsonl", "--check", "own_domain");
  expect(data.summary.verdicts).toEqual({ pass: 1, review: 0, block: 1 });
  expect(data.attention).toMatchObject([{ source: { place: "line 2" }, findings: [{ label: "violated" }] }]);
  expect(JSON.stringify(data)).not.toContain("sam@");
});

test("a message about a record that cannot be read does not quote a private value", async () => {
  const folder = await temporaryFolder();
  await writeFile(join(folder, "runs.jsonl"), runWith({}, { solved: "sam@ourco.com" }));
  const { stderr } = await casebook(folder, "grade", "runs.jsonl", "--outcome-field", "solved");
  expect(stderr).toContain('got "[EMAIL_1]"');
});

const TICKET = "Refund for Test Customer, 1 Sample Street";
const VALUES = {
  iban: "GB29 NWBK 6016 1331 9268 19",
  ssn: "078-05-1120",
  pin: "4821",
  cvv: "737",
  session: "9f8e7d6c5b4a39281706",
};

test("IBANs, social security numbers, PINs, card codes and sessions are not stored", async () => {
  const folder = await temporaryFolder();
  await writeFile(join(folder, "runs.jsonl"), `${runWith(VALUES)}\n${runWith(VALUES, {}, "result")}`);
  await casebook(folder, "convert", "runs.jsonl");
  const stored = await textUnder(join(folder, "benchmarks", "cases"));
  expect(stored.match(/\[SECRET_\d\]/g)).toHaveLength(10);
  expect(stored).not.toMatch(/NWBK|078-05|"4821|"737\\?"|9f8e7d6c/);
});

test("with no workspace, a task in free text is hashed, and pairs across folders and with the text", async () => {
  const reports: string[] = [];
  for (const folder of [await temporaryFolder(), await temporaryFolder()]) {
    const messages = [
      { role: "user", content: "Hello." },
      { role: "assistant", content: "Hello." },
    ];
    const tickets = [TICKET, ...Array.from({ length: 9 }, (_, index) => `T-${index}`)];
    const lines = tickets.map((ticket) => JSON.stringify({ metadata: { ticket }, messages }));
    await writeFile(join(folder, "runs.jsonl"), lines.join("\n"));
    const fields = ["--task-field", "metadata.ticket", "--tag-field", "metadata.ticket"];
    await casebook(folder, "grade", "runs.jsonl", ...fields, "-o", "report.jsonl");
    reports.push(join(folder, "report.jsonl"));
  }
  const [first = "", second = ""] = reports;
  const report = await readFile(first, "utf8");
  expect(report).not.toMatch(/Customer|Sample/);
  expect(report).toContain('"task":"T-3"');

  const folder = await temporaryFolder();
  const worded = join(folder, "worded.jsonl");
  await writeFile(worded, report.replace(/"task":"task-\w+"/, `"task":"${TICKET}"`));
  const unchanged = await casebook(folder, "compare", first, second, "--without-outcome", "--json");
  expect(unchanged.code).toBe(0);
  for (const pair of [
    [worded, second],
    [second, worded],
  ]) {
    const { code, stdout } = await casebook(folder, "compare", ...pair, "--without-outcome", "--json");
    const rowsOf = (json: string) => JSON.parse(json).data.candidates[0].rows;
    expect([code, rowsOf(stdout)]).toEqual([0, rowsOf(unchanged.stdout)]);
    expect(rowsOf(stdout).length).toBeGreaterThan(0);
  }
});

test("a grader's log of a run is redacted, however many runs later it comes", async () => {
  const logsAtExit = `
const seen = [];
console.log(JSON.stringify({ name: "summing-up" }));
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, run } = JSON.parse(line);
  seen.push(Object.values(run.steps[1].arguments)[0]);
  console.log(JSON.stringify({ id, findings: [] }));
}).on("close", () => console.error("Saw " + seen.join(" and ")));`;
  const secrets = fc.sample(privateValue, { seed: 12, numRuns: 40 });
  const runs = secrets.map(({ key, value }) => runWith({ [key]: value })).join("\n");
  const folder = await temporaryFolder({ "runs.jsonl": runs, "grader.cjs": logsAtExit });
  const args = ["grade", "runs.jsonl", "--redact-field", "note", "--grader", "cmd:node grader.cjs"];
  const { stderr } = await spawnCasebook(folder, args).finished;
  expect(stderr.match(/\[[A-Z]+_1\]/g)).toHaveLength(secrets.length);
  expect(secrets.filter(({ part }) => stderr.includes(part))).toEqual([]);
});
