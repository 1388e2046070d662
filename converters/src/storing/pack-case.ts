import { hashRun, type Label, repeatKeyOf, serializeCase } from "@casebook/core";
import { type KnownValues, knownValuesOf, type Redactions } from "@casebook/detect/redaction";
import { type BuildingOptions, buildCase } from "../reading/build-case.ts";
import type { CasePlan } from "../reading/case-planner.ts";
import { recordKeyOf } from "./twin-finder.ts";

export interface PackingOptions extends BuildingOptions {
  /** The workspace may already hold the same records. */
  readonly looksForTwins: boolean;
}

/** What storing needs of a case besides its plan. It is small, since it may come from another thread. */
export interface PackedCase {
  /** Its line in a case file. */
  readonly line: string | Uint8Array;
  /** The JSON of the run as format 1 read it, if it is read differently now. */
  readonly format1: string | undefined;
  readonly labels: readonly Pick<Label, "check" | "label">[];
  readonly calls: number;
  readonly claims: number;
  readonly redactions: Redactions | undefined;
  /** These two are known only for a user's own runs. */
  readonly repeatKey: string | undefined;
  readonly recordKey: string | undefined;
  /** For a run with attachments: its hash, and the means to redact their text as the run was. */
  readonly redactionNote: { readonly run: string; readonly known: KnownValues } | undefined;
}

export function packCase(plan: CasePlan, options: PackingOptions): PackedCase & { line: string } {
  const { case: subject, format1, redactions, redaction, runHash } = buildCase(plan, options);
  const isOwn = plan.holds === "customer_data";
  return {
    line: serializeCase(subject),
    format1: format1 && JSON.stringify(format1),
    labels: subject.labels.map(({ check, label }) => ({ check, label })),
    calls: subject.run.steps.filter(({ kind }) => kind === "call").length,
    claims: subject.claims?.length ?? 0,
    redactions,
    repeatKey: isOwn ? repeatKeyOf(subject, runHash) : undefined,
    recordKey: isOwn && options.looksForTwins ? recordKeyOf(subject) : undefined,
    redactionNote: plan.files && { run: hashRun(subject.run), known: knownValuesOf(redaction, "stored") },
  };
}
