import { addTo, isObject } from "@casebook/core";
import { z } from "zod";
import { unknownFields } from "../../evidence/unknown-fields.ts";
import { optionalText } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import type { CallEntry, MessageEntry, ResultEntry } from "../../messages/entry.ts";
import { readInspectMessage } from "./inspect-message.ts";

type Event = Readonly<Record<string, unknown>>;
type Resolve = (value: unknown) => unknown;

interface LoggedCall {
  readonly call: CallEntry;
  /** Read only for a call that the messages lack. */
  readonly result: () => ResultEntry | undefined;
}

const PATH = ["events"];
const toolEventSchema = z.object({
  id: optionalText,
  function: z.string(),
  arguments: z.unknown().optional(),
});
/** `view` is how the log viewer shows the arguments. */
const TOOL_EVENT_FIELDS = new Set(["function", "arguments", "result", "error", "events", "view"]);

const nameOf = ({ id, tool }: CallEntry) => `${id} ${tool}`;

/**
 * A sample's messages lack the calls of its sub-agents, and those that were trimmed from its history.
 * Its events have them all. Each goes after the call before it that the messages do have.
 */
export function withCallsFromEvents(
  entries: readonly MessageEntry[],
  events: readonly Event[],
  resolve: Resolve,
): MessageEntry[] {
  const places = new Map<string, number[]>();
  for (const [index, entry] of entries.entries())
    if (entry.kind === "call") addTo(places, nameOf(entry), index);

  const before = new Map<number, MessageEntry[]>();
  const opening: MessageEntry[] = [];
  // The places, among the entries, of the first and the latest logged call that the messages have too.
  let firstKnown: number | undefined;
  let latestKnown: number | undefined;
  for (const [count, { call, result }] of loggedCalls(agentEvents(events), resolve).entries()) {
    const known = places.get(nameOf(call))?.shift();
    firstKnown ??= known;
    latestKnown = known ?? latestKnown;
    // Inspect AI's own agents take their last call out of the messages, and give its answer as a reply.
    if (known !== undefined || call.tool === "submit") continue;
    const id = `event ${count}`;
    const outcome = result();
    // A sub-agent has tools of its own, which may be in no list. One that answered was on offer.
    const loads = outcome?.isError && /^Tool \S+ not found/.test(outcome.text) ? [] : [{ name: call.tool }];
    for (const entry of [{ ...call, arguments: resolve(call.arguments), loads }, outcome]) {
      if (entry === undefined) continue;
      const added = { ...entry, id, isNew: true } as const;
      if (latestKnown === undefined) opening.push(added);
      else addTo(before, endOfTurn(entries, latestKnown), added);
    }
  }
  const start =
    firstKnown ?? entries.findLastIndex(({ kind }) => kind !== "assistant" && kind !== "reasoning") + 1;
  before.set(start, [...opening, ...(before.get(start) ?? [])]);
  const merged = entries.flatMap((entry, index) => [...(before.get(index) ?? []), entry]);
  return [...merged, ...(before.get(entries.length) ?? [])];
}

/** The place after a call's result, and the results of any calls made with it. */
function endOfTurn(entries: readonly MessageEntry[], call: number): number {
  let index = call;
  while (entries[index]?.kind === "call") index += 1;
  while (entries[index]?.kind === "result") index += 1;
  return index;
}

/** The events in order, less those of scorers. Older logs nest events, and mark steps in place of spans. */
function agentEvents(events: readonly unknown[]): Event[] {
  const scoring = new Set<unknown>();
  let isInScorer = false;
  return events.filter(isObject).flatMap((event) => {
    const isScorer = event.type === "scorer" || event.type === "scorers";
    if (event.event === "span_begin" && (isScorer || scoring.has(event.parent_id))) scoring.add(event.id);
    if (event.event === "step" && isScorer) isInScorer = event.action === "begin";
    if (isInScorer || scoring.has(event.span_id)) return [];
    return [event, ...(Array.isArray(event.events) ? agentEvents(event.events) : [])];
  });
}

/** An agent that runs its own tools has no tool events. Its calls are in its models' outputs and inputs. */
function loggedCalls(events: readonly Event[], resolve: Resolve): LoggedCall[] {
  const executed = new Set(events.flatMap((event) => (event.event === "tool" ? [event.id] : [])));
  const sent = new Map<unknown, unknown>();
  for (const { input } of events) {
    for (const message of Array.isArray(input) ? input : [])
      if (isObject(message) && message.role === "tool") sent.set(message.tool_call_id, message);
  }
  return events.flatMap((event) => {
    if (event.event === "tool") return executedCall(event, resolve);
    const said = event.event === "model" ? readInspectMessage(replyIn(event), PATH) : [];
    const hosted = said.filter((entry) => entry.kind === "result");
    return said.flatMap((call) => {
      if (call.kind !== "call" || executed.has(call.id)) return [];
      const own = hosted.find(({ id }) => id === call.id);
      const result = () =>
        own ? { ...own, text: String(resolve(own.text)) } : resultIn(resolve(sent.get(call.id)));
      return { call, result };
    });
  });
}

function executedCall(event: Event, resolve: Resolve): LoggedCall {
  const { id, function: tool, arguments: written } = check(toolEventSchema, event, PATH);
  const { result: content, error } = event;
  return {
    call: { kind: "call", id, tool, arguments: written, ...unknownFields(event, TOOL_EVENT_FIELDS) },
    result: () =>
      content === undefined && !error ? undefined : resultIn(resolve({ role: "tool", content, error })),
  };
}

function replyIn({ output }: Event): object {
  const [choice]: unknown[] = isObject(output) && Array.isArray(output.choices) ? output.choices : [];
  return { role: "assistant", ...(isObject(choice) && isObject(choice.message) && choice.message) };
}

function resultIn(message: unknown): ResultEntry | undefined {
  return message ? readInspectMessage(message, PATH).find((entry) => entry.kind === "result") : undefined;
}
