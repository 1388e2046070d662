import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { isInside } from "../files/is-inside.ts";
import { pathsOf } from "../workspace.ts";

const SPECIAL_IN_GITIGNORE = /[\\*?[ ]/g;

/**
 * A workspace that is in no repository yet is still meant for one. So those of the files that are inside
 * it join its `.gitignore`, or the first `git add` would take them. All paths must be real ones.
 */
export function ignoreInAdvance(root: string, files: readonly string[]): void {
  const { cases, notes, sheets, local } = pathsOf(root);
  const exposed = files.filter(
    (file) => isInside(root, file) && ![cases, notes, sheets, local].some((folder) => isInside(folder, file)),
  );
  // Several files at once are a sheet's transcripts, which have a folder to themselves.
  const paths = new Set(exposed.length > 1 ? exposed.map((file) => dirname(file)) : exposed);
  const ignoreFile = join(root, ".gitignore");
  for (const path of paths) {
    const fromRoot = relative(root, path).replaceAll(sep, "/");
    const rule = `/${fromRoot.replace(SPECIAL_IN_GITIGNORE, "\\$&")}`;
    const text = existsSync(ignoreFile) ? readFileSync(ignoreFile, "utf8") : "";
    if (text.split(/\r?\n/).includes(rule)) continue;
    const separator = text === "" || text.endsWith("\n") ? "" : "\n";
    appendFileSync(ignoreFile, `${separator}${rule}\n`);
  }
}
