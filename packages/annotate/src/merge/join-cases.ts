import {
  type Case,
  CasebookError,
  type Claim,
  hashRun,
  serializeCase,
  tidyClaim,
  withClaims,
} from "@casebook/core";
import { z } from "zod";

export const renumberedClaimSchema = z.object({ case: z.string(), from: z.string(), to: z.string() });
export type RenumberedClaim = z.infer<typeof renumberedClaimSchema>;

/** The cases of one shard, wherever a git conflict left them. */
export interface Sides {
  /** What the files hold now. A case may be there twice. */
  readonly present: readonly Case[];
  readonly base: readonly Case[];
  readonly ours: readonly Case[];
  readonly theirs: readonly Case[];
}

/** Every case of either branch, with the claims of both. A case that one branch removed stays removed. */
export function joinCases({ present, base, ours, theirs }: Sides) {
  const all = [...ours, ...theirs, ...present];
  const cases: Case[] = [];
  const renumbered: RenumberedClaim[] = [];
  for (const id of new Set(all.map((subject) => subject.id))) {
    const withId = (side: readonly Case[]) => side.filter((subject) => subject.id === id);
    const [original] = withId(base);
    if (original !== undefined && (withId(ours).length === 0 || withId(theirs).length === 0)) continue;
    let joined = chooseVersion(withId(all), original, withId(present));
    for (const claim of withId(all).flatMap(({ claims = [] }) => claims)) {
      const { subject, item } = addClaim(joined, claim);
      if (subject !== joined && item !== claim.item)
        renumbered.push({ case: id, from: claim.item, to: item });
      joined = subject;
    }
    cases.push(joined);
  }
  return { cases, renumbered };
}

/** The version whose run and drafts to keep. Confirmed labels need no choice, since merge works them out. */
function chooseVersion(
  versions: readonly Case[],
  original: Case | undefined,
  present: readonly Case[],
): Case {
  const changed = versions.filter(
    (version) => !original || withoutAnnotations(version) !== withoutAnnotations(original),
  );
  const candidates = changed.length > 0 ? changed : versions;
  const hasOneRun = new Set(candidates.map(({ run }) => hashRun(run))).size === 1;
  if (hasOneRun && candidates[0] !== undefined) return candidates[0];
  // Where the runs differ, the line that someone left in the file is their choice.
  if (present.length === 1 && present[0] !== undefined) return present[0];
  throw new CasebookError("conflict", `The two branches hold different runs as ${versions[0]?.id}.`, {
    next: "Nothing was written. In its case file, delete the line of the run that you do not want, and run this again.",
  });
}

/** The case's line, less what annotators add. A new split or source counts as a change, so that it is kept. */
function withoutAnnotations(subject: Case): string {
  const labels = subject.labels.filter(({ status }) => status === "draft");
  return serializeCase({ ...subject, claims: undefined, labels });
}

/** A claim keeps its number unless the other branch gave that number to other words. */
function addClaim(subject: Case, claim: Claim): { subject: Case; item: string } {
  const claims = subject.claims ?? [];
  const known = claims.find(({ text }) => tidyClaim(text) === tidyClaim(claim.text));
  if (known !== undefined) return { subject, item: known.item };
  if (claims.every(({ item }) => item !== claim.item)) {
    return { subject: { ...subject, claims: [...claims, claim] }, item: claim.item };
  }
  const extended = withClaims(claims, [claim.text]);
  return { subject: { ...subject, claims: extended }, item: extended.at(-1)?.item ?? claim.item };
}
