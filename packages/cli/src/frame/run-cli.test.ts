import { temporaryFolder } from "@casebook/core/testing";
import { expect, test } from "vitest";
import { usages } from "../commands/index.ts";
import { casebook, casebookJson } from "../testing/run-casebook.ts";

test.each(usages.map(({ name }) => name))("%s --help shows an example of that command", async (name) => {
  const { code, stdout } = await casebook(await temporaryFolder(), ...name.split(" "), "--help");
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples?:\\n  .*casebook ${name}`));
});

test("--help lists every command on one screen, with the main job first", async () => {
  const { stdout } = await casebook(await temporaryFolder(), "--help");
  const lines = stdout.trimEnd().split("\n");
  const listed = lines.flatMap((line) => /^ {2}(\S+)/.exec(line)?.[1] ?? []);
  expect(listed.slice(0, 6)).toEqual(["demo", "convert", "annotate", "bench", "grade", "compare"]);
  expect(new Set(listed)).toEqual(new Set(usages.map(({ name }) => name.split(" ")[0])));
  expect(lines.length).toBeLessThanOrEqual(40);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test.each([
  [["covert"], null, "Did you mean convert?"],
  [["settle"], null, "Did you mean annotate settle?"],
  [["gate"], null, "Did you mean compare?"],
  [["show"], "show", "missing required argument"],
  [["cases", "--orgin", "a"], "cases", "Did you mean --origin?"],
  [["sample", "many", "--name", "a"], "sample", 'count: expected number; got "many"'],
  [["export"], null, "Name a command"],
])("%j is a usage error, in words and in JSON", async (args, command, hint) => {
  const folder = await temporaryFolder();
  expect(await casebook(folder, ...args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(hint),
  });
  expect(await casebookJson(folder, ...args)).toMatchObject({
    code: 2,
    format: 1,
    command,
    ok: false,
    error: { code: "usage", message: expect.stringContaining(hint) },
  });
});

test("a failure of the file system names the file and has no stack trace", async () => {
  const folder = await temporaryFolder({ taken: "a file" });
  const { code, stderr } = await casebook(folder, "init", "--dir", "taken");
  expect(code).toBe(2);
  expect(stderr).toMatch(
    /^Error: Cannot use \S+taken\S*: a part of the path is a file, not a folder\.\nCheck the path\.\n$/,
  );
});

test("a command that needs a workspace says how to get one", async () => {
  const { code, stderr } = await casebook(await temporaryFolder(), "validate");
  expect([code, stderr]).toEqual([2, expect.stringContaining("casebook convert PATH")]);
});
