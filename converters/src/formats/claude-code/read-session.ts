import { isObject } from "@casebook/core";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, textIn, wordOf } from "../../json/shape.ts";
import { endingOf } from "../../messages/ending.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import { readMessage } from "../../messages/read-message.ts";
import type { Fields } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import { type LogEvent, type Session, SUB_AGENT_ELSEWHERE } from "../../messages/session.ts";
import { endingOfEntries, ofSubAgent, readUserTurn, withoutRepeats } from "../../messages/session-entries.ts";
import { amountOf, countTokens, sumOf } from "../../read-usage.ts";

const ADDED_TEXT =
  /^\s*(<(system-reminder|local-command-\w+|bash-std\w+|ide_\w+|task-notification|[\w-]+-hook)>|\[Request interrupted)/;
const LOCAL_COMMAND = /^\s*<(command-name|command-message|bash-input)>/;
const LOCAL_OUTPUT = /^\s*<(local-command-std|bash-std)/;
const STARTS_SUB_AGENT = /^(Task|Agent|Workflow)$/;
/** These repeat what other records hold, or were never sent to the model. */
const NOT_SENT =
  /^(summary|progress|tool_progress|stream_event|rate_limit_event|result|file-history-snapshot)$/;
/** The model's name on a reply that the program wrote itself, such as an API's error. */
const NO_MODEL = "<synthetic>";

interface SessionTurn extends LogEvent {
  readonly message: Fields;
  readonly isOfSubAgent: boolean;
}

export function readSession(events: readonly LogEvent[]): Session | undefined {
  const turns = withLocalCommands(turnsIn(events));
  const said = turns.filter(({ message }) => "role" in message);
  const [first] = said;
  if (first === undefined) return undefined;
  // In a sub-agent's own file, it is the agent.
  const isAlone = said.every(({ isOfSubAgent }) => isOfSubAgent);
  const own = said.filter(({ isOfSubAgent }) => isAlone || !isOfSubAgent);
  const entries = withoutRepeats(entriesOf(turns, isAlone));
  if (entries.every(({ kind }) => kind === "harness")) return undefined;
  const starts = entries.filter((entry) => entry.kind === "call" && STARTS_SUB_AGENT.test(entry.tool));
  const result = events.findLast(({ event }) => event.type === "result")?.event;
  const usages = new Map(said.map(({ message }, index) => [message.id ?? index, countTokens(message.usage)]));
  return {
    entries,
    ...(starts.length > 0 && own.length === said.length && SUB_AGENT_ELSEWHERE),
    ending: endingIn(own.at(-1), result) ?? (result ? undefined : endingOfEntries(entries)),
    agent: own.map(({ message }) => textIn(message.model)).find((model) => model && model !== NO_MODEL),
    key: textIn(first.event.sessionId ?? first.event.session_id),
    cost: amountOf(result?.total_cost_usd),
    tokens: sumOf([...usages.values()]),
    fields: { ...first.event, ...result },
  };
}

/** Some versions report each message of a sub-agent inside a record of progress. */
function turnsIn(events: readonly LogEvent[]): SessionTurn[] {
  return events.map(({ event, path }) => {
    const inner = event.type === "progress" ? fieldsIn(fieldsIn(event.data).message) : {};
    if (isObject(inner.message)) return { event: inner, path, message: inner.message, isOfSubAgent: true };
    const isOfSubAgent = event.isSidechain === true || Boolean(event.parent_tool_use_id);
    return { event, path, message: fieldsIn(event.message), isOfSubAgent };
  });
}

/** A command that the program answered itself, such as `/clear`, is no request to the agent. */
function withLocalCommands(turns: readonly SessionTurn[]): SessionTurn[] {
  const opensWith = (pattern: RegExp, { event, message }: SessionTurn) => {
    const [part] = partsIn(message.content ?? event.content);
    return pattern.test(wordOf(isObject(part) ? part.text : part));
  };
  const answered = new Set(
    turns.filter((turn) => opensWith(LOCAL_OUTPUT, turn)).flatMap(({ event }) => event.parentUuid ?? []),
  );
  return turns.map((turn) =>
    answered.has(wordOf(turn.event.uuid)) && opensWith(LOCAL_COMMAND, turn)
      ? { ...turn, event: { ...turn.event, isMeta: true } }
      : turn,
  );
}

/** A reply comes as a record for each block. Some versions write a block again each time that it grows. */
function entriesOf(turns: readonly SessionTurn[], isAlone: boolean): MessageEntry[] {
  const entries: MessageEntry[] = [];
  const places = new Map<string, number>();
  for (const turn of turns) {
    const read = readTurn(turn);
    for (const entry of turn.isOfSubAgent && !isAlone ? ofSubAgent(read) : read) {
      const block = `${wordOf(turn.message.id)} ${entry.kind === "call" ? entry.id : entry.kind}`;
      const place = turn.message.id === undefined ? undefined : places.get(block);
      const earlier = place === undefined ? undefined : entries[place];
      const isRepeat =
        earlier && (earlier.kind === "call" || ("text" in entry && entry.text.startsWith(earlier.text)));
      const position = isRepeat && place !== undefined ? place : entries.length;
      places.set(block, position);
      entries[position] = entry;
    }
  }
  return entries;
}

function readTurn({ event, message, path }: SessionTurn): MessageEntry[] {
  const place = [...path, "message"];
  if (event.isMeta || event.isCompactSummary || event.isSynthetic || message.model === NO_MODEL)
    return ofSubAgent(readMessage({ ...message, role: "user" }, place));
  if (message.role === "user") return readUserTurn(message, ADDED_TEXT, place);
  if (event.type === "user" || event.type === "assistant" || "role" in message)
    return readMessage(message, place);
  if (event.type === "system") return [{ kind: "harness", ...readResult(event.content) }];

  const attachment = fieldsIn(event.attachment);
  if (attachment.type === "queued_command" && attachment.prompt)
    return readUserTurn({ role: "user", content: attachment.prompt }, ADDED_TEXT, path);
  // Only records of the conversation have a parent.
  if (NOT_SENT.test(wordOf(event.type)) || !("parentUuid" in event)) return [];
  return [{ kind: "harness", ...readResult(event.attachment ?? event) }];
}

function endingIn(last: SessionTurn | undefined, result: Fields | undefined): Session["ending"] {
  if (/^error_max/.test(wordOf(result?.subtype))) return "cut_off";
  const error = result?.is_error || /^error/.test(wordOf(result?.subtype)) || last?.event.isApiErrorMessage;
  const wasInterrupted = /^\s*\[Request interrupted/.test(readResult(last?.message.content).text);
  return endingOf(error, wasInterrupted ? "cancelled" : undefined, [last?.message]).ending;
}
