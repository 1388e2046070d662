import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import type { Workspace } from "@casebook/workspace";

/** A file as the two branches had it, and as it was where they parted. Empty where it was not there. */
export interface ConflictedFile {
  readonly base: Buffer;
  readonly ours: Buffer;
  readonly theirs: Buffer;
}

/** An entry of `git ls-files`: mode, blob, stage and path. Stage 1 is the base, 2 is ours and 3 is theirs. */
const STAGED_ENTRY = /^\d+ (\w+) (\d)\t(.*)$/s;

/** Git has one of these while it is joining two lines of history. */
const UNFINISHED_WORK = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD"];

/**
 * The case files that conflict in the merge or rebase under way, each with a way to read its sides. Git
 * keeps those until the commit, so they are there even after someone took one side and added the file.
 */
export function findGitConflicts({ root, paths }: Workspace): Map<string, () => ConflictedFile> {
  const git = (...args: string[]) => {
    const { status, stdout } = spawnSync("git", args, { cwd: root, maxBuffer: Number.POSITIVE_INFINITY });
    return status === 0 ? stdout : Buffer.alloc(0);
  };
  const list = (option: string) => git("ls-files", "-z", option, "--", paths.cases).toString().split("\0");
  const resolved = list("--resolve-undo").filter(Boolean);
  const isUnfinished = () =>
    UNFINISHED_WORK.some((head) => git("rev-parse", "-q", "--verify", head).length > 0);
  const entries = [...list("--unmerged"), ...(resolved.length > 0 && isUnfinished() ? resolved : [])];

  const blobs = new Map<string, Record<string, string>>();
  for (const entry of entries) {
    const [, blob = "", stage = "", file] = STAGED_ENTRY.exec(entry) ?? [];
    if (file === undefined) continue;
    const path = resolve(root, file);
    blobs.set(path, { ...blobs.get(path), [stage]: blob });
  }
  const read = (blob: string | undefined) => (blob ? git("cat-file", "blob", blob) : Buffer.alloc(0));
  return new Map(
    [...blobs].map(([path, stages]) => {
      return [path, () => ({ base: read(stages[1]), ours: read(stages[2]), theirs: read(stages[3]) })];
    }),
  );
}
