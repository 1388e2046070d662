import { isObject } from "@casebook/core";
import { MAX_OPEN_CALLS } from "../../chat/run-builder.ts";
import { roleOf } from "../read-message.ts";
import { partsOfCalls, resultPart } from "./call-parts.ts";
import { type Fields, keyAmong, NAMES, without } from "./other-names.ts";
import { partsIn } from "./restate-message.ts";

const isResult = (message: unknown): message is Fields =>
  isObject(message) && roleOf(message.role) === "tool";

/** The calls that a chat message makes, each as a part. */
function callsOf(message: unknown): Fields[] {
  if (!isObject(message) || roleOf(message.role) !== "assistant") return [];
  const inParts = partsIn(message.content).filter(isObject);
  const listed = partsOfCalls(message.tool_calls ?? message.function_call) ?? [];
  return [...inParts.filter(({ type }) => type === "tool_use"), ...listed];
}

/** A result may name its call's tool and arguments itself. If no message made that call, it is added. */
export function withCallsOfResults(messages: readonly unknown[]): readonly unknown[] {
  const describesCall = (message: unknown): message is Fields =>
    isResult(message) && keyAmong(message, ["tool_call", ...NAMES.arguments]) !== undefined;
  if (!messages.some(describesCall)) return messages;
  let open: Fields[] = [];
  return messages.map((message) => {
    if (!isResult(message)) open = [...open.slice(-MAX_OPEN_CALLS), ...callsOf(message)];
    if (!describesCall(message)) return message;
    const [call] = partsOfCalls(message.tool_call ?? without(message, ["content", "role"])) ?? [];
    if (call === undefined) return message;
    const id = message.tool_call_id ?? call.id;
    const made = open.findIndex((each) => (id && each.id ? each.id === id : each.name === call.name));
    if (made !== -1) open.splice(made, 1);
    const result = resultPart(message.content, { id, name: call.name, failed: message.is_error });
    const content = made === -1 ? [{ ...call, id: result.tool_use_id }, result] : [result];
    return { ...without(message, ["tool_call", ...NAMES.arguments]), content };
  });
}

/**
 * Results with no ids answer calls in order. When several messages make calls and fewer results follow,
 * it is the earlier messages that went unanswered, so the results get the ids of the later calls.
 */
export function withResultIds(messages: readonly unknown[]): readonly unknown[] {
  const lacksId = (message: unknown): message is Fields => isResult(message) && !message.tool_call_id;
  const restated = [...messages];
  for (const [first, message] of messages.entries()) {
    if (!lacksId(message) || isResult(messages[first - 1])) continue;
    // The results are at `first` to `end`, and the messages with their calls at `start` to `first`.
    let end = first;
    while (lacksId(messages[end])) end += 1;
    let start = first;
    const calls: Fields[] = [];
    while (calls.length < end - first && callsOf(messages[start - 1]).length > 0) {
      start -= 1;
      calls.unshift(...callsOf(messages[start]));
    }
    const results = messages.slice(first, end).filter(isResult);
    const fits = results.every(({ name }, index) => !name || name === calls[index]?.name);
    if (!fits || !hasUnansweredCalls(messages, start)) continue;

    const ids = calls.map(({ id }, index) => id || `call ${first}.${index}`);
    for (const [index, result] of results.entries())
      restated[first + index] = { ...result, tool_call_id: ids[index] };
    for (let at = start; at < first; at += 1) restated[at] = withIds(messages[at], ids);
  }
  return restated;
}

/** Whether one of the agent's messages just before this place makes a call. */
function hasUnansweredCalls(messages: readonly unknown[], place: number): boolean {
  for (let at = place - 1; at >= 0; at -= 1) {
    const message = messages[at];
    if (!isObject(message) || roleOf(message.role) !== "assistant") return false;
    if (callsOf(message).length > 0) return true;
  }
  return false;
}

/** Takes an id from the list for each of the message's calls. */
function withIds(message: unknown, ids: unknown[]): unknown {
  if (!isObject(message)) return message;
  const said = partsIn(message.content).filter((part) => !isObject(part) || part.type !== "tool_use");
  const calls = callsOf(message).map((call) => ({ ...call, id: ids.shift() }));
  return { ...without(message, ["tool_calls", "function_call"]), content: [...said, ...calls] };
}
