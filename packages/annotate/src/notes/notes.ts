import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { addTo, hashOf } from "@casebook/core";
import { refuseTracked, type Workspace } from "@casebook/workspace";
import { z } from "zod";
import { type AddRecords, readBytes } from "../storage/append-records.ts";
import { formatSchema } from "../storage/fields.ts";
import { parseLines } from "../storage/parse-lines.ts";

export const storedTextSchema = z
  .union([z.string(), z.strictObject({ sealed: z.string() })])
  .describe("The words, or in a private workspace a salted hash of them.");

/** A note or a reason, as a file that git tracks holds it. */
export type StoredText = z.infer<typeof storedTextSchema>;

const noteSchema = z.strictObject({ format: formatSchema, salt: z.string(), text: z.string() });
type Note = z.infer<typeof noteSchema>;

export function notesFile(workspace: Workspace, caseId: string): string {
  return join(workspace.paths.notes, `${caseId}.jsonl`);
}

/**
 * Notes and reasons can quote a run. In a private workspace their words go to a file for the case
 * that git ignores. The salt stays there too, so nobody can test a guess against the hash.
 */
export class Notes {
  readonly #workspace: Workspace;
  readonly #unwritten = new Map<string, Note[]>();
  readonly #read = new Map<string, Promise<Map<string, string>>>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The form to store. Call `write` before storing it. */
  seal(caseId: string, text: string): StoredText {
    if (!this.#workspace.config.private) return text;
    const note: Note = { format: 1, salt: randomBytes(16).toString("hex"), text };
    const path = notesFile(this.#workspace, caseId);
    addTo(this.#unwritten, path, note);
    return { sealed: sealOf(note) };
  }

  async write(add: AddRecords): Promise<void> {
    refuseTracked(this.#workspace, [...this.#unwritten.keys()]);
    for (const [path, notes] of this.#unwritten) await add(path, notes);
    this.#unwritten.clear();
  }

  /** The words, unless they were erased or are on another machine. */
  async reveal(caseId: string, stored: StoredText | undefined): Promise<string | undefined> {
    if (typeof stored !== "object") return stored;
    const reading = this.#read.get(caseId) ?? readNotes(notesFile(this.#workspace, caseId));
    this.#read.set(caseId, reading);
    return (await reading).get(stored.sealed);
  }
}

async function readNotes(path: string): Promise<Map<string, string>> {
  const { records } = parseLines(await readBytes(path), path, noteSchema);
  return new Map(records.map(({ value }) => [sealOf(value), value.text]));
}

function sealOf({ salt, text }: Note): string {
  return hashOf([salt, text], 32);
}
