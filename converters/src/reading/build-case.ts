import { type Case, CasebookError, type Run } from "@casebook/core";
import { type Redaction, type Redactions, redact, rememberRedaction } from "@casebook/detect/redaction";
import { injectionDraft } from "../attacks/injection-draft.ts";
import { withRuleDrafts } from "../drafts.ts";
import { formerHashOf, isUnchanged } from "../format-1/index.ts";
import { redactScenario } from "../formats/casebook/redact-scenario.ts";
import { malformedOrThrow } from "../malformed.ts";
import { placeOf } from "../storing/collision.ts";
import type { CasePlan, PlanningOptions } from "./case-planner.ts";
import { withOutcomes } from "./with-outcomes.ts";

export type BuildingOptions = Pick<PlanningOptions, "keepContacts" | "redactField" | "rules">;

export interface BuiltCase {
  readonly case: Case;
  readonly redactions: Redactions | undefined;
  readonly redaction: Redaction;
  /** The run as format 1 read it, if it is read differently now. */
  readonly format1: Run | undefined;
  /** The hash of the case's run, where that is already known. */
  readonly runHash: string | undefined;
}

/** Reads the outcomes of a run's calls, redacts it, and drafts the labels that its record proves. */
export function buildCase(plan: CasePlan, options: BuildingOptions): BuiltCase {
  try {
    return build(plan, options);
  } catch (error) {
    const problem = `${placeOf(plan.about.source.file, plan.about)}: ${malformedOrThrow(error).message}`;
    throw new CasebookError("bad_input", "A run cannot be converted.", {
      problems: [problem],
      next: "Nothing was changed. Take that run out of its file.",
    });
  }
}

function build(plan: CasePlan, options: BuildingOptions): BuiltCase {
  const { about, found, holds, former } = plan;
  const recorded = plan.isFinished ? found.run : withOutcomes(found.run);
  const drafts = found.attack ? found.labels.concat(injectionDraft(found.attack, recorded)) : found.labels;
  const content = { run: recorded, claims: found.claims, labels: drafts };
  const { run, claims, labels = [], redactions, original } = redact(content, holds, options);
  const isReadAsBefore = isUnchanged(former, recorded);
  const format1 = isReadAsBefore || plan.isNew ? undefined : redact({ run: former }, holds, options).run;
  const isRedacted = Object.values(redactions ?? {}).some((count) => count > 0);
  return {
    case: Object.assign({}, about, {
      run,
      scenario: found.scenario && redactScenario(found.scenario, original),
      formerHash: format1 ? formerHashOf(run, format1) : found.formerHash,
      claims,
      labels: plan.wasStored ? [...labels] : withRuleDrafts(labels, run, options.rules),
    }),
    redactions,
    redaction: { holds, options, original, files: plan.files },
    format1,
    runHash: isReadAsBefore && !isRedacted ? plan.hashOfFormer : undefined,
  };
}

/** For a case that stays in memory, where local graders may read its run as it was recorded. */
export function buildCaseToGrade(plan: CasePlan, options: BuildingOptions): BuiltCase {
  const built = buildCase(plan, options);
  rememberRedaction(built.case.run, built.redaction);
  return built;
}
