import type { KnownValues } from "@casebook/detect/redaction";
import { noteAttachmentsOf, storeAttachment, type Workspace, writeAttachmentNote } from "@casebook/workspace";
import type { PackedRun } from "./pack-runs.ts";
import { type Extent, Spool } from "./spool.ts";

/** Keeps the attachments of the runs that are being converted, until all the input has proved good. */
export class IncomingFiles {
  #spool: Spool | undefined;
  readonly #files = new Map<string, Extent>();
  readonly #cases = new Map<string, { hashes: string[]; run: string; known: KnownValues }>();

  add({ about, files, packed: { redactionNote } }: PackedRun): void {
    if (files === undefined || redactionNote === undefined) return;
    this.#spool ??= new Spool();
    for (const [hash, bytes] of files) {
      if (!this.#files.has(hash)) this.#files.set(hash, this.#spool.add(bytes));
    }
    this.#cases.set(about.id, { hashes: [...files.keys()], ...redactionNote });
  }

  async store(workspace: Workspace): Promise<void> {
    const spool = this.#spool;
    if (spool === undefined) return;
    for (const [id, { hashes, ...redaction }] of this.#cases) {
      await noteAttachmentsOf(workspace, id, hashes);
      await writeAttachmentNote(workspace, "redaction", id, redaction);
    }
    for (const extent of this.#files.values()) await storeAttachment(workspace, spool.read(extent));
  }

  close(): void {
    this.#spool?.close();
  }
}
