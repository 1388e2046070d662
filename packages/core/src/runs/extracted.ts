import { oneLine } from "../text/escape-hidden.ts";
import type { Attachment, Evidence, Run } from "./run.ts";

/** What was read out of an attachment. */
export interface Extracted {
  /** A place is such as `page 2` or `metadata`. */
  readonly texts: readonly { readonly place: string; readonly text: string }[];
  /** Why some or all of the file's text was not read. */
  readonly unread?: string | undefined;
  /** It may show things that are not text. */
  readonly hasPictures?: boolean | undefined;
  /** The file itself, unredacted, if it is an image and `casebook.json` has `sendImages`. */
  readonly image?: { readonly mediaType: string; readonly base64: string } | undefined;
}

/** An attachment as graders get it. No stored run and no hash holds what was extracted. */
export interface ReadAttachment extends Attachment {
  readonly extracted?: Extracted | undefined;
}

/** A text from an attachment, with its file and place, as in `bill.pdf (page 2)`. */
export interface AttachedText {
  readonly source: string;
  readonly text: string;
}

export function extractedFrom({ extracted }: ReadAttachment): Extracted | undefined {
  return extracted;
}

export function attachmentsOf(run: Run): Attachment[] {
  const holders = run.steps.filter(({ attachments }) => attachments !== undefined);
  return [run, ...holders].flatMap(({ attachments }) => attachments ?? []);
}

export function nameOfAttachment({ name, hash }: Attachment): string {
  return name ? oneLine(name, 80) : `attachment ${hash.slice(0, 8)}`;
}

/** The texts of one step's attachments, or of the run's own. */
export function attachedTexts({ attachments = [] }: Evidence): AttachedText[] {
  return attachments.flatMap((attachment) =>
    (extractedFrom(attachment)?.texts ?? []).map(({ place, text }) => {
      return { source: `${nameOfAttachment(attachment)} (${place})`, text };
    }),
  );
}
