import { z } from "zod";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, hasKeys, optionalText, textIn, wordOf } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import { readMessage } from "../../messages/read-message.ts";
import { type Fields, without } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import { eventLogFormat, type LogEvent, type Session, SUB_AGENT_ELSEWHERE } from "../../messages/session.ts";
import { endingOfEntries, readUserTurn, withoutRepeats } from "../../messages/session-entries.ts";
import { amountOf, sumOf } from "../../read-usage.ts";
import { readStream } from "./read-stream.ts";

const ADDED_TEXT = /^\s*(<(session_context|state_snapshot|hook_context)>|This is the Gemini CLI\.)/;

const messageSchema = z.looseObject({
  type: z.string(),
  thoughts: z.array(z.object({ subject: optionalText, description: optionalText })).nullish(),
  toolCalls: z.array(z.looseObject({ id: optionalText, name: z.string(), status: optionalText })).nullish(),
});

/** A chat as one document or as a line for each change, or what `--output-format stream-json` prints. */
export const geminiCli = eventLogFormat({
  name: "gemini-cli",
  listKeys: ["messages"],
  isEvent,
  isLog: (record) => "sessionId" in record && "projectHash" in record,
  read(events, record) {
    const first = events[0]?.event ?? {};
    if (first.type === "init") return [readStream(events)];
    // logs.json lists the prompts of all sessions, which the chats hold with their replies.
    if ("messageId" in first) return [];
    const messages = latestMessages(events);
    const isTalk = messages.some(({ event }) => event.type === "user" || event.type === "gemini");
    return isTalk ? [readChat(messages, "sessionId" in first ? first : record)] : [];
  },
});

function isEvent(record: Fields): boolean {
  if (record.type === "init") return "session_id" in record && "model" in record;
  if (record.type === "user" && typeof record.message === "string")
    return hasKeys(record, 2, ["sessionId", "messageId"]);
  return (
    record.type === "gemini" || ("projectHash" in record && "sessionId" in record && !("messages" in record))
  );
}

/** A message is written again whenever it changes. One that a rewind took back still happened, and stays. */
function latestMessages(events: readonly LogEvent[]): LogEvent[] {
  const messages = new Map<unknown, LogEvent>();
  for (const { event, path } of events) {
    if ("type" in event) messages.set(event.id ?? path, { event, path });
    // A new history, as after compression, may have shortened the messages that it keeps.
    for (const message of partsIn(fieldsIn(event.$set).messages).map(fieldsIn))
      if (!messages.has(message.id)) messages.set(message.id ?? message, { event: message, path });
  }
  return [...messages.values()];
}

function readChat(messages: readonly LogEvent[], header: Fields): Session {
  const all = messages.map(({ event }) => event);
  const entries = withoutRepeats(messages.flatMap(readChatMessage));
  // A sub-agent ends by calling a tool.
  const stopped = header.kind === "subagent" ? undefined : endingOfEntries(entries);
  return {
    entries,
    ending: endingNamedBy(all.at(-1)) ?? stopped,
    agent: all.map(({ model }) => textIn(model)).find(Boolean),
    key: textIn(header.sessionId),
    tokens: sumOf(all.map(({ tokens }) => amountOf(fieldsIn(tokens).total))),
    fields: header,
  };
}

function endingNamedBy(last: Fields | undefined): Session["ending"] {
  if (last?.type === "error") return "crashed";
  const wasCancelled = last?.type === "info" && /cancel/i.test(wordOf(last.content));
  return wasCancelled ? "cut_off" : undefined;
}

function readChatMessage({ event, path }: LogEvent): MessageEntry[] {
  const { type, thoughts, toolCalls } = check(messageSchema, event, path);
  const message = {
    ...without(event, ["thoughts", "toolCalls", "displayContent"]),
    content: contentOf(event),
  };
  if (type === "user") return readUserTurn({ ...message, role: "user" }, ADDED_TEXT, path);
  if (type !== "gemini") return [{ kind: "harness", ...readResult(event.content) }];
  const calls = toolCalls ?? [];
  return [
    ...(thoughts ?? []).map(({ subject, description }): MessageEntry => {
      return { kind: "reasoning", text: [subject, description].filter(Boolean).join("\n") };
    }),
    ...readMessage({ ...message, role: "assistant" }, path),
    ...calls.map(({ id, name, args, agentId }): MessageEntry => {
      return { kind: "call", id, tool: name, arguments: args, ...(Boolean(agentId) && SUB_AGENT_ELSEWHERE) };
    }),
    ...calls.flatMap(readOutcome),
  ];
}

function contentOf({ content }: Fields): unknown {
  return typeof content === "string" ? content : partsIn(content);
}

/** A result is a response, and after it any files that the tool read. */
function readOutcome({ id, name, status, result, resultDisplay }: Fields): MessageEntry[] {
  const isError = status === "error" || status === "cancelled";
  const parts = partsIn(result ?? (isError ? (resultDisplay ?? status) : undefined));
  if (parts.length === 0) return [];
  const blocks = parts.flatMap((part) => {
    const { response, parts: files } = fieldsIn(fieldsIn(part).functionResponse);
    if (response === undefined) return typeof part === "string" ? { type: "text", text: part } : part;
    const { output, ...others } = fieldsIn(response);
    const text =
      typeof output === "string" && Object.keys(others).length === 0 ? output : JSON.stringify(response);
    return [{ type: "text", text }, ...partsIn(files)];
  });
  const content = readResult(blocks);
  // A shell command that ran is a success to the CLI, whatever its exit code.
  const exitedBadly = name === "run_shell_command" && /^Exit Code: [1-9]/m.test(content.text);
  return [
    { kind: "result", id: textIn(id), tool: textIn(name), ...content, isError: isError || exitedBadly },
  ];
}
