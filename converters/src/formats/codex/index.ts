import { isObject } from "@casebook/core";
import { fieldsIn, hasKeys } from "../../json/shape.ts";
import type { Fields } from "../../messages/restating/other-names.ts";
import { eventLogFormat, type LogEvent } from "../../messages/session.ts";
import { readExec } from "./read-exec.ts";
import { readRollout } from "./read-rollout.ts";

const ROLLOUT_LINE = /^(session_meta|response_item|event_msg|turn_context|compacted)$/;

/** A rollout, which is Codex's record of a session, or what `codex exec --json` prints. */
export const codex = eventLogFormat({
  name: "codex",
  isEvent,
  read: (events) =>
    sessionsIn(events)
      .map((session) =>
        session[0]?.event.type === "thread.started" ? readExec(session) : readRollout(session),
      )
      .filter(({ entries }) => entries.some(({ kind }) => kind !== "system" && kind !== "harness")),
});

function isEvent(record: Fields): boolean {
  if (typeof record.type === "string")
    return record.type === "thread.started" || (isObject(record.payload) && ROLLOUT_LINE.test(record.type));
  // The first rollouts open with a bare header, and hold bare items.
  const isHeader = hasKeys(record, 3, ["id", "timestamp", "instructions"]) && Object.keys(record).length <= 4;
  return (isHeader && !hasKeys(record, 1, ["input", "items", "messages"])) || record.record_type === "state";
}

/** A fork's header is followed at once by its parent's, and a resumed session repeats its own. */
function sessionsIn(events: readonly LogEvent[]): LogEvent[][] {
  const sessions: LogEvent[][] = [[]];
  const ids = new Set<unknown>();
  let hasItems = false;
  for (const logged of events) {
    const id = sessionStartedBy(logged.event);
    if (id !== undefined && !ids.has(id) && hasItems) sessions.push([]);
    ids.add(id);
    hasItems = id === undefined;
    sessions.at(-1)?.push(logged);
  }
  return sessions;
}

/** The session's id, if the event is a header. */
function sessionStartedBy({ type, payload, thread_id }: Fields): unknown {
  if (type === "session_meta") return fieldsIn(payload).id;
  return type === "thread.started" ? thread_id : undefined;
}
