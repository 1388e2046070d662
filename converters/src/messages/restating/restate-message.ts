import { isObject } from "@casebook/core";
import { roleOf } from "../read-message.ts";
import { flagOf, partsOfCalls, restatePart } from "./call-parts.ts";
import {
  type Fields,
  keyAmong,
  NAMES,
  senderOf,
  textAmong,
  unwrapped,
  valueAmong,
  without,
} from "./other-names.ts";

const OWN_KEYS = new Set(["role", "content", "parts", "tool_calls", "tool_call_id", "name", "is_error"]);
/** `type` and the like name a sender only where there is no role. */
const OTHER_KEYS = new Set<string>(
  [NAMES.content, NAMES.calls, NAMES.callId, NAMES.tool, NAMES.result, NAMES.isError, "error", "status"]
    .flat()
    .filter((key) => !OWN_KEYS.has(key)),
);

/** A message with other names for its role or its fields, as a chat message. Any other is returned as it is. */
export function restateMessage(value: unknown): unknown {
  if (!isObject(value)) return value;
  const written = unwrapped(value);
  if (isPlain(written)) return withParts(written);
  const sender = senderOf(written);
  if (sender === undefined) {
    // The reader then names the role that it does not know.
    return "role" in written ? written : { ...written, role: valueAmong(written, NAMES.role) };
  }
  const contentKey = keyAmong(
    written,
    sender.role === "tool" ? [...NAMES.content, ...NAMES.result] : NAMES.content,
  );
  const content = contentKey === undefined ? undefined : written[contentKey];
  const message = { ...without(written, [sender.key, contentKey]), role: sender.role, content };
  if (sender.role === "call") return asCalls(message);
  return withParts(sender.role === "tool" ? asResult(message) : withCalls(message));
}

export function isPlain(message: Fields): boolean {
  const role = roleOf(message.role);
  if (role === undefined || (role !== "tool" && isObject(message.content))) return false;
  for (const key in message) if (OTHER_KEYS.has(key)) return false;
  const calls = message.tool_calls ?? [];
  return Array.isArray(calls) && calls.every(isPlainCall);
}

function isPlainCall(call: unknown): boolean {
  if (!isObject(call) || "custom" in call) return true;
  const holdsResult = keyAmong(call, NAMES.result) !== undefined;
  return isObject(call.function) && "arguments" in call.function && !holdsResult;
}

function withParts(message: Fields): Fields {
  const { content, tool_call_id: callId } = message;
  if (!Array.isArray(content)) return message;
  const parts = content.map((part) => restatePart(part, callId));
  return parts.every((part, index) => part === content[index])
    ? message
    : { ...message, content: parts.flat() };
}

/** A message's content as a list of parts. */
export function partsIn(content: unknown): unknown[] {
  if (isObject(content) && Array.isArray(content.parts)) return content.parts;
  if (Array.isArray(content)) return content;
  return content === undefined || content === null ? [] : [content];
}

function withCalls(message: Fields): Fields {
  const content = isObject(message.content) ? partsIn(message.content) : message.content;
  const key = NAMES.calls.find((name) => partsOfCalls(message[name]) !== undefined);
  if (key === undefined || message.role !== "assistant") return { ...message, content };
  const calls = partsOfCalls(message[key]) ?? [];
  // A call may be both a part and an entry of the list.
  const isListed = (part: unknown) =>
    isObject(part) && part.id !== undefined && calls.some(({ id }) => id === part.id);
  const said = partsIn(content).filter((part) => !isListed(part));
  return { ...without(message, [key]), content: [...said, ...calls] };
}

/** Calls that a model wrote and that do not parse stay its words. */
function asCalls(message: Fields): Fields {
  const thought =
    typeof message.content === "string" ? /^\s*<think>.*?<\/think>/s.exec(message.content) : null;
  const calls = partsOfCalls(thought ? thought.input.slice(thought[0].length) : message.content);
  if (calls !== undefined) return { ...message, role: "assistant", content: [thought?.[0] ?? "", ...calls] };
  const own = partsOfCalls(without(message, ["role"]));
  return own ? { role: "assistant", content: own } : withCalls({ ...message, role: "assistant" });
}

/** `tool_call` stays, for a result whose call is recorded nowhere else. */
function asResult(message: Fields): Fields {
  const id = valueAmong(message, NAMES.callId);
  const { error, content } = message;
  const hasOnlyError = Boolean(error) && (content ?? "") === "";
  return {
    ...without(message, hasOnlyError ? ["error"] : []),
    content: hasOnlyError ? error : content,
    tool_call_id: typeof id === "number" ? String(id) : id,
    name: textAmong(message, NAMES.tool),
    is_error: flagOf(message),
  };
}
