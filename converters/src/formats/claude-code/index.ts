import { isObject } from "@casebook/core";
import type { Fields } from "../../messages/restating/other-names.ts";
import { eventLogFormat, type LogEvent } from "../../messages/session.ts";
import { readSession } from "./read-session.ts";

/** A session's transcript, or what `--output-format stream-json` prints. */
export const claudeCode = eventLogFormat({
  name: "claude-code",
  isEvent,
  read: (events) => sessionsIn(events).flatMap((session) => readSession(session) ?? []),
});

function isEvent(record: Fields): boolean {
  const { type } = record;
  if (typeof type !== "string" || "role" in record) return false;
  if (type === "user" || type === "assistant") return isObject(record.message) && "role" in record.message;
  if (type === "summary") return typeof record.summary === "string" && !("messages" in record);
  if (type === "system" && "subtype" in record) return "session_id" in record || "sessionId" in record;
  // Each version adds kinds of bookkeeping, such as `queue-operation` and `custom-title`.
  const isBookkeeping = /^([a-z]+(-[a-z]+)+|mode|tag)$/.test(type) && "sessionId" in record;
  return isBookkeeping || type === "file-history-snapshot" || "parentUuid" in record;
}

/** A resumed session has a new id, and goes on from a record of the old one. */
function sessionsIn(events: readonly LogEvent[]): LogEvent[][] {
  const sessions = new Map<unknown, LogEvent[]>();
  const sessionOfRecord = new Map<unknown, LogEvent[]>();
  let session: LogEvent[] | undefined;
  for (const logged of events) {
    const { uuid, parentUuid, logicalParentUuid, sessionId, session_id } = logged.event;
    // A transcript may repeat records of its history.
    if (uuid && sessionOfRecord.has(uuid)) continue;
    const id = sessionId ?? session_id;
    // A record with no id belongs to the session before it.
    if (id !== undefined) session = sessions.get(id) ?? sessionOfRecord.get(parentUuid ?? logicalParentUuid);
    session ??= [];
    sessions.set(id ?? session, session);
    if (uuid) sessionOfRecord.set(uuid, session);
    session.push(logged);
  }
  return [...new Set(sessions.values())];
}
