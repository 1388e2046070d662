/** Someone who has asked for nothing in this long no longer counts as reading. */
const LONGEST_IDLE_MS = 15 * 60_000;

/** Which run each annotator has open for each check, so that a team does not all label the same one. */
export class CaseReaders {
  readonly #open = new Map<string, { annotator: string; check: string; case: string; at: number }>();

  note(annotator: string, check: string, caseId: string | undefined): void {
    const key = `${annotator} ${check}`;
    if (caseId === undefined) this.#open.delete(key);
    else this.#open.set(key, { annotator, check, case: caseId, at: Date.now() });
  }

  /** By case, the other annotators who have it open for this check. */
  others(annotator: string, check: string): Map<string, string[]> {
    const byCase = new Map<string, string[]>();
    for (const open of this.#open.values()) {
      if (open.annotator === annotator || open.check !== check || Date.now() - open.at > LONGEST_IDLE_MS)
        continue;
      byCase.set(open.case, [...(byCase.get(open.case) ?? []), open.annotator]);
    }
    return byCase;
  }
}
