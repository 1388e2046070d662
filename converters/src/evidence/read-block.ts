import type { Evidence } from "@casebook/core";
import { isObject } from "@casebook/core";
import { format1Block } from "../format-1/block.ts";
import { type Content, evidenceOf, joinContents } from "./content.ts";
import { readFileBlock } from "./file-block.ts";
import { saysNothing } from "./unknown-fields.ts";

const TEXT_TYPE = /^(?:input_|output_|summary_)?text$/;
const FILE_TYPE =
  /^(?:(?:input_|output_)?(?:image|audio|video|file|document|media|blob|uri)(?:[_-](?:url|data|id|file))?|computer_screenshot|container_upload|text-plain|inline_?[dD]ata|fileData)$/;
/** What tells a file from data that only has a `type` of `image` or `file`, such as a folder's listing. */
const FILE_FIELDS = [
  "source",
  "image_url",
  "file_id",
  "file_url",
  "file_data",
  "mimeType",
  "mediaType",
  "mime_type",
];

/** What a tool returned. A list of content blocks gives their text and files, and other data its JSON. */
export function readResult(value: unknown): Content {
  if (typeof value === "string") return { text: value };
  if (value === undefined || value === null) return { text: "" };
  const members: unknown[] = Array.isArray(value) ? value : [];
  const format1 = members.map(format1Block);
  const blocks = members.flatMap((member) => (isDirectoryEntry(member) ? [] : (readBlock(member) ?? [])));
  if (blocks.length === 0 || blocks.length < members.length)
    return { text: JSON.stringify(value), ...filesIn(value) };
  return {
    ...joinContents(blocks),
    format1: format1.includes(undefined) ? JSON.stringify(value) : format1.join("\n"),
  };
}

/** A block of text or a file, with whatever its other fields say. Any other value is no block. */
export function readBlock(block: unknown): Content | undefined {
  if (!isObject(block)) return undefined;
  const type = typeOf(block);
  if (FILE_TYPE.test(type)) return readFileBlock(block, type);
  if (type !== "json" && !TEXT_TYPE.test(type)) return undefined;
  const textKey = block.text === undefined || block.text === null ? "content" : "text";
  const key = type === "json" ? "json" : textKey;
  const text = type === "json" ? JSON.stringify(block.json) : block[key];
  return typeof text === "string" ? withOtherFields({ text }, block, [key]) : undefined;
}

/** Content, followed by the fields of its block that were not read and are not bookkeeping. */
export function withOtherFields(
  content: Content,
  block: Readonly<Record<string, unknown>>,
  read: readonly string[],
): Content {
  const others = Object.entries(block).filter(
    ([key, value]) => !read.includes(key) && !saysNothing(key, value),
  );
  if (others.length === 0) return content;
  return {
    text: `${content.text}\n${JSON.stringify(Object.fromEntries(others))}`,
    format1: content.format1 ?? content.text,
    ...evidenceOf([content, filesIn(others)]),
  };
}

/** Most providers name a block in `type`. Gemini, Bedrock and Haystack name it by its only key. */
function typeOf(block: Readonly<Record<string, unknown>>): string {
  if (typeof block.type === "string") return block.type;
  const keys = Object.keys(block).filter((key) => block[key] !== null);
  return keys.length === 1 ? (keys[0] ?? "") : "";
}

function isDirectoryEntry(value: unknown): boolean {
  return isObject(value) && FILE_TYPE.test(typeOf(value)) && ("name" in value || "path" in value);
}

/** The files inside data that is kept as JSON. */
export function filesIn(value: unknown): Evidence {
  if (typeof value !== "object" || value === null) return {};
  if (isObject(value) && FILE_TYPE.test(typeOf(value)) && isFile(value))
    return evidenceOf([readFileBlock(value, typeOf(value))]);
  return evidenceOf(Object.values(value).map(filesIn));
}

function isFile(block: Readonly<Record<string, unknown>>): boolean {
  const type = typeOf(block);
  if (block.type === undefined) {
    const inner = block[type];
    return isObject(inner) && FILE_FIELDS.some((key) => key in inner);
  }
  if (isDirectoryEntry(block)) return "data" in block || isObject(block.source);
  return FILE_FIELDS.some((key) => (key === "source" ? isObject(block.source) : key in block));
}
