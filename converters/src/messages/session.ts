import { isObject } from "@casebook/core";
import { z } from "zod";
import { leftOut } from "../evidence/content.ts";
import { type Format, type FoundRun, OWN_ORIGIN } from "../format.ts";
import { check, Malformed } from "../malformed.ts";
import type { MessageEntry } from "./entry.ts";
import type { Fields } from "./restating/other-names.ts";
import { type RunFacts, runOf } from "./run-of.ts";

/** What an agent's own log says of one run. */
export interface Session
  extends RunFacts,
    Pick<FoundRun, "agent" | "task" | "cost" | "tokens" | "fields" | "key"> {
  readonly entries: readonly MessageEntry[];
}

/** One record of a log, and its place there. */
export interface LogEvent {
  readonly event: Fields;
  readonly path: PropertyKey[];
}

interface EventLog {
  readonly name: string;
  isEvent(value: Fields): boolean;
  /** Where a record that is not the list itself may hold it. */
  readonly listKeys?: readonly string[];
  /** What else marks such a record, when its events could be anyone's. */
  isLog?(record: Fields): boolean;
  /** A log that holds no conversation, such as an index of sessions, gives none. */
  read(events: LogEvent[], record: Fields): Session[];
}

export const SUB_AGENT_ELSEWHERE = leftOut("what a sub-agent did", "it is recorded in another file");

const eventsSchema = z.array(z.looseObject({}), "expected a list of events");

/** The format of a log that has a record for each thing that happened: bare, a line each, or in a field. */
export function eventLogFormat({ name, isEvent, isLog, listKeys = [], read }: EventLog): Format {
  // Old logs keep an action and its outcome together, as a pair.
  const holdsEvents = (list: unknown) =>
    Array.isArray(list) && list.some((each) => (Array.isArray(each) ? each.some(isPiece) : isPiece(each)));
  const isPiece = (value: unknown) => isObject(value) && isEvent(value);
  const keyIn = (record: Fields) =>
    // A record with messages of its own is read by those.
    "messages" in record && !listKeys.includes("messages")
      ? undefined
      : listKeys.find((key) => holdsEvents(record[key]) || (Array.isArray(record[key]) && isLog?.(record)));
  return {
    name,
    origin: OWN_ORIGIN,
    holds: "customer_data",
    pieces: { reach: "list", isPiece },
    recognises: (record) => (isObject(record) ? keyIn(record) !== undefined : holdsEvents(record)),
    open: () => (record) => {
      const key = isObject(record) ? keyIn(record) : undefined;
      const list = isObject(record) && key !== undefined ? record[key] : record;
      const path = key === undefined ? [] : [key];
      const events = check(eventsSchema, Array.isArray(list) ? list.flat() : list, path);
      const placed = events.map((event, index) => ({ event, path: [...path, index] }));
      return read(placed, isObject(record) ? record : {}).map(runOfSession);
    },
  };
}

export function runOfSession({
  entries,
  agent,
  task,
  cost,
  tokens,
  fields,
  key,
  ...facts
}: Session): FoundRun {
  const usage = { ...(cost !== undefined && { cost }), ...(tokens !== undefined && { tokens }) };
  return { run: runOf(entries, facts).run, format1: null, agent, task, fields, key, ...usage };
}

/** Some agents save each event in a file of its own, which must not pass for a run. */
export function refuseLoneEvent(events: readonly LogEvent[], record: Fields): void {
  if (events.length === 1 && Object.keys(record).length === 0)
    throw new Malformed("it holds a single event; put all the events of a run in one file, in order");
}
