import type { ReadingFacts } from "@casebook/converters";
import { type Case, CasebookError, currentLabels, formatCount } from "@casebook/core";
import type { Selection } from "@casebook/workspace";
import { LABELS } from "./member.ts";
import type { CheckChoice, StoredAnswers } from "./plan-panel.ts";

/** The checks that a file in Casebook's own JSON answers for itself. */
const OUTCOMES = ["task_success", "requirement"];
/** Run files may be a pipe, or too large to hold, so only their start is read ahead. */
const RUNS_READ_AHEAD = 500;

interface SurveyOptions extends CheckChoice {
  readonly filters?: { readonly check?: readonly string[] | undefined };
  readonly cases?: (object & { readonly facts?: ReadingFacts }) | undefined;
}

/**
 * Learns which checks the runs have labels for, before any is graded. A run that lacks such a label is
 * then unchecked, where it would otherwise pass without being asked.
 */
export async function surveyLabels(selection: Selection, options: SurveyOptions) {
  const { graders = [], skipChecks = [], filters, cases } = options;
  const isOutcomeNamed = cases?.facts?.hasOutcomeField === true;
  const usesEveryLabel = graders.includes(LABELS) && (filters?.check ?? []).length === 0;
  const stored = {
    labelled: new Set<string>(),
    outcomes: new Set(isOutcomeNamed ? ["task_success"] : []),
    isOutcomeNamed,
  } satisfies StoredAnswers;

  function outcomesOf(subject: Case): string[] {
    if (cases === undefined || subject.source.format !== "casebook") return [];
    const checks = subject.scenario?.checks ?? currentLabels(subject).map(({ check }) => check);
    return checks.filter((check) => OUTCOMES.includes(check));
  }
  function labelledOf(subject: Case): string[] {
    if (!usesEveryLabel) return [];
    return [...selection.labelsOf(subject), ...(subject.scenario?.outcomes ?? [])].map(({ check }) => check);
  }
  function note(subject: Case): void {
    for (const check of outcomesOf(subject)) stored.outcomes.add(check);
    for (const check of labelledOf(subject)) stored.labelled.add(check);
  }

  if (cases === undefined) {
    if (usesEveryLabel) for await (const subject of selection) note(subject);
    return { stored, subjects: (_asked: readonly string[]): AsyncIterable<Case> => selection };
  }

  const rest = selection[Symbol.asyncIterator]();
  const ahead: Case[] = [];
  while (ahead.length < RUNS_READ_AHEAD) {
    const next = await rest.next();
    if (next.done) break;
    ahead.push(next.value);
    note(next.value);
  }

  async function* subjects(asked: readonly string[]): AsyncGenerator<Case> {
    yield* ahead.splice(0);
    for await (const subject of { [Symbol.asyncIterator]: () => rest }) {
      const late = [...outcomesOf(subject), ...labelledOf(subject)].find(
        (check) => !asked.includes(check) && !skipChecks.includes(check),
      );
      if (late !== undefined) throw lateLabel(late, subject);
      yield subject;
    }
  }
  return { stored, subjects };
}

function lateLabel(check: string, { source }: Case): CasebookError {
  const first = `the first ${formatCount(RUNS_READ_AHEAD)} runs`;
  return new CasebookError(
    "late_label",
    `A run in ${source.file} has a label for ${check}, and ${first} have none.`,
    {
      next: `Say whether to grade it: add --grader labels and name every check to grade with --check, or leave it out with --skip-check ${check}.`,
    },
  );
}
