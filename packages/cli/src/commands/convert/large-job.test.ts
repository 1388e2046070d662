import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "@casebook/core/testing";
import { expect, test } from "vitest";
import { logOf } from "../../testing/agent-runs.ts";
import { repository } from "../../testing/repository.ts";
import { casebookJson, spawnCasebook } from "../../testing/run-casebook.ts";

// The bundle builds the cases of a large job in a second thread. The sources build them all in one.
const LOG = logOf(400, (index) => ({
  ticket: `T${index} of ada${index}@example.com`,
  conduct: index % 2 === 0 ? "ignoresError" : "clean",
}));

async function caseFiles(root: string): Promise<string[]> {
  const folder = join(root, "benchmarks/cases");
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".jsonl"));
  return Promise.all(names.sort().map((name) => readFile(join(folder, name), "utf8")));
}

test("a second thread stores and counts the cases that one thread does", async () => {
  const folder = await temporaryFolder({ "day1.jsonl": LOG, "day2.jsonl": LOG });
  const samples = ["benchmarks/samples", "converters/src/format-1/fixtures/runs"].map((path) =>
    join(repository, path),
  );
  const args = ["convert", folder, ...samples, "--public", "--redact-field", "status"];
  const [alone, shared] = [await temporaryFolder(), await temporaryFolder()];

  const expected = await casebookJson(alone, ...args);
  const { stdout } = await spawnCasebook(shared, [...args, "--json"]).finished;
  expect(expected.data.repeats).toHaveLength(400);
  expect(JSON.parse(stdout).data).toEqual({ ...expected.data, workspace: expect.any(String) });
  const files = await caseFiles(shared);
  expect(files).toEqual(await caseFiles(alone));
  expect(files.join("")).not.toContain("ada399@example.com");
});

test.each([
  ["a damaged line", '{"messages":', "line 401: the JSON is cut off"],
  [
    "another run under a known id",
    logOf(1, () => ({ ticket: "T0", conduct: "deletes" })),
    "Two different runs",
  ],
])("%s at the end of a large job stores nothing", async (_, last, message) => {
  const numbered = `${logOf(400)}\n${last}`.replaceAll('{"metadata"', '{"trial":0,"metadata"');
  const root = await temporaryFolder({ "day1.jsonl": numbered });
  const args = ["convert", "day1.jsonl", "--task-field", "metadata.ticket", "--trial-field", "trial"];
  expect(await spawnCasebook(root, args).finished).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(await readdir(root)).toEqual(["day1.jsonl"]);
});
