import { formatCount, listed, plural, type Usage } from "@casebook/core";
import type { ReportHeader } from "../reports/report-header.ts";
import { formatDollars } from "./figures.ts";

const NO_OUTCOME =
  "So this does not say whether the tasks were done, which compare needs. For outcomes that came with the runs, add --grader rules --grader labels. Otherwise add --outcome-field or a judge.";

/** What a reader of a report's figures also has to know, a line each. */
export function formatReportNotes(header: ReportHeader): string {
  const { notHandled, heldoutLeftOut, usage, stopped, unpublishable } = header;
  return [
    notHandled.length > 0 && `Not handled by ${header.grader.name}: ${listed(notHandled)}.`,
    header.kind === "agent" && notHandled.includes("task_success") && NO_OUTCOME,
    heldoutLeftOut > 0 && `Left out: ${plural(heldoutLeftOut, "held-out case")}. Add them with --heldout.`,
    usage !== undefined && `Usage: ${formatUsage(usage)}.`,
    stopped !== undefined && `Stopped early: ${stopped}`,
    unpublishable.length > 0 && `Not publishable: ${unpublishable.join("; ")}.`,
  ]
    .filter((note) => note !== false)
    .join("\n");
}

function formatUsage({ calls, cacheHits, inputTokens, outputTokens, latencyMs, cost }: Usage): string {
  return [
    plural(calls, "call"),
    plural(cacheHits, "cache hit"),
    `${formatCount(inputTokens)} tokens in and ${formatCount(outputTokens)} out`,
    ...(calls > 0 ? [`${formatCount(Math.round(latencyMs / calls))} ms a call`] : []),
    ...(cost === undefined ? [] : [formatDollars(cost)]),
  ].join(", ");
}
