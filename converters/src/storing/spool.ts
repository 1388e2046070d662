import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { namingFile } from "@casebook/workspace";

export interface Extent {
  readonly start: number;
  readonly length: number;
}

const BUFFER_BYTES = 2 ** 25;

/** Keeps lines until all the input has proved good: in memory while they are few, then in a nameless file. */
export class Spool {
  readonly #buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  #buffered = 0;
  #written = 0;
  #file: number | undefined;

  add(content: string | Uint8Array): Extent {
    return typeof content === "string" ? this.#addText(content) : this.#addBytes(content);
  }

  #addText(line: string): Extent {
    // UTF-8 takes at most three bytes for each unit of a string.
    const start = this.#makeRoom(line.length * 3);
    if (line.length * 3 > BUFFER_BYTES) this.#write(Buffer.from(line));
    else this.#buffered += this.#buffer.write(line, this.#buffered);
    return { start, length: this.#written + this.#buffered - start };
  }

  #addBytes(bytes: Uint8Array): Extent {
    const start = this.#makeRoom(bytes.length);
    if (bytes.length > BUFFER_BYTES) this.#write(bytes);
    else {
      this.#buffer.set(bytes, this.#buffered);
      this.#buffered += bytes.length;
    }
    return { start, length: bytes.length };
  }

  /** Valid until the next `add`. */
  read({ start, length }: Extent): Buffer {
    if (this.#file === undefined || start >= this.#written) {
      return this.#buffer.subarray(start - this.#written, start - this.#written + length);
    }
    const bytes = Buffer.allocUnsafe(length);
    readSync(this.#file, bytes, 0, length, start);
    return bytes;
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  /** Returns where the next bytes will start. */
  #makeRoom(length: number): number {
    if (this.#buffered + length > BUFFER_BYTES) {
      this.#write(this.#buffer.subarray(0, this.#buffered));
      this.#buffered = 0;
    }
    return this.#written + this.#buffered;
  }

  #write(bytes: Uint8Array): void {
    this.#file ??= openNameless();
    try {
      writeFileSync(this.#file, bytes);
    } catch (error) {
      namingFile(tmpdir())(error);
    }
    this.#written += bytes.length;
  }
}

/** The file is removed as soon as it is open, so that not even a kill leaves run text behind. */
function openNameless(): number {
  const folder = mkdtempSync(join(tmpdir(), "casebook-"));
  const file = openSync(join(folder, "spool"), "w+", 0o600);
  rmSync(folder, { recursive: true });
  return file;
}
