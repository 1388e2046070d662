import { execFileSync } from "node:child_process";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readUpstreamPins } from "@casebook/converters";
import { temporaryFolder } from "@casebook/core/testing";
import { locateWorkspace } from "@casebook/workspace";
import { expect, test } from "vitest";
import { casebook, casebookJson } from "../../testing/run-casebook.ts";

const RUN = { task_id: 1, trial: 0, reward: 1, info: {}, traj: [{ role: "assistant", content: "Done." }] };

function git(cwd: string, ...words: string[]): string {
  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  return execFileSync("git", [...identity, ...words], { cwd, encoding: "utf8" }).trim();
}

/** A repository whose runs were spoiled after the pinned commit, and a folder that pins it. */
async function pinned(pin: object = {}, files: Record<string, string> = {}) {
  const repository = await temporaryFolder({
    ...files,
    LICENSE: "MIT",
    "src/agent.py": "",
    "runs/heron.json": JSON.stringify([RUN]),
  });
  git(repository, "init", "--quiet");
  git(repository, "add", ".");
  git(repository, "commit", "--quiet", "-m", "Add runs");
  const commit = git(repository, "rev-parse", "HEAD");
  await writeFile(join(repository, "runs/heron.json"), "spoiled");
  git(repository, "commit", "--quiet", "-am", "Spoil them");
  const pins = { shop: { repository, commit, folders: ["runs"], ...pin } };
  return {
    repository,
    commit,
    folder: await temporaryFolder({ "benchmarks/upstream.json": JSON.stringify(pins) }),
  };
}

test("gets the pinned folders at the pinned commit, unseen by git, and prints a command that converts them", async () => {
  const { folder, commit } = await pinned();
  git(folder, "init", "--quiet");
  const { stdout } = await casebook(folder, "fetch", "shop");
  expect(await readdir(join(folder, `.casebook/upstream/shop-${commit.slice(0, 12)}`))).toEqual([
    "LICENSE",
    "runs",
  ]);
  expect(git(folder, "status", "--short")).toBe("?? benchmarks/");
  const words = /^Next: casebook (.*)$/m.exec(stdout)?.[1]?.split(" ") ?? [];
  expect((await casebook(folder, ...words)).stdout).toContain("Converted 1 run");
});

test("--from stands in for the pinned repository, which a second fetch does not need either", async () => {
  const { folder, repository } = await pinned({ repository: "file:///no/such/repository" });
  expect(await casebookJson(folder, "fetch", "shop", "--from", repository)).toMatchObject({
    data: { downloaded: true },
  });
  await rm(repository, { recursive: true });
  expect(await casebookJson(folder, "fetch", "shop")).toMatchObject({ code: 0, data: { downloaded: false } });
});

test("the shipped pins work anywhere, and a repository without the commit changes nothing", async () => {
  const { repository } = await pinned();
  const folder = await temporaryFolder();
  const { code, stderr } = await casebook(folder, "fetch", "tau-bench", "--from", repository);
  const shipped = (await readUpstreamPins(await locateWorkspace(folder))).get("tau-bench");
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining(`could not get commit ${shipped?.commit} from`),
  ]);
  expect(await readdir(folder)).toEqual([]);
});

test("an unknown origin gets the pinned ones", async () => {
  const { stderr } = await casebook(await temporaryFolder(), "fetch", "agent-dojo");
  expect(stderr).toContain("did you mean agentdojo?");
});

test("says that a pin is a fork, and renames what Windows cannot hold without losing a file", async () => {
  const names = ["a:b.json", "a_b.json", "A_b.json", "aux.json", "dot./c?.json"];
  const files = Object.fromEntries(names.map((name) => [`runs/${name}`, name]));
  const { folder, commit } = await pinned({ forkOf: "https://example.com/shop" }, files);
  const { stdout } = await casebook(folder, "fetch", "shop");
  expect(stdout).toContain("is a fork of https://example.com/shop");
  expect(stdout).toContain("Renamed 4 files");
  const runs = join(folder, `.casebook/upstream/shop-${commit.slice(0, 12)}/runs`);
  expect((await readdir(runs, { recursive: true })).sort()).toEqual([
    "A_b.json",
    "a_b_2.json",
    "a_b_3.json",
    "aux_.json",
    "dot_",
    "dot_/c_.json",
    "heron.json",
  ]);
});

test("a data set's card credits the repository that the runs were fetched from", async () => {
  const { folder, commit, repository } = await pinned({ licence: "MIT" });
  await casebook(folder, "fetch", "shop");
  // The same run is stored first from a copy, whose source is not known.
  await writeFile(join(folder, "heron.json"), JSON.stringify([RUN]));
  await casebook(folder, "convert", "heron.json", "--origin", "mine");
  await casebook(
    folder,
    "convert",
    `.casebook/upstream/shop-${commit.slice(0, 12)}/runs`,
    "--origin",
    "mine",
  );
  await casebook(folder, "export", "dataset", "-o", "out", "--heldout");
  expect(await readFile(join(folder, "out/README.md"), "utf8")).toContain(
    `| mine | 1 | ${repository} at ${commit.slice(0, 12)} | MIT |`,
  );
});
