import { readFile } from "node:fs/promises";
import { makeCase, temporaryFolder } from "@casebook/core/testing";
import { temporaryWorkspace } from "@casebook/workspace/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { draft } from "../../testing/draft.ts";
import { readReport } from "../../testing/read-report.ts";
import { casebook, casebookJson } from "../../testing/run-casebook.ts";

// Each validator runs once, and no schema may lean on one that was compiled before it.
const ajv = new Ajv2020({
  strict: false,
  addUsedSchema: false,
  inlineRefs: false,
  code: { optimize: false },
});

async function violations(name: string, value: unknown) {
  const { stdout } = await casebook(await temporaryFolder(), "schema", ...name.split(" "));
  const validate = ajv.compile(JSON.parse(stdout));
  return validate(value) ? [] : validate.errors;
}

const subject = makeCase("a", {
  labels: [draft("recovery", "none", "call-1"), draft("task_success", "success")],
});

test("every listed schema compiles, and refuses a number", async () => {
  const { data } = await casebookJson(await temporaryFolder(), "schema");
  expect(data.commands).toEqual(expect.arrayContaining(["compare", "annotate-settle", "export-cases"]));
  for (const name of [...data.files, ...data.commands])
    expect(await violations(name, 7), name).not.toEqual([]);
});

test("what commands print and store is what their schemas say", async () => {
  const { root, paths } = await temporaryWorkspace([subject]);
  const commands: [string, ...string[]][] = [
    ["init"],
    ["validate"],
    ["cases"],
    ["show", subject.id],
    ["sample", "1", "--name", "one"],
    ["export cases"],
    ["export labels"],
    ["bench", "-o", "grader.jsonl"],
    ["grade", "-o", "agent.jsonl"],
    ["rescore", "grader.jsonl"],
    ["compare", "grader.jsonl", "grader.jsonl"],
    [
      "annotate settle",
      subject.id,
      "--check",
      "task_success",
      "--label",
      "failure",
      "--ruling",
      "owner",
      "--reason",
      "No.",
    ],
    ["annotate merge", "--write"],
    ["annotate status"],
    ["annotate log"],
    ["annotate verify"],
    ["export dataset", "-o", "dataset"],
  ];
  for (const [name, ...args] of commands) {
    const output = JSON.parse((await casebook(root, ...name.split(" "), ...args, "--json")).stdout);
    expect([output.ok, await violations(name, output)], name).toEqual([true, []]);
  }
  expect(
    await violations("show", JSON.parse((await casebook(root, "show", "nothing", "--json")).stdout)),
  ).toEqual([]);

  expect(await violations("case", JSON.parse((await casebook(root, "export", "cases")).stdout))).toEqual([]);
  expect(await violations("log-entry", JSON.parse(await readFile(paths.log, "utf8")))).toEqual([]);
  for (const file of ["grader.jsonl", "agent.jsonl"]) {
    const { header, lines } = await readReport(root, file);
    for (const line of [header, ...lines]) expect(await violations("report", line)).toEqual([]);
  }
});

test("the configuration's schema lets every key be left out, and refuses an unknown one", async () => {
  expect(await violations("config", {})).toEqual([]);
  expect(await violations("config", { privat: true })).toMatchObject([{ keyword: "additionalProperties" }]);
});
