import { isObject } from "@casebook/core";
import { jsonOrText } from "../../json/parse-exact.ts";
import { type Fields, keyAmong, NAMES, textAmong, valueAmong, without } from "./other-names.ts";

export function callPart(name: string, input: unknown, id?: unknown): Fields {
  return { type: "tool_use", id: idOf(id), name, input };
}

export function resultPart(content: unknown, facts: { id?: unknown; name?: unknown; failed?: unknown } = {}) {
  const { id, name, failed } = facts;
  return {
    type: "tool_result",
    tool_use_id: idOf(id),
    name: typeof name === "string" ? name : undefined,
    content,
    is_error: typeof failed === "boolean" ? failed : undefined,
  };
}

function idOf(id: unknown): string | undefined {
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

/**
 * One call or a list of them, as data or as JSON text, in the parts that say the same. A call may hold
 * its own result. Nothing comes back unless every call names its tool.
 */
export function partsOfCalls(written: unknown): Fields[] | undefined {
  const value = typeof written === "string" ? jsonOrText(written.trim()) : written;
  const parts = (Array.isArray(value) ? value : [value]).map(partsOfCall);
  return parts.length > 0 && parts.every((each) => each !== undefined) ? parts.flat() : undefined;
}

function partsOfCall(written: unknown): Fields[] | undefined {
  if (!isObject(written)) return undefined;
  const { function: inner } = written;
  const call = isObject(inner) ? { ...without(written, ["function"]), ...inner } : written;
  const name = textAmong(call, NAMES.tool);
  if (name === undefined) return undefined;
  const id = valueAmong(call, [...NAMES.callId, "id"]);
  const others = without(call, [...NAMES.tool, ...NAMES.arguments, ...NAMES.result, "id", "error"]);
  const asked = { ...others, ...callPart(name, valueAmong(call, NAMES.arguments), id) };
  const outcome = call.error ? "error" : keyAmong(call, NAMES.result);
  if (outcome === undefined) return [asked];
  return [asked, resultPart(call[outcome], { id, name, failed: flagOf(call) })];
}

/** Whether a result says that its call failed. */
export function flagOf(result: Fields): unknown {
  return Boolean(result.error) || result.status === "error" || valueAmong(result, NAMES.isError);
}

/** A part whose content is under another name, as LLaMA-Factory and Azure AI write them. */
export function restatePart(part: unknown, callId: unknown): unknown {
  if (!isObject(part) || typeof part.type !== "string") return part;
  const { type, value } = part;
  if (value !== undefined && /^(text|reasoning)$/.test(type) && part.text === undefined)
    return { ...without(part, ["value"]), text: value };
  if (type === "toolCall" || (type === "tool_call" && (part.name === undefined || "tool_call_id" in part)))
    return partsOfCalls(value ?? part.tool_call ?? part) ?? part;
  if (type === "tool_result" && "tool_result" in part)
    return { ...without(part, ["tool_result"]), content: part.tool_result, id: part.id ?? idOf(callId) };
  return part;
}
