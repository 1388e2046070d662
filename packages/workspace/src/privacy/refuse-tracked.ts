import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { addTo, CasebookError } from "@casebook/core";
import type { Workspace } from "../workspace.ts";
import { ignoreInAdvance } from "./ignore-in-advance.ts";

/** For `refuseTracked`, which follows it to the file that the shell redirected output to. */
export const STANDARD_OUTPUT = "/dev/stdout";

/**
 * In a private workspace, refuses to go on if git tracks, or would track, any of the files that are
 * about to hold run text. They need not exist yet. Before `git init`, they are ignored instead.
 */
export function refuseTracked(workspace: Workspace, paths: readonly string[]): void {
  if (!workspace.config.private) return;
  const byFolder = new Map<string, string[]>();
  for (const path of paths) {
    const { folder, file } = locate(resolve(path));
    addTo(byFolder, folder, file);
  }
  const problems = [...byFolder].flatMap(([folder, files]) => trackable(folder, files));
  if (problems.length > 0)
    throw new CasebookError("private_output", "This workspace is private, and git would track run text in:", {
      problems,
      next: `Choose a path that git ignores, such as one under ${workspace.paths.sheets}, or one outside the repository. Untrack a file with: git rm --cached FILE`,
    });
  const { folder, file } = locate(workspace.paths.config);
  const root = dirname(join(folder, file));
  if (isInRepository(root)) return;
  ignoreInAdvance(
    root,
    [...byFolder].flatMap(([above, files]) => files.map((name) => join(above, name))),
  );
}

/** The nearest real folder above a path, and the path from there, with links followed. */
function locate(path: string): { folder: string; file: string } {
  let existing = path;
  while (!existsSync(existing)) existing = dirname(existing);
  // Standard output can lead to a pipe, a terminal or a deleted file, none of which has a real path.
  const stats = statSync(existing);
  const real = stats.isDirectory() || (stats.isFile() && stats.nlink > 0) ? realpathSync(existing) : existing;
  const folder = existing === path ? dirname(real) : real;
  return { folder, file: relative(folder, join(real, relative(existing, path))) };
}

function trackable(folder: string, files: readonly string[]): string[] {
  const git = spawnSync("git", ["check-ignore", "--stdin", "-z"], {
    cwd: folder,
    input: files.map((file) => `./${file}`).join("\0"),
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    env: { ...process.env, LC_ALL: "C" },
  });
  // Git exits with 1 when it ignores none of them.
  if (git.status === 0 || git.status === 1) {
    const ignored = new Set(git.stdout.split("\0"));
    return files.filter((file) => !ignored.has(`./${file}`)).map((file) => join(folder, file));
  }
  if (!isInRepository(folder)) return [];
  const reason = git.stderr?.trim() || git.error?.message;
  throw new CasebookError("private_output", `Could not ask git what it ignores in ${folder}: ${reason}`);
}

function isInRepository(folder: string): boolean {
  return existsSync(join(folder, ".git")) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}
