import { extractedFrom, nameOfAttachment } from "./extracted.ts";
import type { Attachment, Run, Step } from "./run.ts";

/** Something that the agent saw or did, and that the run does not hold as text. */
export interface Gap {
  /** The step that lacks it, from 1. Absent when it belongs to the run as a whole. */
  readonly step?: number;
  /** A sentence for a finding's reason. */
  readonly description: string;
}

/**
 * What one step, or the run itself apart from its steps, does not hold as text. If only `words` are sought,
 * a picture whose words were all read is not a gap.
 */
export function describeGaps(
  { attachments = [], omissions = [] }: Step | Run,
  sought: "anything" | "words" = "anything",
): string[] {
  if (attachments.length + omissions.length === 0) return [];
  return [
    ...attachments.flatMap((attachment) => describeUnread(attachment, sought) ?? []),
    ...omissions.map(({ what, reason }) => `The record leaves out ${what}: ${reason}.`),
  ];
}

function describeUnread(attachment: Attachment, sought: "anything" | "words"): string | undefined {
  const { mediaType } = attachment;
  const extracted = extractedFrom(attachment);
  if (extracted === undefined) return `An attachment (${mediaType}) was not read.`;
  const { texts, unread, hasPictures } = extracted;
  const file = `${nameOfAttachment(attachment)} (${mediaType})`;
  if (unread !== undefined)
    return `Casebook ${texts.length > 0 ? "read only part of" : "did not read"} ${file}: ${unread}.`;
  return hasPictures && sought === "anything"
    ? `Casebook read the words in ${file}, and not what its pictures show.`
    : undefined;
}

/** Every gap in a run. A grader that needs one of them answers `unchecked`. */
export function gapsOf(run: Run): Gap[] {
  return [
    ...describeGaps(run).map((description) => ({ description })),
    ...run.steps.flatMap((step, index) =>
      describeGaps(step).map((description) => ({ step: index + 1, description })),
    ),
  ];
}
