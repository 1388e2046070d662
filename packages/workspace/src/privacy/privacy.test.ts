import { execFileSync } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { temporaryFolder } from "@casebook/core/testing";
import { expect, test, vi } from "vitest";
import { temporaryWorkspace } from "../testing/index.ts";
import { loadIdKey } from "./id-key.ts";
import { refuseTracked } from "./refuse-tracked.ts";
import { refuseTrackedCases } from "./refuse-tracked-cases.ts";

async function privateRepository() {
  const workspace = await temporaryWorkspace([], { private: true });
  execFileSync("git", ["init", "-q"], { cwd: workspace.root });
  return workspace;
}

test("run text may go where git ignores it, or outside any repository", async () => {
  const workspace = await privateRepository();
  const paths = [join(workspace.paths.sheets, "new", "a.csv"), join(await temporaryFolder(), "a.csv")];
  expect(() => refuseTracked(workspace, paths)).not.toThrow();
});

test("run text written before git init is not added by the first git add", async () => {
  const workspace = await temporaryWorkspace([], { private: true });
  const git = (...words: string[]) => execFileSync("git", words, { cwd: workspace.root, encoding: "utf8" });
  for (const names of [["round [1].csv"], ["a-transcripts/1.txt", "a-transcripts/2.txt"]]) {
    const paths = names.map((name) => join(workspace.root, name));
    refuseTracked(workspace, paths);
    for (const path of paths)
      await mkdir(dirname(path), { recursive: true }).then(() => writeFile(path, "text"));
  }
  git("init", "-q");
  git("add", ".");
  expect(git("ls-files").trim().split("\n")).toEqual([
    ".gitattributes",
    ".gitignore",
    "adjudication/log.jsonl",
    "casebook.json",
  ]);
});

test("a megabyte of paths can be checked at once", async () => {
  const workspace = await privateRepository();
  const paths = Array.from({ length: 6000 }, (_, index) =>
    join(workspace.paths.sheets, `${index}`.padEnd(200, "x")),
  );
  expect(() => refuseTracked(workspace, paths)).not.toThrow();
});

test("tracked case files are refused even when their names take over a megabyte", async () => {
  const workspace = await privateRepository();
  const git = (input: string, ...words: string[]) =>
    execFileSync("git", words, { cwd: workspace.root, encoding: "utf8", input });
  const emptyFile = git("", "hash-object", "-w", "--stdin").trim();
  const entries = Array.from({ length: 6000 }, (_, index) => {
    return `100644 ${emptyFile}\tbenchmarks/cases/${`${index}`.padEnd(200, "x")}/00.jsonl\n`;
  });
  git(entries.join(""), "update-index", "--index-info");
  expect(() => refuseTrackedCases(workspace)).toThrow("Git already tracks 6,000 case files");
});

test("a path that git would track is refused, also through a link or when it was force-added", async () => {
  const workspace = await privateRepository();
  const link = join(await temporaryFolder(), "link");
  await symlink(workspace.root, link);
  const added = join(workspace.paths.cases, "added.jsonl");
  await writeFile(added, "");
  execFileSync("git", ["add", "--force", added], { cwd: workspace.root });
  for (const path of [join(workspace.root, "new", "a.csv"), join(link, "a.csv"), added]) {
    expect(() => refuseTracked(workspace, [path])).toThrow("git would track");
  }
});

test("a public workspace has no key, and commands that start together share the generated one", async () => {
  vi.stubEnv("CASEBOOK_ID_KEY", "");
  expect(await loadIdKey(await temporaryWorkspace())).toBeUndefined();
  const workspace = await privateRepository();
  const keys = await Promise.all(Array.from({ length: 8 }, () => loadIdKey(workspace)));
  expect(new Set(keys.map((key) => key?.conceal("task", "a"))).size).toBe(1);
  expect(keys[0]?.warning).toBeUndefined();
  expect((await loadIdKey(await privateRepository()))?.fingerprint).not.toBe(keys[0]?.fingerprint);
});

test.each(["secret", "a".repeat(64), "0123456789".repeat(4)])("the key %s gets a warning", async (key) => {
  vi.stubEnv("CASEBOOK_ID_KEY", key);
  expect((await loadIdKey(await privateRepository()))?.warning).toContain("short or repetitive");
});
