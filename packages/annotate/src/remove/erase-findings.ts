import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { unlessMissing } from "@casebook/core";
import { readLineBatches, type Workspace, writeAtomically } from "@casebook/workspace";

/** Every line that is kept beside a report starts with its case's id, be it findings or a copy of the run. */
const LEADING_ID = /^\{(?:"format":1,)?"id":"([^"]+)"/;

const BYTES_WITH_ID = 96;

/** The files of findings that mention the given cases, each with the ids that it mentions. */
export async function locateFindings(
  { paths }: Workspace,
  ids: ReadonlySet<string>,
): Promise<Map<string, Set<string>>> {
  const found = new Map<string, Set<string>>();
  for (const name of await unlessMissing(readdir(paths.findings), [])) {
    const file = join(paths.findings, name);
    for await (const batch of readLineBatches(file)) {
      for (const id of batch.map(({ bytes }) => idOf(bytes))) {
        if (ids.has(id)) found.set(file, (found.get(file) ?? new Set<string>()).add(id));
      }
    }
  }
  return found;
}

/** Takes the cases' lines out of a file of findings, which may be larger than memory. */
export async function eraseFindings(file: string, ids: ReadonlySet<string>): Promise<void> {
  async function* rest() {
    for await (const batch of readLineBatches(file)) {
      for (const { bytes } of batch) if (!ids.has(idOf(bytes))) yield `${bytes}\n`;
    }
  }
  await writeAtomically(file, rest());
}

function idOf(line: Buffer): string {
  return LEADING_ID.exec(line.toString("latin1", 0, BYTES_WITH_ID))?.[1] ?? "";
}
