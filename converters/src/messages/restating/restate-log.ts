import { isDeepStrictEqual } from "node:util";
import { isObject } from "@casebook/core";
import { jsonOrText } from "../../json/parse-exact.ts";
import { isHeader } from "../is-header.ts";
import type { MessageLog } from "../message-log.ts";
import { chunkOf, joinChunks } from "./join-chunks.ts";
import { type Fields, isAnyMessage, keyAmong, senderOf, without } from "./other-names.ts";
import { withCallsOfResults, withResultIds } from "./pair-results.ts";
import { isPlain, partsIn, restateMessage } from "./restate-message.ts";
import { mayHoldWrittenCall, withWrittenCalls } from "./written-calls.ts";

const SYSTEM_KEYS = [
  "system_prompt",
  "systemPrompt",
  "system_message",
  "system_instruction",
  "systemInstruction",
  "preamble",
];
const CHAT_KEYS = new Set(["role", "content", "name", "tool_calls", "tool_call_id", "refusal"]);
const TOOLS_KEYS = ["tools", "functions", "tool_definitions", "available_tools", "toolConfig"];

/** A log as plain chat messages, whatever names and layout it was written with. A plain one is returned as it is. */
export function restateLog(written: MessageLog): MessageLog {
  const log = withReplies(written);
  const request = restateRequest(log);
  const restated = withMessages(log, restateMessages(log.messages));
  return request === log.request ? restated : { ...restated, request };
}

export function restateMessages(written: readonly unknown[]): readonly unknown[] {
  if (written.every(needsNoRestating)) return written;
  const messages = joinChunks(isHeader(written[0]) ? written.slice(1) : written).map(restateMessage);
  return withResultIds(withCallsOfResults(withWrittenCalls(messages)));
}

/** A quick test, since most logs are OpenAI's own shape with text for content. */
function needsNoRestating(message: unknown): boolean {
  if (!isObject(message)) return false;
  for (const key in message) if (!CHAT_KEYS.has(key)) return false;
  const text = message.content ?? "";
  if (typeof text !== "string" || !isPlain(message)) return false;
  if (message.role === "tool") return Boolean(message.tool_call_id);
  return (
    message.role === "system" ||
    ((message.role === "user" || message.role === "assistant") && !mayHoldWrittenCall(text))
  );
}

export function withMessages(log: MessageLog, messages: readonly unknown[]): MessageLog {
  const isSame =
    messages === log.messages ||
    (messages.length === log.messages.length && messages.every((each, at) => each === log.messages[at]));
  return isSame ? log : { ...log, messages };
}

/** A response may be a list of messages or of a stream's chunks, or hold its reply as Gemini or Bedrock does. */
function withReplies(log: MessageLog): MessageLog {
  const replies = log.responsePath.length > 0 && Array.isArray(log.envelope) ? log.envelope : repliesIn(log);
  if (!replies?.some((reply) => isAnyMessage(reply) || chunkOf(reply))) return log;
  const response = Array.isArray(log.envelope) ? {} : log.response;
  return { ...log, messages: continued(log.messages, replies), response, responsePath: [] };
}

function repliesIn({ response, responsePath }: MessageLog): unknown[] | undefined {
  const { candidates, output, messages, promptFeedback } = response;
  const [candidate]: unknown[] = Array.isArray(candidates) ? candidates : [];
  if (isObject(candidate) && (isObject(candidate.content) || "finishReason" in candidate)) {
    const finishReason = candidate.finishReason ?? candidate.finish_reason;
    return [
      {
        role: "assistant",
        parts: partsIn(isObject(candidate.content) ? candidate.content.parts : []),
        finishReason,
      },
    ];
  }
  if (isObject(promptFeedback) && promptFeedback.blockReason)
    return [{ role: "assistant", content: "", finishReason: "blocked" }];
  if (isObject(output) && isObject(output.message)) return [output.message];
  return responsePath.length > 0 && Array.isArray(messages) ? messages : undefined;
}

/** Some messages and those that followed, which may begin by repeating them, with or without the instructions. */
export function continued(asked: readonly unknown[], replies: readonly unknown[]): unknown[] {
  const roleAndContent = (value: unknown) => {
    const message = restateMessage(value);
    return isObject(message) ? [message.role, message.content] : message;
  };
  const isTurn = (message: unknown) => !isObject(message) || senderOf(message)?.role !== "system";
  const [before, after] = [asked.filter(isTurn), replies.filter(isTurn)];
  const repeats = before.every((message, index) =>
    isDeepStrictEqual(roleAndContent(message), roleAndContent(after[index])),
  );
  if (!repeats) return [...asked, ...replies];
  return after.length < replies.length ? [...replies] : [...asked, ...after.slice(before.length)];
}

function restateRequest({ request, messages }: MessageLog): Fields {
  let restated = request;
  const systemKey = request.system ? undefined : keyAmong(request, SYSTEM_KEYS);
  const [first] = messages;
  if (systemKey !== undefined && !(isObject(first) && senderOf(first)?.role === "system"))
    restated = { ...without(request, [systemKey]), system: partsIn(request[systemKey]) };

  const toolsKey = keyAmong(request, TOOLS_KEYS);
  const tools = toolsKey === undefined ? undefined : request[toolsKey];
  if (tools === undefined || (Array.isArray(tools) && tools === (request.tools ?? request.functions)))
    return restated;
  const list = typeof tools === "string" ? jsonOrText(tools) : tools;
  return { ...restated, tools: isObject(list) ? list.tools : list };
}
