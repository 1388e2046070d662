import { foldId } from "@casebook/core";
import { type FileReplacement, listSets, readText, setFile, type Workspace } from "@casebook/workspace";
import { linesWithEndings } from "./lines-with-endings.ts";

/** Stages the removal of some cases' lines from every set, and counts them. */
export async function eraseFromSets(workspace: Workspace, files: FileReplacement, ids: ReadonlySet<string>) {
  let erased = 0;
  for (const path of (await listSets(workspace)).map((name) => setFile(workspace, name))) {
    files.watch(path);
    const lines = linesWithEndings(await readText(path));
    const kept = lines.filter((line) => !ids.has(foldId(line.replace(/#.*/, ""))));
    if (kept.length < lines.length) await files.stage(path, kept.join(""));
    erased += lines.length - kept.length;
  }
  return erased;
}
