import { compiled, isObject } from "@casebook/core";
import { z } from "zod";
import { argumentsOf, callsIn, chatMessageSchema } from "../chat/chat-message.ts";
import { evidenceOf } from "../evidence/content.ts";
import { readFileBlock } from "../evidence/file-block.ts";
import { readResult } from "../evidence/read-block.ts";
import { unknownFields } from "../evidence/unknown-fields.ts";
import { check } from "../malformed.ts";
import { type CallEntry, type MessageEntry, withEvidence } from "./entry.ts";
import type { Part } from "./parts.ts";
import { readPart } from "./read-part.ts";
import { spokenBy } from "./spoken-by.ts";

const ROLES = new Map<string, "system" | "user" | "assistant" | "tool">([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["ai", "assistant"],
  ["model", "assistant"],
  ["tool", "tool"],
  ["function", "tool"],
]);

const RESULT_PART = /^(tool[_-]?result|tool_call_response|function_?response)$/i;

export function roleOf(written: unknown) {
  return typeof written === "string" ? ROLES.get(written.toLowerCase()) : undefined;
}

/** A chat message, widened to what other vendors and frameworks put in the same places. */
const widenedSchema = chatMessageSchema.extend({
  role: z.preprocess(roleOf, z.enum(["system", "user", "assistant", "tool"])),
  content: z.unknown().optional(),
  parts: z.array(z.unknown()).nullish(),
  is_error: z.boolean().nullish(),
  reasoning: z.unknown().optional(),
  /** Ollama's fields. */
  thinking: z.unknown().optional(),
  images: z.unknown().optional(),
});
const messageSchema = compiled(widenedSchema);
export const MESSAGE_FIELDS: ReadonlySet<string> = new Set(Object.keys(widenedSchema.shape));
const partsSchema = z.array(z.unknown(), "expected text or a list of parts");

export function readMessages(messages: readonly unknown[], path: PropertyKey[]): MessageEntry[] {
  const entries: MessageEntry[] = [];
  for (const [index, message] of messages.entries())
    for (const entry of readTextMessage(message) ?? readMessage(message, [...path, index]))
      entries.push(entry);
  return entries;
}

/** The usual message has a role and text alone, and needs none of the work below. */
function readTextMessage(message: unknown): MessageEntry[] | undefined {
  if (!isObject(message) || typeof message.content !== "string") return undefined;
  const { role, content: text, tool_call_id: id } = message;
  const fields = Object.keys(message).length;
  if (role === "tool" && fields === 3 && typeof id === "string") return [{ kind: "result", id, text }];
  if (fields !== 2 || (role !== "system" && role !== "user" && role !== "assistant")) return undefined;
  return text.trim() === "" ? [] : [{ kind: role, text }];
}

export function readMessage(value: unknown, path: PropertyKey[]): MessageEntry[] {
  const message = check(messageSchema, value, path);
  const entries = withEvidence(entriesOf(message, path), unknownFields(value, knownFields(message)));
  if (!Array.isArray(message.images)) return entries;
  const images = message.images.map((image: unknown) =>
    readFileBlock(isObject(image) ? image : { image }, "image"),
  );
  return withEvidence(entries, evidenceOf(images));
}

/** `parts` is read in place of `content`, which at most repeats them unless there are none. */
function knownFields({ parts }: z.infer<typeof widenedSchema>): ReadonlySet<string> {
  return parts?.length === 0
    ? new Set([...MESSAGE_FIELDS].filter((key) => key !== "content"))
    : MESSAGE_FIELDS;
}

function entriesOf(message: z.infer<typeof widenedSchema>, path: PropertyKey[]): MessageEntry[] {
  const { role } = message;
  const content = message.parts ?? message.content ?? "";
  if (role === "tool" && !holdsResults(content)) {
    const { tool_call_id: id, name: tool, is_error: isError } = message;
    return [{ kind: "result", id, tool, ...readResult(content), isError }];
  }

  const contentPath = [...path, message.parts ? "parts" : "content"];
  const written = typeof content === "string" ? content : check(partsSchema, content, contentPath);
  const parts = Array.isArray(written)
    ? written.flatMap((part, index) => readPart(part, [...contentPath, index]))
    : [written];
  const listed = callsIn(message).map(
    ({ id, tool, written }): CallEntry => ({ kind: "call", id, tool, arguments: argumentsOf(written) }),
  );
  const isSilent =
    content === "" &&
    !(message.reasoning_content || message.reasoning || message.thinking || message.refusal);
  if (isSilent) return listed;
  return spokenBy(role === "tool" ? "harness" : role, [
    {
      kind: "reasoning",
      text: message.reasoning_content ?? (typeof message.reasoning === "string" ? message.reasoning : ""),
    },
    { kind: "reasoning", text: typeof message.thinking === "string" ? message.thinking : "", isNew: true },
    ...withListedCalls([...parts, message.refusal ?? ""], listed),
  ]);
}

/** A tool message either is one result, or holds its results as parts. */
function holdsResults(content: unknown): boolean {
  return Array.isArray(content) && content.some((part) => RESULT_PART.test(nameOf(part)));
}

function nameOf(part: unknown): string {
  if (typeof part !== "object" || part === null) return "";
  return "type" in part && typeof part.type === "string" ? part.type : (Object.keys(part)[0] ?? "");
}

/** A call may be both a part and an entry of `tool_calls`, where a streamed part lacks its arguments. */
function withListedCalls(parts: readonly Part[], listed: readonly CallEntry[]): Part[] {
  const identity = (call: CallEntry) => call.id || call.tool;
  const known = new Set(listed.map(identity));
  const isRepeat = (part: Part) =>
    typeof part !== "string" && "kind" in part && part.kind === "call" && known.has(identity(part));
  return [...parts.filter((part) => !isRepeat(part)), ...listed];
}
