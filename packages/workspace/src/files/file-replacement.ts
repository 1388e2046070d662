import { renameSync, rmSync, statSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CasebookError, codeOf } from "@casebook/core";
import { namingFile } from "./read-text.ts";
import { syncFolder } from "./write-atomically.ts";

const STAGED_NAME = /\.(\d+)-\d+\.casebook-tmp$/;
/** A disk saves many files at once faster than it saves them in turn. */
const AT_ONCE = { files: 64, bytes: 2 ** 25 };
let stagedCount = 0;

/** Stages and then commits what `plan` asks for. If anything fails before the commit, no file changes. */
export async function replaceFiles<Result>(
  plan: (files: FileReplacement) => Promise<Result>,
): Promise<Result> {
  const files = new FileReplacement();
  try {
    const result = await plan(files);
    await files.commit();
    return result;
  } catch (error) {
    await files.discard();
    throw error;
  }
}

/**
 * Replaces several files. All are written beside their targets before any is renamed, so a full disk
 * changes none of them, and a kill leaves each either old or new.
 */
export class FileReplacement {
  readonly #watched = new Map<string, string>();
  readonly #steps: { path: string; staged?: string }[] = [];
  readonly #folders = new Set<string>();
  readonly #writes: Promise<void>[] = [];

  /** Call before reading a file. The commit is refused if the file has changed since. */
  watch(path: string): void {
    if (!this.#watched.has(path)) this.#watched.set(path, signatureOf(path));
  }

  /** Stages a file's next content, or its removal. Steps take effect in the order they were staged. */
  async stage(path: string, content: string | Uint8Array | undefined): Promise<void> {
    await this.#prepare(dirname(path));
    if (content === undefined) {
      this.#steps.push({ path });
      return;
    }
    stagedCount += 1;
    const staged = `${path}.${process.pid}-${stagedCount}.casebook-tmp`;
    this.#steps.push({ path, staged });
    const write = writeFile(staged, content, { flush: true }).catch(namingFile(path));
    // A failure is reported where the write is awaited, below or in the commit.
    write.catch(() => undefined);
    this.#writes.push(write);
    // The files of one replacement are of like size.
    while (this.#writes.length > Math.min(AT_ONCE.files, AT_ONCE.bytes / content.length))
      await this.#writes.shift();
  }

  async commit(): Promise<void> {
    await Promise.all(this.#writes);
    if (this.#steps.length === 0) return;
    for (const [path, signature] of this.#watched) {
      if (signatureOf(path) === signature) continue;
      throw new CasebookError("busy", `${path} changed while this command was running.`, {
        next: "Nothing was written. Run the command again.",
      });
    }
    for (const { path, staged } of this.#steps) {
      if (staged === undefined) rmSync(path, { force: true });
      else renameSync(staged, path);
    }
    await Promise.all([...this.#folders].map(syncFolder));
  }

  async discard(): Promise<void> {
    await Promise.allSettled(this.#writes);
    await Promise.all(this.#steps.map(({ staged }) => staged && rm(staged, { force: true })));
  }

  /** Creates a folder, and clears it of what killed processes had staged there. */
  async #prepare(folder: string): Promise<void> {
    if (this.#folders.has(folder)) return;
    this.#folders.add(folder);
    await mkdir(folder, { recursive: true });
    for (const name of await readdir(folder)) {
      const owner = STAGED_NAME.exec(name)?.[1];
      if (owner !== undefined && !isRunning(Number(owner))) await rm(join(folder, name), { force: true });
    }
  }
}

function signatureOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats === undefined ? "missing" : `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
