import { formatPath, isObject } from "@casebook/core";
import { z } from "zod";
import { evidenceOf } from "../../evidence/content.ts";
import { unknownFields } from "../../evidence/unknown-fields.ts";
import { optionalText } from "../../json/shape.ts";
import { check, Malformed } from "../../malformed.ts";
import { type MessageEntry, withEvidence } from "../../messages/entry.ts";
import { readMessage, roleOf } from "../../messages/read-message.ts";

/** `human`, `HumanMessage` or `HumanMessageChunk`. */
const KIND = /^(system|human|ai|tool|function|chat|generic|remove)(?:Message(?:Chunk)?)?$/i;

const callSchema = z.object({ id: optionalText, name: z.string(), args: z.unknown().optional() });
const fieldsSchema = z.looseObject({
  tool_calls: z.array(callSchema).nullish(),
  invalid_tool_calls: z.array(callSchema.extend({ name: optionalText })).nullish(),
  additional_kwargs: z.looseObject({}).nullish(),
});

const FIELDS = new Set([...Object.keys(fieldsSchema.shape), "content", "tool_call_chunks", "lc_kwargs"]);
/** `parsed` repeats the content, and `reasoning` is the provider's summary or ciphertext. */
const RAW_FIELDS = new Set([
  "tool_calls",
  "function_call",
  "refusal",
  "reasoning_content",
  "parsed",
  "reasoning",
]);

interface Unwrapped {
  readonly kind: string;
  readonly fields: Record<string, unknown>;
  readonly under: string[];
}

/** The kind and fields of a message in the flat, stored or constructor wrapper. */
export function unwrap(message: unknown): Unwrapped | undefined {
  if (!isObject(message)) return undefined;
  const isConstructor = message.type === "constructor" && Array.isArray(message.id);
  const name: unknown = isConstructor && Array.isArray(message.id) ? message.id.at(-1) : message.type;
  const kind = typeof name === "string" ? KIND.exec(name)?.[1]?.toLowerCase() : undefined;
  const under = pathToFields(message, isConstructor);
  const fields = under[0] === undefined ? message : message[under[0]];
  return kind !== undefined && isObject(fields) && "content" in fields ? { kind, fields, under } : undefined;
}

function pathToFields(message: object, isConstructor: boolean): string[] {
  if (isConstructor) return ["kwargs"];
  return "data" in message ? ["data"] : [];
}

/** LangGraph also takes chat messages and `[role, text]` pairs, and a state may still hold them. */
export function readLangChainMessage(message: unknown, path: PropertyKey[]): MessageEntry[] {
  const unwrapped = unwrap(message);
  if (unwrapped === undefined) {
    if (Array.isArray(message)) return readMessage({ role: message[0], content: message[1] }, path);
    if (isObject(message) && roleOf(message.role)) return readMessage(message, path);
    throw new Malformed(`${formatPath(path)}: expected a system, human, ai or tool message with content`);
  }
  const { kind, fields, under } = unwrapped;
  if (kind === "remove") return [];

  const {
    tool_calls,
    invalid_tool_calls,
    additional_kwargs: raw,
  } = check(fieldsSchema, fields, [...path, ...under]);
  const calls = [...(tool_calls ?? []), ...(invalid_tool_calls ?? [])].map(({ id, name, args }) => ({
    id,
    function: { name: name ?? "unknown", arguments: args },
  }));
  const asChat = {
    role: roleOf(kind) ?? fields.role,
    content: fields.content,
    name: fields.name,
    tool_call_id: fields.tool_call_id,
    // `success` is the default, and so proves nothing.
    is_error: fields.status === "error" || undefined,
    // The provider's own copy of the calls is all that early versions kept.
    tool_calls: calls.length > 0 ? calls : raw?.tool_calls,
    function_call: raw?.function_call,
    refusal: raw?.refusal,
    reasoning_content: raw?.reasoning_content,
  };
  const lacking = evidenceOf([unknownFields(fields, FIELDS), unknownFields(raw, RAW_FIELDS)]);
  return withEvidence(readMessage(asChat, [...path, ...under]), lacking);
}
