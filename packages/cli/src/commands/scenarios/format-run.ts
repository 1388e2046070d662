import { formatCount, listed, oneLine, plural, shellWord, withDir } from "@casebook/core";
import type { RunResult } from "@casebook/jobs/run";
import { paragraphs } from "../../frame/paragraphs.ts";

const SHOWN = 10;

function formatList(heading: string, lines: readonly string[]): string | false {
  const more =
    lines.length > SHOWN ? [`and ${formatCount(lines.length - SHOWN)} more; --json lists them all`] : [];
  return (
    lines.length > 0 &&
    [heading, ...lines.slice(0, SHOWN).map((line) => oneLine(line, 300)), ...more].join("\n  ")
  );
}

export function formatRun(
  result: RunResult,
  { isShard, dir }: { isShard: boolean; dir: string | undefined },
): string {
  const { agent, planned, runs, outcomes, crashes, divergences, withoutCalls, notReplayed } = result;
  const nameOf = (place: { task: string; trial: number; case?: string | undefined }) =>
    place.case ?? (place.trial > 0 ? `${place.task}, trial ${place.trial}` : place.task);
  const counts = Object.entries(outcomes).map(([check, byLabel]) => {
    const parts = Object.entries(byLabel)
      .sort()
      .map(([label, count]) => `${formatCount(count)} ${label}`);
    return `${check}: ${parts.join(", ")}`;
  });
  const made = runs === planned ? plural(runs, "run") : `${formatCount(runs)} of ${plural(planned, "run")}`;
  const diverged = divergences.length > 0 ? `, ${formatCount(divergences.length)} diverged` : "";
  return paragraphs(
    [`${oneLine(agent)}: ${made}, ${formatCount(crashes.length)} crashed${diverged}.`, ...counts].join(
      "\n  ",
    ),
    formatList(
      "Crashed:",
      crashes.map((crash) => [nameOf(crash), crash.reason].filter(Boolean).join(": ")),
    ),
    formatList(
      "Diverged, as neither the record nor the scenario's tools could answer:",
      divergences.map((place) => `${nameOf(place)}: step ${place.step}, ${place.tool}`),
    ),
    withoutCalls > 0 &&
      crashes.length < runs &&
      `The target reported no tool calls, so what depends on them is unchecked in ${plural(withoutCalls, "run")}. Return them among the messages, make them through callTool, or send spans.`,
    result.playedAgain > 0 &&
      `${plural(result.playedAgain, "run was", "runs were")} started again, each by itself, because a process that they shared ended.`,
    notReplayed.length > 0 && `Not replayed, for lack of a user's turn: ${listed(notReplayed, 3)}.`,
    nextStep(result, isShard, dir),
  );
}

function nextStep({ stopped, output }: RunResult, isShard: boolean, dir: string | undefined): string {
  if (stopped !== undefined) return `Stopped early: ${stopped} Run the same command to resume.`;
  if (isShard) return `Wrote ${output}. Give the files of all the shards to one casebook grade.`;
  const report = shellWord(`${output.replace(/(\.runs)?\.jsonl$/, "")}.report.jsonl`);
  return `Wrote ${output}. Next: ${withDir(`casebook grade ${shellWord(output)} -o ${report}`, dir)}`;
}
