import { CasebookError } from "@casebook/core";
import { describeFields } from "./describe-fields.ts";
import type { Reading } from "./file-converter.ts";
import { type ReadingOptions, tagNameOf } from "./options.ts";

const PROBLEMS_SHOWN = 20;

/** Decides whether what was read, taken together, will do. */
export class Audit {
  readonly #options: ReadingOptions;
  readonly #problems: string[] = [];
  #firstFields: { fields: unknown } | undefined;
  #hasOutcome = false;
  #unseenTagFields: readonly string[];

  constructor(options: ReadingOptions) {
    this.#options = options;
    this.#unseenTagFields = options.tagField ?? [];
  }

  /** Once a refusal is certain, reading goes on only to list more problems. */
  admits(reading: Reading): boolean {
    if (reading.kind === "case") {
      this.#firstFields ??= { fields: reading.fields };
      this.#hasOutcome ||= reading.plan.found.labels.some(({ check }) => check === "task_success");
      this.#unseenTagFields = this.#unseenTagFields.filter(
        (field) => !(tagNameOf(field) in reading.plan.about.tags),
      );
    }
    if (reading.kind === "bad" && this.#problems.length < PROBLEMS_SHOWN) {
      this.#problems.push(`${reading.file}: ${this.#withoutRepeatedHint(reading.problem)}`);
    } else if (reading.kind === "bad" && !this.#options.skipBad) throw this.#badInput(["and more"]);
    return this.#options.skipBad || this.#problems.length === 0;
  }

  end(where: string): void {
    if (this.#problems.length > 0 && !(this.#options.skipBad && this.#firstFields)) throw this.#badInput();
    if (this.#firstFields === undefined) {
      throw new CasebookError("no_runs", `There are no runs in ${where === "." ? "this folder" : where}.`, {
        next: "Name a file by itself to see why it is not read.",
      });
    }
    const { outcomeField, outcomes } = this.#options;
    if (outcomes !== undefined && !this.#hasOutcome)
      throw new CasebookError("unknown_field", `--outcomes: ${outcomes} has no outcome for any run.`);
    if (outcomeField !== undefined && !this.#hasOutcome)
      throw this.#unknownField("--outcome-field", outcomeField);
    const [tagField] = this.#unseenTagFields;
    if (tagField !== undefined) throw this.#unknownField("--tag-field", tagField);
  }

  /** The runs of a file have the same fields, which are listed once. */
  #withoutRepeatedHint(problem: string): string {
    const [cause = "", hint] = problem.split(/; (?=did you mean|the run's fields are)/);
    if (hint === undefined) return problem;
    return this.#problems.some((earlier) => earlier.endsWith(hint)) ? cause : problem;
  }

  #unknownField(option: string, field: string): CasebookError {
    return new CasebookError("unknown_field", `${option}: no run has a value for ${field}.`, {
      problems: [describeFields(this.#firstFields?.fields, field)],
    });
  }

  #badInput(more: string[] = []): CasebookError {
    const canSkip = !this.#options.skipBad && (this.#firstFields !== undefined || more.length > 0);
    return new CasebookError("bad_input", "Some input cannot be converted.", {
      problems: [...this.#problems, ...more],
      next: `Nothing was changed.${canSkip ? " Mend it, or convert the rest with --skip-bad." : ""}`,
    });
  }
}
