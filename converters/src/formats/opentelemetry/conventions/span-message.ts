import { isObject } from "@casebook/core";
import { type Content, leftOut } from "../../../evidence/content.ts";
import { filesIn, readResult } from "../../../evidence/read-block.ts";
import { Malformed } from "../../../malformed.ts";
import { type MessageEntry, withEvidence } from "../../../messages/entry.ts";
import { readMessage, roleOf } from "../../../messages/read-message.ts";
import { decoded, listAt, type SpanAttributes } from "../spans/attributes.ts";
import type { Span } from "../spans/span.ts";
import type { Sender } from "./exchange.ts";

const PART_TYPE = /^((input_|output_)?(text|image)|image_url|thinking|reasoning|tool[_-](use|call|result))$/;
const PART_KEY = /^(text|toolUse|toolResult|reasoningContent)$/;
/** The roles that smolagents gives its own turns. */
const OTHER_ROLES = new Map<string, Sender>([
  ["tool-call", "assistant"],
  ["tool-response", "user"],
]);

/** A message from a span's attributes, which hold no lists of objects and so write its parts as JSON text. */
export function readSpanMessage(
  message: Record<string, unknown>,
  sender: Sender,
  path: PropertyKey[],
): MessageEntry[] {
  const written = typeof message.role === "string" ? message.role : "";
  const role = roleOf(written) ?? OTHER_ROLES.get(written) ?? sender;
  const text = role === "tool" ? undefined : onlyText(message);
  if (text !== undefined && role !== "tool") return [{ kind: role, text }];
  const parts = decoded(message.content);
  const content = Array.isArray(parts) && parts.length > 0 && parts.every(isPart) ? parts : message.content;
  const isData =
    role !== "tool" &&
    content !== undefined &&
    content !== null &&
    typeof content !== "string" &&
    !Array.isArray(content);
  const entries = readMessage(
    { ...message, role, content: isData ? JSON.stringify(content) : content },
    path,
  );
  return typeof content === "string" || isData ? withEvidence(entries, filesIn(parts)) : entries;
}

/** Most messages are a role and one part of text, which need none of the checks that others do. */
function onlyText(message: Record<string, unknown>): string | undefined {
  const [part, other]: unknown[] = Array.isArray(message.parts) ? message.parts : [];
  if (!isObject(part) || other !== undefined || part.type !== "text" || typeof part.content !== "string")
    return undefined;
  const isBare =
    Object.keys(part).length === 2 && Object.keys(message).every((key) => key === "role" || key === "parts");
  return isBare && part.content.trim() !== "" ? part.content : undefined;
}

/** What a tool span says that its tool returned, which may be blocks that were written as JSON text, and `parsed`. */
export function readSpanResult(value: unknown, parsed: unknown): Content {
  if (value === "[bytes]")
    return { text: value, ...leftOut("what the tool returned", "it was recorded as raw bytes") };
  const content = readResult(value);
  return typeof value === "string" ? { ...content, ...filesIn(parsed) } : content;
}

function isPart(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (typeof value.type === "string") return PART_TYPE.test(value.type);
  const keys = Object.keys(value);
  return keys.length === 1 && keys.every((key) => PART_KEY.test(key));
}

/** The messages in an attribute that holds a list of them. */
export function messagesAt(attributes: SpanAttributes, name: string, sender: Sender): MessageEntry[] {
  const value = jsonAt(attributes, name) ?? [];
  return (Array.isArray(value) ? value : [value]).flatMap((message: unknown, index) =>
    readSpanMessage(isObject(message) ? message : { content: message }, sender, [name, index]),
  );
}

/** Messages written an attribute at a time. An SDK's limit on attributes may have left part of one. */
export function indexedMessages(span: Span, name: string, roleKey: string): SpanAttributes[] {
  return listAt(span.attributes, name).filter((message) => !span.droppedAttributes || message.has(roleKey));
}

/** An attribute that a convention defines as JSON. Half of one would silently lose part of the run. */
export function jsonAt(attributes: SpanAttributes, name: string): unknown {
  const value = decoded(attributes.get(name));
  if (typeof value !== "string" || !/^\s*(\[\s*)?\{/.test(value)) return value;
  throw new Malformed(`${name}: not whole JSON; if it was cut, raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT`);
}
