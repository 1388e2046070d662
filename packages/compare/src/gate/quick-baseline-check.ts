import { ERROR, UNCHECKED } from "@casebook/core";
import type { ReportLine } from "../reports/report-line.ts";
import type { ReportFacts } from "../reports/write-report.ts";
import { runOutcomes } from "../scoring/run-outcomes.ts";
import { OUTCOME } from "./refuse-agents.ts";

/** Watches a report's lines as they are written. For most reports, that shows them fit to be a baseline without a second read. */
export class QuickBaselineCheck {
  hasOutcome = false;
  #hasErrors = false;
  /** By origin. */
  readonly #hasRight = new Map<string, boolean>();
  readonly #facts: ReportFacts;

  constructor(facts: ReportFacts) {
    this.#facts = facts;
  }

  /** With no error, and something right in every origin, it does not matter which origins are gated. */
  get showsUsable(): boolean {
    return !this.#hasErrors && this.#hasRight.size > 0 && [...this.#hasRight.values()].every(Boolean);
  }

  async *watch(lines: Iterable<ReportLine> | AsyncIterable<ReportLine>): AsyncGenerator<ReportLine> {
    for await (const line of lines) {
      for (const { check, predicted } of line.results) {
        this.#hasErrors ||= predicted === ERROR;
        this.hasOutcome ||= check === OUTCOME && predicted !== ERROR && predicted !== UNCHECKED;
      }
      if (!this.#hasRight.get(line.origin)) this.#hasRight.set(line.origin, this.#isPartlyRight(line));
      yield line;
    }
  }

  #isPartlyRight(line: ReportLine): boolean {
    const { kind, checks, notHandled = [] } = this.#facts;
    if (kind === "grader") return line.results.some(({ expected, predicted }) => expected === predicted);
    return runOutcomes(line, { checks, notHandled }).some(({ failing }) => failing === undefined);
  }
}
