import type { Evidence } from "@casebook/core";
import { isObject } from "@casebook/core";
import { z } from "zod";
import { evidenceOf, hasEvidence, leftOut } from "../evidence/content.ts";
import { filesIn, readBlock } from "../evidence/read-block.ts";
import { holdsText, saysNothing, unknownFields } from "../evidence/unknown-fields.ts";
import { format1Block } from "../format-1/block.ts";
import { optionalText } from "../json/shape.ts";
import { check } from "../malformed.ts";
import { type Part, schemaOfPart, type Words } from "./parts.ts";

const anyPart = z.looseObject({ type: optionalText });

/** A part of a known kind holds its content in one of these. The first that is filled is the one read. */
const BODIES = [
  ["thinking", "text", "content", "refusal", "reasoning", "summary"],
  ["content", "response", "result", "output", "server_tool_call_response"],
];
const BODY_KEYS = [...new Set(BODIES.flat())];
const KNOWN = new Set([
  ...BODY_KEYS,
  ...["type", "input", "arguments", "args", "server_tool_call", "error", "errorText", "context"],
  ...["reasoningText", "redactedContent", "encrypted_content", "extras", "partial_json", "caller"],
]);

/** One part of a message's content. Nothing in it is passed over without an omission. */
export function readPart(value: unknown, path: PropertyKey[]): Part[] {
  if (typeof value === "string") return [value];
  const part = check(anyPart, value, path);
  const { schema, key } = schemaOfPart(part) ?? {};
  if (schema === undefined) return [readOtherPart(part)];

  const parts = key ? check(schema, part[key], [...path, key]) : check(schema, part, path);
  const last = parts.at(-1);
  if (last === undefined || part.type === "search_result") return parts;
  const entry = typeof last === "string" ? { text: last } : last;
  const body = key ? part[key] : part;
  const unread = evidenceOf([
    unknownFields(body, KNOWN),
    key ? unknownFields(part, new Set([key, "thought"])) : {},
    "kind" in entry && entry.kind === "result" && isObject(body) ? secondResult(body) : {},
  ]);
  return hasEvidence(unread) ? [...parts.slice(0, -1), { ...entry, ...evidenceOf([entry, unread]) }] : parts;
}

function secondResult(part: Readonly<Record<string, unknown>>): Evidence {
  const filled = BODY_KEYS.filter((key) => holdsText(part[key], (text) => text !== ""));
  return filled.length > 1
    ? leftOut("part of a result", `it is in several fields (${filled.join(", ")})`)
    : {};
}

/** A file, or a part of an unknown kind, which is kept as its JSON. */
export function readOtherPart(part: Readonly<Record<string, unknown>>): Words {
  const fields = Object.entries(part).filter(([, value]) => value !== null);
  const name = typeof part.type === "string" ? part.type : fields[0]?.[0];
  const placeholder = name === undefined ? "" : `[${name}]`;
  const format1 = (typeof part.type === "string" ? format1Block(part) : undefined) ?? placeholder;
  const isMarker =
    name === "cachePoint" || fields.every(([key, value]) => key === "type" || saysNothing(key, value));
  const content = readBlock(part) ?? {
    text: isMarker ? placeholder : JSON.stringify(part),
    ...filesIn(part),
  };
  return { ...content, format1 };
}
