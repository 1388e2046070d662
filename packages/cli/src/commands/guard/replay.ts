import { formatReportNotes } from "@casebook/compare";
import { formatUnusedRules } from "@casebook/jobs";
import { replayGuard, replayResultSchema } from "@casebook/jobs/guard";
import { filtersSchema, mayPrintRunText } from "@casebook/workspace";
import { z } from "zod";
import { defineCommand } from "../../frame/define-command.ts";
import { paragraphs } from "../../frame/paragraphs.ts";
import { formatUnread, openRuns, runsInputShape, unreadShape } from "../grade/open-runs.ts";
import { unusableReport } from "../grade/unusable-report.ts";
import { WITHHELD } from "../grade/withhold-run-text.ts";
import { controlInputSchema, readControlInput, withLogsOnStderr } from "./control-input.ts";
import { formatHeadline, formatRows, formatRuns } from "./format-replay.ts";

const RUNS_SHOWN = { text: 10, json: 5000 };

export default defineCommand({
  input: controlInputSchema.extend({
    ...filtersSchema.shape,
    ...runsInputShape,
    all: z.boolean().default(false),
    output: z.string().min(1).optional(),
  }),
  data: replayResultSchema.extend(unreadShape),
  async run(input, { dir, json, warn, progress }) {
    const { workspace, cases, unread } = await openRuns("guard replay", input, dir);
    const result = await withLogsOnStderr(async () => {
      const { options, snapshot } = await readControlInput(input, workspace);
      return replayGuard(workspace, {
        ...options,
        snapshot,
        cases,
        warn,
        progress,
        output: input.output,
        filters: filtersSchema.parse(input),
        runLimit: input.all ? undefined : RUNS_SHOWN[json ? "json" : "text"],
      });
    });
    if (mayPrintRunText(workspace)) return { ...result, ...unread };
    if (result.runs.some(({ reason }) => reason)) warn(WITHHELD);
    return { ...result, runs: result.runs.map((run) => ({ ...run, reason: undefined })), ...unread };
  },
  print(result, { paths }) {
    const { header, report, unusable } = result;
    return paragraphs(
      formatHeadline(result),
      ...formatRows(result.rows),
      formatRuns(result, paths.length > 0),
      formatUnusedRules(result.unusedRules),
      ...formatUnread(result, "replayed"),
      [formatReportNotes(header), report && !unusable && `Wrote ${report}.`].filter(Boolean).join("\n"),
    );
  },
  exitCode: ({ header }) => (header.stopped === undefined ? 0 : 3),
  failure: unusableReport,
});
