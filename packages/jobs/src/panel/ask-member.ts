import { type AskedItem, type Checks, concealFinding, type Finding, type GradeRequest } from "@casebook/core";
import type { Original } from "@casebook/detect";
import { findingLookup } from "@casebook/graders";
import type { Member, Subject } from "./member.ts";

/**
 * The one place where a grader is given a run's private values. A local grader reads the run as it
 * was recorded, and all that it says is redacted. A grader that sends runs on never sees them.
 */
export async function askMember(
  member: Member,
  request: GradeRequest,
  { subject, original, handled }: { subject: Subject; original: Original | undefined; handled: Checks },
): Promise<(asked: AskedItem) => Finding | undefined> {
  if (original === undefined || member.sendsRuns) {
    return findingLookup(await member.answer(request, subject), handled);
  }
  const items = request.items.map((asked) =>
    asked.text === undefined ? asked : { ...asked, text: original.reveal(asked.text) },
  );
  const concealment = {
    redacted: request.run,
    placeholders: original.placeholders,
    conceal: original.conceal,
  };
  const findings = await member.answer({ ...request, run: original.run, items }, subject, concealment);
  const findingOf = findingLookup(findings, handled);
  return (asked) => {
    const finding = findingOf(asked);
    return finding && concealFinding(finding, concealment);
  };
}
