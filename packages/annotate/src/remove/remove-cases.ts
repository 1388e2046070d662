import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { CasebookError, caseIdSchema, foldId, hashRun } from "@casebook/core";
import {
  eraseAttachments,
  hasAttachmentsNoted,
  readCasesById,
  readChildren,
  replaceFiles,
  shardsOf,
  stageShards,
  type Workspace,
  withLock,
} from "@casebook/workspace";
import { z } from "zod";
import { type Annotations, readAnnotations } from "../items/annotations.ts";
import { unknownCase } from "../items/locate-item.ts";
import { suggestCases } from "../items/suggest-cases.ts";
import { notesFile } from "../notes/notes.ts";
import { warningsSchema } from "../storage/fields.ts";
import { eraseFindings, locateFindings } from "./erase-findings.ts";
import { eraseFromSets } from "./erase-from-sets.ts";
import { eraseFromSheets } from "./erase-from-sheets.ts";
import { eraseNotes } from "./erase-notes.ts";

export const removalSchema = z.object({
  cases: z.array(
    z.object({ id: z.string(), source: z.string().nullable().describe("Null if it was not here.") }),
  ),
  erased: z.object({
    notes: z.int(),
    transcripts: z.int(),
    sheetRows: z.int(),
    setLines: z.int(),
    caches: z.int(),
    attachments: z.int().describe("The stored files that no other case has."),
    findings: z.int().describe("The reports whose kept reasons and quotes told of the cases."),
  }),
  warnings: warningsSchema,
});
type Removal = z.infer<typeof removalSchema>;

/**
 * Erases cases, those planted from them, and all of their text that the workspace holds. The log is left alone. A case that
 * is gone but has labels, notes or findings here can be named too, so each clone can erase its own copies.
 */
export function removeCases(workspace: Workspace, typed: readonly string[]): Promise<Removal> {
  const ids = new Set(typed.map(foldId));
  return withLock(workspace, async () => {
    const parents = new Set<string | undefined>();
    for await (const { id, parent } of readChildren(workspace, new Set(ids))) {
      ids.add(id);
      parents.add(parent);
    }
    const annotations = await readAnnotations(workspace, ids);
    const sources = new Map<string, string>();
    const runHashes = new Set([...ids].flatMap((id) => readHashes(annotations, id)));
    for await (const { id, source, run } of readCasesById(workspace, ids)) {
      sources.set(id, source.file);
      runHashes.add(hashRun(run));
    }
    const hasNotes = (id: string) =>
      caseIdSchema.safeParse(id).success && existsSync(notesFile(workspace, id));
    const findings = await locateFindings(workspace, ids);
    const graded = new Set([...findings.values()].flatMap((mentioned) => [...mentioned]));
    const isKnown = (id: string) =>
      sources.has(id) ||
      annotations.cases.has(id) ||
      hasNotes(id) ||
      hasAttachmentsNoted(workspace, id) ||
      graded.has(id) ||
      parents.has(id);
    await refuseUnknown(
      workspace,
      [...ids].filter((id) => !isKnown(id)),
    );

    return replaceFiles(async (files) => {
      const notes = await eraseNotes(workspace, files, ids);
      const { transcripts, rows: sheetRows, unread } = await eraseFromSheets(workspace, files, ids);
      const setLines = await eraseFromSets(workspace, files, ids);
      // The case goes last, so that after a kill it is still there to be named again.
      await stageShards(workspace, files, shardsOf(sources.keys()), (cases) =>
        cases.filter(({ id }) => !ids.has(id)),
      );
      const caches = [...runHashes]
        .map((hash) => join(workspace.paths.cache, "runs", hash))
        .filter(existsSync);
      for (const folder of caches) await rm(folder, { recursive: true });
      const attachments = await eraseAttachments(workspace, ids);
      for (const file of findings.keys()) await eraseFindings(file, ids);
      return {
        cases: [...ids].map((id) => ({ id, source: sources.get(id) ?? null })),
        erased: {
          notes,
          transcripts,
          sheetRows,
          setLines,
          caches: caches.length,
          attachments,
          findings: findings.size,
        },
        warnings: [
          ...unread.map((path) => `${path} cannot be read as a sheet, so check it by hand.`),
          ...[...ids]
            .filter((id) => hasUnsealedReason(annotations, id))
            .map((id) => `The reasons given for settling ${id} stay in the log, which is never rewritten.`),
        ],
      };
    });
  });
}

/** Labels remember earlier versions of a run, which graders may have cached too. */
function readHashes(annotations: Annotations, id: string): string[] {
  return annotations.cases.get(id)?.map(({ read }) => read) ?? [];
}

function hasUnsealedReason(annotations: Annotations, id: string): boolean {
  return (
    annotations.cases.get(id)?.some((record) => "kind" in record && typeof record.reason === "string") ??
    false
  );
}

async function refuseUnknown(workspace: Workspace, unknown: readonly string[]): Promise<void> {
  if (unknown.length === 0) return;
  const hints = await suggestCases(workspace, unknown);
  const problems = unknown.map((id) => unknownCase(id) + (hints.get(id) ?? ""));
  throw new CasebookError("unknown_case", "Nothing was removed.", { problems });
}
