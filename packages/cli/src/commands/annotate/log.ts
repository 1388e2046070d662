import {
  describeLabel,
  describeVotes,
  type History,
  type HistoryEvent,
  historySchema,
  nameTarget,
  readHistory,
  shortId,
} from "@casebook/annotate";
import { openWorkspace, refuseTracked, STANDARD_OUTPUT } from "@casebook/workspace";
import { z } from "zod";
import { defineCommand } from "../../frame/define-command.ts";
import { paragraphs } from "../../frame/paragraphs.ts";
import { formatDamage, section, stateName } from "./layout.ts";
import { warned } from "./warned.ts";

export default defineCommand({
  input: z.object({ case: z.string().optional(), check: z.string().optional(), item: z.string().optional() }),
  data: historySchema,
  async run(request, context) {
    const workspace = await openWorkspace(context.dir);
    refuseTracked(workspace, [STANDARD_OUTPUT]);
    return warned(context, readHistory(workspace, request));
  },
  print: ({ items, retirements, damage }, request) =>
    paragraphs(
      formatDamage(damage),
      ...items.map((item) => section(headingOf(item), item.events.flatMap(linesOf))),
      section(
        "Retired",
        retirements.map(({ at, annotator, id }) => `${timeOf(at)}  ${annotator} (entry ${shortId(id)})`),
      ),
    ) || (request.case === undefined ? "Nothing has been settled." : "It has no labels or settlements."),
  exitCode: ({ damage }) => (damage.length > 0 ? 1 : 0),
});

function headingOf({ now, ...target }: History["items"][number]): string {
  const outcome = now?.confirmed ? `, ${now.confirmed.label} (${now.confirmed.basis})` : "";
  return `${nameTarget(target)}: ${now === null ? "not in this workspace" : stateName(now.state)}${outcome}`;
}

function linesOf(event: HistoryEvent): string[] {
  const { at, kind, id, by, basis, confidence, votes = [], text, standing, supersededBy } = event;
  const who = `${by.join(", ")}${basis === "model" ? " (model)" : ""}`;
  const what = kind === "label" ? who : `${kind} ${shortId(id)} by ${who}`;
  const successors =
    kind !== "label" && supersededBy.length > 0 ? ` by ${supersededBy.map(shortId).join(", ")}` : "";
  const details: string[] = [];
  if (votes.length > 0) details.push(`labels then: ${describeVotes(votes)}`);
  if (confidence !== undefined) details.push(`confidence: ${confidence}`);
  if (text !== undefined)
    details.push(`${kind === "label" ? "note" : "reason"}: ${text ?? "(private, and not here)"}`);
  const mark = standing === "unknown" ? "" : ` [${standing}${successors}]`;
  return [`${timeOf(at)}  ${what}: ${describeLabel(event)}${mark}`, ...details.map((line) => `    ${line}`)];
}

function timeOf(at: string): string {
  const toTheMinute = at.slice(0, "YYYY-MM-DDTHH:MM".length);
  return `${toTheMinute.replace("T", " ")} UTC`;
}
