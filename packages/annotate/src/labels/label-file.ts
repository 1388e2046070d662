import { addTo } from "@casebook/core";
import { readBytes } from "../storage/append-records.ts";
import type { AnnotatorBasis } from "../storage/fields.ts";
import { linesOf, type NumberedLine } from "../storage/parse-lines.ts";

const HEAD = /^\{"format":1,"id":"\w+","annotator":"([^"\\]+)","basis":"(human|model)","case":"([^"\\]+)"/;

/** An annotator's file, with its lines sorted by case and not parsed. */
export class LabelFile {
  /** Who has labelled anything in it. */
  readonly names: Record<AnnotatorBasis, Set<string>> = { human: new Set(), model: new Set() };
  readonly #byCase = new Map<string, NumberedLine[]>();
  /** Lines that do not start as Casebook writes them, and so may be about any case. */
  readonly #others: NumberedLine[] = [];
  #bytes: Buffer = Buffer.alloc(0);
  #nextLine = 1;

  /** The file as it is now. If it is `earlier` with lines added, only those are read as text. */
  static async read(path: string, earlier: LabelFile | undefined): Promise<LabelFile> {
    const bytes = await readBytes(path);
    const file = earlier?.isStartOf(bytes) ? earlier : new LabelFile();
    file.#extendTo(bytes);
    return file;
  }

  /** The lines that may be about these cases, in order. */
  linesAbout(cases: ReadonlySet<string>): NumberedLine[] {
    const own = [...cases].flatMap((id) => this.#byCase.get(id) ?? []);
    return [...own, ...this.#others].sort((left, right) => left.line - right.line);
  }

  private isStartOf(bytes: Buffer): boolean {
    const known = this.#bytes;
    const endsInWholeLine = known.toString("latin1", known.length - 1) === "\n";
    return endsInWholeLine && known.equals(bytes.subarray(0, known.length));
  }

  #extendTo(bytes: Buffer): void {
    const lines = linesOf(bytes.subarray(this.#bytes.length), this.#nextLine);
    for (const line of lines) {
      const [, annotator = "", basis, id] = HEAD.exec(line.text) ?? [];
      if (id !== undefined) {
        this.names[basis === "model" ? "model" : "human"].add(annotator);
        addTo(this.#byCase, id, line);
      } else if (line.text !== "") this.#others.push(line);
    }
    this.#bytes = bytes;
    this.#nextLine += lines.length - 1;
  }
}
