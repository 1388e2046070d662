import { linesOf, openReport } from "@casebook/compare";
import { addTo, CasebookError, ERROR, UNCHECKED } from "@casebook/core";
import { type SampleRequest, sampleCases, type Workspace } from "@casebook/workspace";
import { lineMakerFor } from "./reporting/job.ts";

export interface SampleOptions extends Omit<SampleRequest, "hasLabel"> {
  /** A grader report. Only cases in which its grader and today's label disagree are chosen. */
  readonly wrongIn?: string | undefined;
}

/** Chooses cases and stores them as a set. */
export async function sample(workspace: Workspace, { wrongIn, ...request }: SampleOptions) {
  if (wrongIn === undefined) return sampleCases(workspace, request);
  const report = await openReport(wrongIn);
  if (report.kind !== "grader") {
    throw new CasebookError("usage", `${wrongIn} is an agent report. --wrong-in takes one that bench wrote.`);
  }
  const lineMaker = await lineMakerFor(workspace, {});
  if (report.header.idKey !== lineMaker.facts().idKey) {
    throw new CasebookError(
      "different_id_keys",
      `${wrongIn} was written with another id key than this workspace's.`,
    );
  }
  const answers = new Map<string, string[]>();
  for await (const line of linesOf(report)) {
    // A grader that gave no answer does not disagree.
    for (const { check, item, predicted } of line.results) {
      const key = `${line.case} ${check} ${item}`;
      if (predicted !== UNCHECKED && predicted !== ERROR) addTo(answers, key, predicted);
    }
  }
  return sampleCases(workspace, {
    ...request,
    hasLabel({ id }, { check, item, label }) {
      const given = answers.get(`${lineMaker.caseName(id)} ${check} ${item}`) ?? [];
      return given.some((answer) => answer !== label);
    },
  });
}
