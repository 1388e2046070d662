import {
  addTo,
  type Case,
  CasebookError,
  type Claim,
  foldId,
  statementsOf,
  tidyClaim,
  withClaims,
  withStatements,
} from "@casebook/core";
import {
  type Filters,
  readCasesById,
  readTable,
  selectCases,
  shardsOf,
  type Workspace,
  withLock,
} from "@casebook/workspace";
import { z } from "zod";
import { unknownCase } from "../items/locate-item.ts";
import { suggestCases } from "../items/suggest-cases.ts";
import { skippedOf, skippedSchema } from "../skipped.ts";
import { rewriteCases } from "../storage/rewrite-cases.ts";
import { addClaims } from "./change-claims.ts";

export const claimsResultSchema = z.object({
  added: z.int(),
  cases: z.int().describe("The cases that gained a claim."),
  known: z.int().describe("Claims that their cases had already."),
  skipped: skippedSchema,
});
type ClaimsResult = z.infer<typeof claimsResultSchema>;

/** Makes a claim of each statement in the replies of the chosen cases. */
export function splitReplies(workspace: Workspace, filters: Filters = {}): Promise<ClaimsResult> {
  return withLock(workspace, async () => {
    const texts = new Map<string, string[]>();
    const skipped = { "runs cut too short to judge": 0, "runs with no statement in a reply": 0 };
    for await (const { id, run } of await selectCases(workspace, filters)) {
      const statements = statementsOf(run);
      if (run.abridged) skipped["runs cut too short to judge"] += 1;
      else if (statements.length === 0) skipped["runs with no statement in a reply"] += 1;
      else texts.set(id, statements);
    }
    return storeClaims(workspace, texts, skipped, withStatements);
  });
}

/** Adds the claims of a CSV file with the columns `case` and `claim`. One bad row refuses it. */
export async function importClaims(workspace: Workspace, file: string): Promise<ClaimsResult> {
  const table = await readTable(file, { required: ["case", "claim"] });
  const rows = table.rows.filter((row) => row.cell("claim") !== "");
  const texts = new Map<string, string[]>();
  for (const row of rows) addTo(texts, foldId(row.cell("case")), row.cell("claim"));
  return withLock(workspace, async () => {
    const unknown = new Set(texts.keys());
    for await (const { id } of readCasesById(workspace, texts.keys())) unknown.delete(id);
    const hints = await suggestCases(workspace, [...unknown]);
    const problems = rows.flatMap((row) => {
      const id = foldId(row.cell("case"));
      return unknown.has(id) ? `${file} line ${row.line}: ${unknownCase(id)}${hints.get(id) ?? ""}` : [];
    });
    if (problems.length > 0) throw new CasebookError("bad_rows", "No claim was added.", { problems });
    return storeClaims(workspace, texts, { "unfilled rows": table.rows.length - rows.length });
  });
}

/** Adds one claim to a case, unless the case has it, and returns it. */
export async function addClaim(workspace: Workspace, caseId: string, text: string): Promise<Claim> {
  const { claims } = await addClaims(workspace, caseId, (subject) =>
    withClaims(subject.claims ?? [], [text]),
  );
  const claim = claims.find((known) => tidyClaim(known.text) === tidyClaim(text));
  if (!claim) throw new Error("The claim that was added is missing.");
  return claim;
}

async function storeClaims(
  workspace: Workspace,
  texts: ReadonlyMap<string, readonly string[]>,
  skipped: Record<string, number>,
  extend = (subject: Case, wanted: readonly string[]) => withClaims(subject.claims ?? [], wanted),
): Promise<ClaimsResult> {
  const counts = { added: 0, cases: 0, known: 0 };
  await rewriteCases(workspace, shardsOf(texts.keys()), (subject) => {
    const wanted = texts.get(subject.id) ?? [];
    if (wanted.length === 0) return subject;
    const claims = extend(subject, wanted);
    const added = claims.length - (subject.claims?.length ?? 0);
    counts.added += added;
    if (added > 0) counts.cases += 1;
    counts.known += wanted.length - added;
    return added > 0 ? { ...subject, claims } : subject;
  });
  return { ...counts, skipped: skippedOf(skipped) };
}
