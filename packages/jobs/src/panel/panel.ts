import {
  attachmentsOf,
  type Check,
  ERROR,
  type Finding,
  type GradeRequest,
  type ScenarioOutcome,
  totalUsage,
  UNCHECKED,
} from "@casebook/core";
import { originalOf } from "@casebook/detect";
import type { Filters } from "@casebook/workspace";
import type { AttachmentReader } from "../attachments/attachment-reader.ts";
import type { ReadRun } from "../attachments/redact-extracted.ts";
import { askMember } from "./ask-member.ts";
import { LABELS, type Member, type Subject } from "./member.ts";

export interface PanelFinding extends Finding {
  /** The grader that gave it. Absent when none did. */
  readonly grader?: string;
}

/**
 * Several graders in order. Each item takes the first proven answer or error. A presumed answer stands
 * only when no later grader answers.
 */
export class Panel {
  readonly #members: readonly { member: Member; handled: ReadonlyMap<string, Check> }[];
  readonly #checks: readonly Check[];
  readonly #attachments: AttachmentReader | undefined;

  constructor(members: readonly Member[], checks: readonly Check[], attachments?: AttachmentReader) {
    this.#attachments = attachments;
    this.#checks = checks;
    this.#members = members.map((member) => {
      const handled = checks.filter((check) => member.handles(check));
      return { member, handled: new Map(handled.map((check) => [check.name, check])) };
    });
  }

  /** How many runs to work on at once, and how many finished ones may wait behind a slow one. */
  get pace() {
    const concurrency = Math.max(...this.#members.map(({ member }) => member.concurrency ?? 1));
    return { concurrency, backpressure: concurrency + 256 };
  }

  /** The checks that a grader handles. One that the filters name counts, as unchecked, even if none does. */
  checksToAsk({ check: named = [] }: Filters): Check[] {
    return this.#checks.filter((check) => named.includes(check.name) || this.#handles(check));
  }

  /** What a report's header says of the graders. Complete once the job has ended. */
  facts() {
    const members = this.#members.map(({ member }) => member);
    return {
      grader: {
        name: members.map(({ name }) => name).join(", "),
        version: members.map(({ version }) => version).join(", "),
      },
      checks: this.#checks,
      notHandled: this.#checks.filter((check) => !this.#handles(check)).map(({ name }) => name),
      usage: totalUsage(members.flatMap((member) => member.usage?.() ?? [])),
      stopped: members.flatMap((member) => member.stopped?.() ?? [])[0],
    };
  }

  /**
   * An answer for every asked item, in order. What a scenario found comes first, and graders are asked only
   * about what it presumed or left to a rubric.
   */
  async ask(
    subject: Subject,
    { run, items, trial }: GradeRequest,
    outcomes: readonly ScenarioOutcome[] = [],
  ): Promise<PanelFinding[]> {
    const outcomeOf = (check: string) => outcomes.find((outcome) => outcome.check === check);
    const answers = items.map(({ check, item, text }): PanelFinding => {
      const outcome = outcomeOf(check);
      if (outcome === undefined)
        return { check, item, text, label: UNCHECKED, reason: "No grader answered." };
      const { check: _check, rubric: _rubric, ...found } = outcome;
      return { check, item, text, ...found };
    });
    const isFinal = ({ check }: PanelFinding) => {
      const outcome = outcomeOf(check);
      return outcome !== undefined && outcome.rubric === undefined && !outcome.presumed;
    };
    let read: ReadRun = { run, original: originalOf(run) };
    let reader = attachmentsOf(run).length > 0 ? this.#attachments : undefined;
    for (const { member, handled } of this.#members) {
      const open = answers.filter(
        (answer) => isOpen(answer) && !isFinal(answer) && handled.has(answer.check),
      );
      if (open.length === 0) continue;
      const asked = open.map(({ check, item, text }) => {
        const rubric = outcomeOf(check)?.rubric;
        if (text === undefined && rubric === undefined) return { check, item };
        return { check, item, ...(text !== undefined && { text }), ...(rubric !== undefined && { rubric }) };
      });
      if (reader !== undefined && member.name !== LABELS) {
        read = await reader.read(run, subject);
        reader = undefined;
      }
      const request = { run: read.run, items: asked, trial };
      const findingOf = await askMember(member, request, { subject, original: read.original, handled });
      for (const answer of open) {
        const finding = findingOf(answer);
        if (finding === undefined) continue;
        const { label, reason, step, quote, score } = finding;
        // A presumed answer stands if this grader declines the item, but not if a budget kept it from looking.
        if (answer.presumed && label === UNCHECKED && member.stopped?.() === undefined) continue;
        const presumed = (finding.presumed && label !== UNCHECKED && label !== ERROR) || undefined;
        Object.assign(answer, { label, reason, step, quote, score, presumed, grader: member.name });
      }
    }
    return answers;
  }

  async close(): Promise<void> {
    await Promise.all([this.#attachments?.close(), ...this.#members.map(({ member }) => member.close?.())]);
  }

  #handles(check: Check): boolean {
    return this.#members.some(({ handled }) => handled.has(check.name));
  }
}

function isOpen({ label, presumed }: PanelFinding): boolean {
  return label === UNCHECKED || presumed === true;
}
