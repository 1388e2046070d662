import { blindClaims, type Case, CasebookError, type Claim } from "@casebook/core";
import { requireCase, shardsOf, type Workspace, withLock } from "@casebook/workspace";
import { readAnnotations, recordedItems } from "../items/annotations.ts";
import { latestRecords } from "../labels/label-record.ts";
import { rewriteCases } from "../storage/rewrite-cases.ts";

/** Gives one case the claims that `extend` returns. `added` are those that an annotator has not seen before. */
export function addClaims(workspace: Workspace, caseId: string, extend: (subject: Case) => Claim[]) {
  return withLock(workspace, async () => {
    const subject = await requireCase(workspace, caseId);
    const claims = extend(subject);
    if (claims.some(({ text }) => text === ""))
      throw new CasebookError("refused", "A claim cannot be blank.");
    if (claims.length > (subject.claims?.length ?? 0)) await storeClaims(workspace, subject, claims);
    const known = new Set(blindClaims(subject)?.map(({ item }) => item));
    return { claims, added: claims.filter(({ item }) => !known.has(item)) };
  });
}

/**
 * Takes claims out of a case, unless a label or a settlement rests on one. The others keep their numbers.
 * A planted claim is kept with no error, since an error would tell the annotator that it was planted.
 */
export function removeClaims(
  workspace: Workspace,
  caseId: string,
  unwanted: readonly Claim[],
): Promise<void> {
  return withLock(workspace, async () => {
    const subject = await requireCase(workspace, caseId);
    const { claims = [] } = subject;
    const toRemove = claims.filter((claim) =>
      unwanted.some(({ item, text }) => item === claim.item && text === claim.text),
    );
    const annotated = recordedItems(await readAnnotations(workspace, [subject.id]), subject.id).filter(
      ({ labels, settlements }) =>
        settlements.length > 0 ||
        [...labels.values()].flatMap(latestRecords).some(({ label }) => label !== null),
    );
    const used = new Set(
      [...subject.labels.filter(({ basis }) => basis !== "planted"), ...annotated].map(({ item }) => item),
    );
    const kept = toRemove.find(({ item }) => used.has(item));
    if (kept) throw new CasebookError("refused", `${kept.item} has been labelled, so it stays.`);
    if (toRemove.length === 0) return;
    await storeClaims(
      workspace,
      subject,
      claims.filter(
        (claim) => !toRemove.includes(claim) || subject.labels.some(({ item }) => item === claim.item),
      ),
    );
  });
}

function storeClaims(workspace: Workspace, { id }: Case, claims: Claim[]): Promise<number> {
  return rewriteCases(workspace, shardsOf([id]), (subject) =>
    subject.id === id ? { ...subject, claims } : subject,
  );
}
