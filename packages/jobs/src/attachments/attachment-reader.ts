import { sensitivityOf } from "@casebook/converters";
import { type Attachment, attachmentsOf, type Case, type Extracted, hashRun, type Run } from "@casebook/core";
import { findPlaceholders, originalOf } from "@casebook/detect";
import { type KnownValues, knownValuesOf, knownValuesSchema, redactionOf } from "@casebook/detect/redaction";
import { readAttachment, readAttachmentNote, type Workspace, writeAttachmentNote } from "@casebook/workspace";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { z } from "zod";
import { Extractor, extractedSchema } from "./extracting/extractor.ts";
import { imageTypeOf } from "./extracting/image-type.ts";
import { type ReadRun, withExtracted } from "./redact-extracted.ts";

/** Raise it when files are read in another way. */
const REVISION = 2;
const noteSchema = z.object({
  revision: z.literal(REVISION),
  mediaType: z.string(),
  extracted: extractedSchema,
});

const redactionNoteSchema = z.object({ run: z.string(), known: knownValuesSchema });

const NOT_HERE: Extracted = {
  texts: [],
  unread: "its content is not in the record or the workspace, so convert or grade the file that holds it",
};
const NOT_MATCHED: Extracted = {
  texts: [],
  unread:
    "its values cannot be matched to the run's placeholders, so convert or grade the file that holds it",
};

/** Extracted text is not redacted, so that of a file which is not stored is cached only in memory. */
const recent = new LRUCache<string, Extracted>({ max: 200 });

/** Reads the attachments of runs, from the record that a run was just converted from, or from the workspace. */
export class AttachmentReader {
  readonly #workspace: Workspace;
  readonly #extractor = new Extractor();
  /** A file that many runs have is read by the first, and only one stored file is in memory at once. */
  readonly #oneAtATime = pLimit(1);
  #isClosed = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  async read(run: Run, { id, source }: Partial<Pick<Case, "id" | "source">>): Promise<ReadRun> {
    const given = { run, original: originalOf(run) };
    const attachments = attachmentsOf(run);
    if (attachments.length === 0) return given;
    const redaction = redactionOf(run);
    // A run that a program has changed since its conversion no longer says what its placeholders hide.
    const files = redaction?.original === given.original ? redaction?.files : undefined;
    const recorded = given.original?.run ?? run;
    const stored =
      files === undefined && id !== undefined ? await this.#knownValuesOf(id, recorded) : undefined;
    const canMatch = stored !== undefined || findPlaceholders(JSON.stringify(recorded)).length === 0;

    const extracted = new Map<string, Extracted>();
    for (const attachment of attachments) {
      const bytes = files?.get(attachment.hash);
      const read = async () => {
        const found = await (bytes
          ? this.#extract(bytes, attachment)
          : this.#readStored(attachment, canMatch));
        return this.#withImage(found, attachment, bytes);
      };
      if (!extracted.has(attachment.hash)) extracted.set(attachment.hash, await this.#oneAtATime(read));
    }
    const known = [redaction && knownValuesOf(redaction, "now"), stored].filter((each) => each !== undefined);
    const byDefault = { holds: sensitivityOf(source), options: {}, original: undefined };
    return withExtracted(given, extracted, known.length > 0 ? known : [knownValuesOf(byDefault, "now")]);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#extractor.close();
  }

  /** Adds the image only if `sendImages` is set, since pixels cannot be redacted. A damaged or oversized image stays a gap. */
  async #withImage(extracted: Extracted, { hash }: Attachment, held: Buffer | undefined): Promise<Extracted> {
    if (!this.#workspace.config.sendImages || extracted.unread !== undefined) return extracted;
    const bytes = held ?? (await readAttachment(this.#workspace, hash));
    const mediaType = bytes && (await imageTypeOf(bytes));
    return mediaType ? { ...extracted, image: { mediaType, base64: bytes.toString("base64") } } : extracted;
  }

  /** By id, since two runs that differ only in private values have one hash. */
  async #knownValuesOf(id: string, run: Run): Promise<KnownValues | undefined> {
    const note = redactionNoteSchema.safeParse(
      await readAttachmentNote(this.#workspace, "redaction", id),
    ).data;
    return note?.run === hashRun(run) ? note.known : undefined;
  }

  async #readStored(attachment: Attachment, canMatch: boolean): Promise<Extracted> {
    const { hash, mediaType } = attachment;
    const bytes = await readAttachment(this.#workspace, hash);
    if (bytes === undefined) return NOT_HERE;
    if (!canMatch) return NOT_MATCHED;
    const cached = noteSchema.safeParse(await readAttachmentNote(this.#workspace, "extracted", hash)).data;
    if (cached?.mediaType === mediaType) return cached.extracted;
    const extracted = await this.#extract(bytes, attachment);
    // Next time, a missing package may be there.
    if (extracted.unread === undefined)
      await writeAttachmentNote(this.#workspace, "extracted", hash, {
        revision: REVISION,
        mediaType,
        extracted,
      });
    return extracted;
  }

  async #extract(bytes: Buffer, { hash, mediaType }: Attachment): Promise<Extracted> {
    if (this.#isClosed) return { texts: [], unread: "the job was stopped" };
    const key = `${hash} ${mediaType}`;
    const extracted = recent.get(key) ?? (await this.#extractor.extract(bytes, mediaType));
    if (!this.#isClosed) recent.set(key, extracted);
    return extracted;
  }
}
