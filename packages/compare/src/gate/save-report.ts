import { stat } from "node:fs/promises";
import { CasebookError, unlessMissing } from "@casebook/core";
import { Roster } from "../pairing/roster.ts";
import { openReport, type Report } from "../reports/read-report.ts";
import type { ReportHeader } from "../reports/report-header.ts";
import type { ReportLine } from "../reports/report-line.ts";
import { type ReportFacts, writeReport } from "../reports/write-report.ts";
import { readSide } from "./compare-reports.ts";
import { establishBaseline } from "./establish-baseline.ts";
import { gateOptionsSchema } from "./gate-options.ts";
import { QuickBaselineCheck } from "./quick-baseline-check.ts";
import { OUTCOME } from "./refuse-agents.ts";
import { refusePartial } from "./refuse-headers.ts";

export interface SavedReport {
  readonly header: ReportHeader;
  /** Where it was written. Absent if it was not. */
  readonly report: string | undefined;
  /** Why it cannot be a baseline, and what became of it. */
  readonly unusable: string | undefined;
}

/**
 * Writes a job's report, as `writeReport` does, but never puts one that `compare` would refuse as a
 * baseline in the place of one that it would take. `facts` is also called before the first line, for its checks.
 */
export async function saveReport(
  path: string | undefined,
  lines: Iterable<ReportLine> | AsyncIterable<ReportLine>,
  facts: () => ReportFacts,
): Promise<SavedReport> {
  if (path === undefined)
    return { header: await writeReport(path, lines, facts), report: path, unusable: undefined };
  const quickCheck = new QuickBaselineCheck(facts());
  let report: string | undefined = path;
  let unusable: string | undefined;
  const header = await writeReport(path, quickCheck.watch(lines), facts, async (header, stored) => {
    const refusal = await refusalOf(draftOf(path, header, stored), { withoutOutcome: true, quickCheck });
    // A shard is meant to be joined, and an agent's outcome can be waived. So they fail only as replacements.
    const lacksOutcome = header.kind === "agent" && !quickCheck.hasOutcome;
    const why = refusal?.message ?? (lacksOutcome ? `It has no ${OUTCOME}.` : undefined);
    if (why === undefined) return true;
    const reason = [
      `compare would refuse the new report as a baseline. ${why}`,
      ...(refusal?.problems ?? []),
    ].join("\n  ");
    if (await isUsable(path, { forOutcome: refusal === undefined })) {
      report = undefined;
      unusable = `${path} was left as it was, since ${reason}`;
    } else if (refusal !== undefined && refusal.code !== "shard_report") {
      unusable = `${path} was written, but ${reason}`;
    }
    return report !== undefined;
  });
  return { header, report, unusable };
}

/** With `forOutcome`, only an agent report that has an outcome counts. */
async function isUsable(path: string, { forOutcome }: { forOutcome: boolean }): Promise<boolean> {
  if (!(await unlessMissing(stat(path), undefined))?.isFile()) return false;
  const report = await openReport(path).catch(asRefusal);
  if (report instanceof CasebookError || (forOutcome && report.kind !== "agent")) return false;
  return (await refusalOf(report, { withoutOutcome: !forOutcome })) === undefined;
}

async function refusalOf(
  report: Report,
  { withoutOutcome, quickCheck }: { withoutOutcome: boolean; quickCheck?: QuickBaselineCheck },
): Promise<CasebookError | undefined> {
  try {
    refusePartial(report);
    if (quickCheck?.showsUsable) return undefined;
    const roster = new Roster([]);
    establishBaseline(await readSide(report, roster), roster, gateOptionsSchema.parse({ withoutOutcome }));
    return undefined;
  } catch (error) {
    return asRefusal(error);
  }
}

function asRefusal(error: unknown): CasebookError {
  if (error instanceof CasebookError) return error;
  throw error;
}

function draftOf(path: string, header: ReportHeader, stored: () => AsyncIterable<string>): Report {
  async function* batches() {
    for await (const text of stored()) yield [JSON.parse(text)];
  }
  return { kind: header.kind, path, header, batches };
}
