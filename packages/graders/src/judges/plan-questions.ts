import { type AskedItem, type Finding, type Run, UNCHECKED } from "@casebook/core";
import { type JudgeEvidence, sourcesOnly, wholeRun } from "./evidence.ts";
import { type Judge, reasonToDecline } from "./load-judges.ts";
import type { JudgeQuestion } from "./read-verdicts.ts";

// More verdicts than this might not fit in one answer.
const ITEMS_PER_QUESTION = 20;

export interface QuestionPlan {
  readonly questions: (JudgeQuestion & Judge)[];
  /** The items that no model is asked about. */
  readonly declined: Finding[];
}

/** Sorts a run's items into questions, each about one check. */
export function planQuestions(
  run: Run,
  asked: readonly AskedItem[],
  judges: ReadonlyMap<string, Judge>,
  maxClaims: number,
): QuestionPlan {
  const plan: QuestionPlan = { questions: [], declined: [] };
  let whole: JudgeEvidence | undefined;
  const evidenceFor = (check: string) => {
    if (check === "faithfulness") return sourcesOnly(run);
    whole ??= wholeRun(run);
    return whole;
  };
  for (const [name, judge] of judges) {
    const items: AskedItem[] = [];
    for (const candidate of asked.filter(({ check }) => check === name)) {
      const isPastLimit = judge.check.item === "claim" && items.length >= maxClaims;
      const reason = isPastLimit
        ? `It is past --max-claims ${maxClaims}.`
        : reasonToDecline(run, judge.check, candidate);
      if (reason === undefined) items.push(candidate);
      else plan.declined.push({ check: name, item: candidate.item, label: UNCHECKED, reason });
    }
    if (items.length === 0) continue;
    const evidence = evidenceFor(name);
    for (let start = 0; start < items.length; start += ITEMS_PER_QUESTION) {
      plan.questions.push({ ...judge, run, evidence, items: items.slice(start, start + ITEMS_PER_QUESTION) });
    }
  }
  return plan;
}
