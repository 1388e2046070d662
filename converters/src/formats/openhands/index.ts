import { fieldsIn, hasKeys, textIn, wordOf } from "../../json/shape.ts";
import { offeredTools } from "../../messages/offered-tools.ts";
import type { Fields } from "../../messages/restating/other-names.ts";
import { eventLogFormat, refuseLoneEvent, type Session } from "../../messages/session.ts";
import { amountOf } from "../../read-usage.ts";
import { readActions } from "./read-actions.ts";
import { readSdkEvent } from "./read-sdk-event.ts";

const TOOL_ACTION = /^(run|read|write|edit|browse|call|delegate)/;
const NAMES_A_LIMIT = /max|budget|timeout|stuck/i;

/** OpenHands' events: actions and observations up to version 0, and the SDK's events since. */
export const openHands = eventLogFormat({
  name: "openhands",
  listKeys: ["history", "events", "trajectory", "items"],
  isEvent,
  read(logged, record) {
    refuseLoneEvent(logged, record);
    const events = logged.map(({ event }) => event);
    const isSdk = events.some((event) => "kind" in event);
    const { llm_config: config, llm } = fieldsIn(record.metadata);
    const opening = fieldsIn(events.find(({ action }) => action === "system")?.args);
    return [
      {
        entries: isSdk ? logged.flatMap(readSdkEvent) : readActions(logged),
        tools: offeredTools(opening.tools),
        // The list has the names that the model knew, which an action has only in its metadata.
        hasUnlistedTools: events.some(
          (event) =>
            event.source === "agent" && TOOL_ACTION.test(wordOf(event.action)) && !event.tool_call_metadata,
        ),
        ending: endingIn(events, record.error),
        agent: textIn(fieldsIn(config ?? llm).model),
        task: textIn(record.instance_id),
        cost: amountOf(fieldsIn(record.metrics).accumulated_cost),
        fields: record,
      },
    ];
  },
});

function isEvent(record: Fields): boolean {
  if (typeof record.kind === "string") return /(Event|Observation)$/.test(record.kind) && "source" in record;
  if (!hasKeys(record, 1, ["source", "message"])) return false;
  return typeof record.action === "string"
    ? "args" in record
    : typeof record.observation === "string" && "extras" in record;
}

function endingIn(events: readonly Fields[], error: unknown): Session["ending"] {
  const last = events.findLast(
    ({ kind, source, extras }) =>
      source === "agent" || kind === "ConversationErrorEvent" || fieldsIn(extras).agent_state,
  );
  if (last?.action === "reject") return "gave_up";
  const state = fieldsIn(last?.extras);
  const hasFailed = last?.kind === "ConversationErrorEvent" || state.agent_state === "error";
  if (!error && !hasFailed) return undefined;
  const reasons = JSON.stringify([error, state.reason, last?.code]);
  return NAMES_A_LIMIT.test(reasons) ? "cut_off" : "crashed";
}
