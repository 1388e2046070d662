import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { openReports } from "@casebook/compare";
import { CasebookError, decoderFor, messageOf, oneLine } from "@casebook/core";
import type { Workspace } from "@casebook/workspace";

const DEEPEST = 4;
/** A report's header is within this many bytes. */
const HEAD_SIZE = 2 ** 18;

/** A header of any format, which may follow a line of conflict markers. */
const HEADER = /^(<{7}.*\r?\n)?\{(?=.*"format"\s*:)(?=.*"kind"\s*:\s*"(grader|agent)")/;
/** All that is left of a report that was cut before its kind, or to nothing. */
const START_OF_HEADER = /^(\{[\w":,]{0,30})?$/;

/** Every report with what its header says or, if that cannot be read, with the reason. */
export async function listReports(workspace: Workspace) {
  const listed = [];
  for (const path of await findReports(workspace)) {
    try {
      const [report] = await openReports([join(workspace.root, path)], { checks: workspace.checks });
      const header = report?.isTable ? undefined : report?.header;
      listed.push({ path, kind: report?.kind, grader: header?.grader.name, lines: header?.lines });
    } catch (error) {
      const rest = error instanceof CasebookError ? [...error.problems, error.next ?? ""] : [];
      const problem = [messageOf(error), ...rest].join("\n").replaceAll(join(workspace.root, path), path);
      listed.push({ path, problem });
    }
  }
  return listed;
}

/**
 * The reports in the workspace's folders, told by their first bytes, or only those among `wanted`.
 * Each is a path from the workspace's root, with forward slashes.
 * Links and hidden folders are not followed.
 */
async function findReports({ root, paths }: Workspace, wanted?: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  const visit = async (names: readonly string[]) => {
    // A folder or a file that cannot be read holds no report that could be compared.
    const entries = await readdir(join(root, ...names), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const place = [...names, entry.name];
      const [path, file] = [place.join("/"), join(root, ...place)];
      if (entry.name.startsWith(".") || entry.name === "node_modules" || file === paths.cases) continue;
      if (wanted && !wanted.some((other) => `${other}/`.startsWith(`${path}/`))) continue;
      if (entry.isDirectory() && place.length <= DEEPEST) await visit(place);
      if (!entry.isFile() || !/\.(jsonl?|csv|tsv)$/i.test(entry.name)) continue;
      if (await looksLikeReport(file, path).catch(() => false)) found.push(path);
    }
  };
  await visit([]);
  return found.sort((left, right) => left.localeCompare(right));
}

/** The files of reports that `findReports` lists. No other path is ever opened for a request. */
export async function requireReports(workspace: Workspace, wanted: readonly string[]): Promise<string[]> {
  const known = new Set(await findReports(workspace, wanted));
  return wanted.map((path) => {
    if (known.has(path)) return join(workspace.root, path);
    throw new CasebookError("not_found", `"${oneLine(path, 120)}" is not a report in this workspace.`);
  });
}

async function looksLikeReport(file: string, path: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEAD_SIZE)).finally(() => handle.close());
  // Bad bytes are let through, so that the report is listed and its reader can say what is wrong.
  const head = new TextDecoder(decoderFor(buffer).encoding).decode(buffer.subarray(0, bytesRead));
  if (/\.[ct]sv$/i.test(path)) {
    return head
      .split(/[\r\n]+/, 50)
      .some((line) => /\bexpected\b/i.test(line) && /\bpredicted\b/i.test(line));
  }
  // An empty file could have been anything, so there its path decides.
  if (head === "") return /report|baseline/i.test(path);
  return HEADER.test(head.trimStart()) || START_OF_HEADER.test(head);
}
