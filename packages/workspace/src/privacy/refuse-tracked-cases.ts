import { spawnSync } from "node:child_process";
import { CasebookError, plural } from "@casebook/core";
import type { Workspace } from "../workspace.ts";

/** Refuses to call a workspace private while git tracks its cases, which no ignore rule would undo. */
export function refuseTrackedCases(workspace: Workspace): void {
  const git = spawnSync("git", ["ls-files", "-z", "--", workspace.paths.cases], {
    cwd: workspace.root,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const tracked = git.status === 0 ? git.stdout.split("\0").length - 1 : 0;
  if (tracked === 0) return;
  throw new CasebookError("private_output", `Git already tracks ${plural(tracked, "case file")} here.`, {
    next: "Untrack them first (git's history keeps what was committed): git rm -r --cached benchmarks/cases",
  });
}
