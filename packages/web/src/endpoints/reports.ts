import { runOutcomes } from "@casebook/compare";
import { ERROR, UNCHECKED } from "@casebook/core";
import { readFindings } from "@casebook/jobs";
import { z } from "zod";
import { readLabelSides } from "../reports/explain-results.ts";
import { listReports } from "../reports/find-reports.ts";
import { listLimits } from "../reports/list-limits.ts";
import { listResults, resultFiltersSchema } from "../reports/list-results.ts";
import { openReportedRun } from "../reports/open-reported-run.ts";
import { readWholeReport, scoreReport } from "../reports/read-whole-report.ts";
import { traceLines } from "../reports/trace-lines.ts";
import { endpoint } from "./endpoint.ts";
import { pageOf, pageSchema } from "./page-of.ts";

const reportSchema = z.object({ report: z.string() });
const heldout = z.boolean().default(false);

export const reportEndpoints = {
  "reports/list": endpoint(z.object({}), async (_input, { workspace }) => ({
    reports: await listReports(workspace),
  })),

  "reports/one": endpoint(reportSchema, async (input, { workspace }) => {
    const report = await readWholeReport(workspace, input.report);
    const findings = readFindings(workspace, report.file);
    const hasReasons = !(await findings.next()).done;
    await findings.return(undefined);
    return { ...scoreReport(report), header: report.header, notes: listLimits(report.header), hasReasons };
  }),

  "reports/results": endpoint(
    reportSchema.extend({ filters: resultFiltersSchema, heldout, page: pageSchema }),
    async (input, { workspace, catalogue }) => {
      const report = await readWholeReport(workspace, input.report);
      const found = listResults(report, await traceLines(workspace, catalogue, report), input.filters);
      const allowed = found.filter(({ traced }) => input.heldout || traced.stored?.split !== "heldout");
      const shown = pageOf(allowed, input.page);
      const lines = shown.rows.map(({ traced }) => traced);
      const labelSideOf = report.kind === "grader" ? await readLabelSides(workspace, lines) : undefined;
      const rows = shown.rows.map(({ traced, verdict, results }) => {
        const { line, id, kept, stored } = traced;
        const [worst] = results;
        return {
          case: line.case,
          name: id ?? line.case,
          task: kept?.task ?? stored?.task ?? line.task,
          verdict,
          unfinished: "unfinished" in line ? line.unfinished : undefined,
          worst: worst && { ...worst, labelSide: labelSideOf?.(traced, worst) },
          others: results.slice(1).filter(({ tone }) => tone !== "good").length,
        };
      });
      return { ...shown, rows, heldoutLeftOut: found.length - allowed.length };
    },
  ),

  "reports/run": endpoint(
    reportSchema.extend({ case: z.string(), heldout }),
    async (input, { workspace, catalogue }) => {
      const report = await readWholeReport(workspace, input.report);
      return openReportedRun(workspace, catalogue, report, { name: input.case, heldout: input.heldout });
    },
  ),

  "reports/trials": endpoint(
    reportSchema.extend({ cases: z.array(z.string()), check: z.string() }),
    async ({ cases, check, ...input }, { workspace }) => {
      const report = await readWholeReport(workspace, input.report);
      const lines = report.kind === "agent" ? report.lines.filter((line) => cases.includes(line.case)) : [];
      const trials = lines.map((line) => {
        const outcome = runOutcomes(line, report.header).find((found) => found.check.name === check);
        return { case: line.case, trial: line.trial, failing: outcome?.failing };
      });
      // A fault is in no place of this list, so it ranks -1 and comes first. Right trials come last.
      const rank = ({ failing }: (typeof trials)[number]) => [ERROR, UNCHECKED, undefined].indexOf(failing);
      return { trials: trials.sort((left, right) => rank(left) - rank(right) || left.trial - right.trial) };
    },
  ),
};
