import { redactText } from "@casebook/detect/redaction";
import { formats } from "../formats/index.ts";
import { wrappedMessages } from "../formats/wrapped-messages.ts";
import { Malformed, malformedOrThrow } from "../malformed.ts";
import { type CasePlan, CasePlanner, type PlanningOptions } from "./case-planner.ts";
import { describePath, type ListedFile } from "./list-files.ts";
import type { Damage, ParsedRecord } from "./record-reader.ts";
import { located, type PlacedRun, RunFinder } from "./run-finder.ts";

/** A run that was read. `file` is the path as the user would write it. */
export interface PlannedRun {
  readonly kind: "case";
  readonly file: string;
  readonly plan: CasePlan;
  readonly fields: unknown;
  readonly confirmedLeftOut: number;
}

/** What comes of reading. */
export type Reading<Read = PlannedRun> =
  | Read
  | { readonly kind: "bad"; readonly file: string; readonly problem: string }
  | { readonly kind: "ignored"; readonly file: string };

/** Turns one file's records into readings, whether they come from a disk or from memory. */
export class FileConverter {
  readonly #file: ListedFile;
  readonly #finder: RunFinder;
  readonly #planner: CasePlanner;
  #isBlank = true;
  #isSilent = true;
  #hasFailed = false;

  constructor(file: ListedFile, options: PlanningOptions) {
    const name = describePath(file.path);
    const named = formats.find((format) => format.name === options.format);
    const { messagesField: field } = options;
    const forced =
      field === undefined ? named : wrappedMessages(field, named?.name === "messages" ? undefined : named);
    this.#file = file;
    this.#finder = new RunFinder({ path: file.path, ...name }, forced, forced && file.standing === "named");
    this.#planner = new CasePlanner(name, options);
  }

  /** Whether the rest of the file need not be read. */
  get isDone(): boolean {
    return this.#hasFailed || this.#finder.isHopeless;
  }

  *add(records: Iterable<ParsedRecord | Damage>): Generator<Reading> {
    try {
      for (const record of records) {
        this.#isBlank = false;
        for (const finding of this.#finder.add(record)) yield this.#reading(finding);
        if (this.isDone) return;
      }
    } catch (error) {
      this.#hasFailed = true;
      yield this.#reading(malformedOrThrow(error));
    }
  }

  *end(): Generator<Reading> {
    for (const finding of this.#finder.end()) yield this.#reading(finding);
    if (!this.#isSilent) return;
    if (this.#file.standing === "named") return yield this.#reading(new Malformed(this.#whySilent()));
    if (!this.#finder.mayHoldRuns) return yield { kind: "ignored", file: this.#file.shown };
    yield this.#reading(new Malformed(`${this.#whySilent()}; if it holds none, move it out of the folder`));
  }

  #whySilent(): string {
    if (this.#isBlank || this.#finder.holdsRuns) return "it holds no run";
    return this.#finder.shape;
  }

  #reading(finding: PlacedRun | Malformed): Reading {
    const file = this.#file.shown;
    this.#isSilent = false;
    if (finding instanceof Malformed) return { kind: "bad", file, problem: redactText(finding.message) };
    try {
      const { fields, confirmedLeftOut = 0 } = finding.found;
      return { kind: "case", file, plan: this.#planner.plan(finding), fields, confirmedLeftOut };
    } catch (error) {
      return this.#reading(located(finding.place, malformedOrThrow(error).message));
    }
  }
}
