import { type Case, CasebookError, hashOf } from "@casebook/core";
import { listShards, readCases, shardsOf, type Workspace, withLock } from "@casebook/workspace";
import { z } from "zod";
import { type Annotations, countRecordedItems, readAnnotations } from "../items/annotations.ts";
import { byUrgency, itemStateSchema } from "../items/item-state.ts";
import { refuseDamaged } from "../log/read-log.ts";
import { warningsSchema } from "../storage/fields.ts";
import { rewriteCases } from "../storage/rewrite-cases.ts";
import { joinBranches, joinedSchema } from "./join-branches.ts";
import { changeSchema, type MergeChange, mergeCase } from "./merge-case.ts";

export const mergeResultSchema = z.object({
  written: z.boolean().describe("False for a plan."),
  files: z.int().describe("Case files replaced."),
  joined: joinedSchema,
  confirmed: z.object({ ruled: z.int(), agreed: z.int(), discussed: z.int() }),
  changes: z
    .array(changeSchema)
    .describe("Lost confirmations, then labels that change, then drafts that are borne out."),
  unconfirmed: z
    .array(itemStateSchema.pick({ case: true, check: true, item: true, state: true, why: true }))
    .describe("Annotated items that keep their drafts, the most urgent first."),
  absent: z.int().describe("Annotated items that are not here: removed, or never converted on this machine."),
  warnings: warningsSchema,
});
export type MergeResult = z.infer<typeof mergeResultSchema>;

/** The cases that a merge is limited to. */
type CaseIds = ReadonlySet<string>;

/** What `applyMerge` would do. Nothing is written. */
export async function planMerge(workspace: Workspace, only?: CaseIds): Promise<MergeResult> {
  return planMergeOf(workspace, await readUndamaged(workspace, only), only);
}

/** The same for annotations that are already read, even from a damaged log. */
export async function planMergeOf(
  workspace: Workspace,
  annotations: Annotations,
  only?: CaseIds,
): Promise<MergeResult> {
  const { result, visit } = startMerge(workspace, annotations, only);
  for await (const subject of readCases(workspace, only && shardsOf(only))) visit(subject);
  return inOrder(result);
}

/**
 * Joins both sides of any git conflict in the case files. Then stores the confirmed labels in them,
 * and takes out those that no longer follow.
 * `seen` is `hashOf` the changes of a plan that was shown, which must still be the plan.
 */
export function applyMerge(workspace: Workspace, seen?: string, only?: CaseIds): Promise<MergeResult> {
  return withLock(workspace, async () => {
    const annotations = await readUndamaged(workspace, only);
    if (seen !== undefined && hashOf((await planMergeOf(workspace, annotations, only)).changes) !== seen) {
      throw new CasebookError("changed", "Labels or settlements changed after this preview.", {
        next: "Nothing was written. Look at the new preview before you apply it.",
      });
    }
    const joined = await joinBranches(workspace);
    const { result, visit } = startMerge(workspace, annotations, only);
    const files = await rewriteCases(workspace, only ? shardsOf(only) : await listShards(workspace), visit);
    return { ...inOrder(result), written: true, files, joined };
  });
}

function inOrder(result: MergeResult): MergeResult {
  result.changes.sort((left, right) => importanceOf(right) - importanceOf(left));
  result.unconfirmed.sort(byUrgency);
  return result;
}

const IMPORTANCE = { losesConfirmation: 2, changesLabel: 1, keepsLabel: 0 };

function importanceOf({ before, after, draft }: MergeChange): number {
  if (after === null) return IMPORTANCE.losesConfirmation;
  return after.label === (before?.label ?? draft) ? IMPORTANCE.keepsLabel : IMPORTANCE.changesLabel;
}

async function readUndamaged(workspace: Workspace, only?: CaseIds): Promise<Annotations> {
  const annotations = await readAnnotations(workspace, only);
  refuseDamaged(workspace, annotations.log);
  return annotations;
}

/** `visit` merges a case, and adds what it did to `result`. */
function startMerge({ checks }: Workspace, annotations: Annotations, only?: CaseIds) {
  const result: MergeResult = {
    written: false,
    files: 0,
    joined: { files: 0, renumbered: [] },
    confirmed: { ruled: 0, agreed: 0, discussed: 0 },
    changes: [],
    unconfirmed: [],
    absent: countRecordedItems(annotations),
    warnings: annotations.warnings,
  };
  const visit = (subject: Case): Case => {
    if (only && !only.has(subject.id)) return subject;
    const isConfirmed = subject.labels.some(({ status }) => status === "confirmed");
    if (!isConfirmed && !annotations.cases.has(subject.id)) return subject;
    const { labels, states, changes } = mergeCase(subject, checks, annotations);
    result.absent -= states.length;
    result.changes.push(...changes);
    for (const { check, item, state, why } of states) {
      if (state === "ruled" || state === "agreed" || state === "discussed") result.confirmed[state] += 1;
      else if (state !== "unlabelled") result.unconfirmed.push({ case: subject.id, check, item, state, why });
    }
    return changes.length > 0 ? { ...subject, labels } : subject;
  };
  return { result, visit };
}
