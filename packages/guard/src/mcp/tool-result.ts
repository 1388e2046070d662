import { isDeepStrictEqual } from "node:util";
import type { Omission } from "@casebook/core";
import { isObject } from "@casebook/core";
import type { JSONRPCErrorResponse, JSONRPCResultResponse } from "@modelcontextprotocol/sdk/types.js";
import { parsedOrText, textOf, toJson } from "../json.ts";
import type { ToolOutcome } from "../live/guarded-run.ts";

const WRAPPER_KEYS = ["content", "result", "text"];

export type Response = JSONRPCResultResponse | JSONRPCErrorResponse;
type McpResult = JSONRPCResultResponse["result"];

/** A server's response as controls see it: all that the agent could read of it. */
export function readResponse(response: Response): ToolOutcome {
  if ("error" in response) {
    const { message, data } = response.error;
    return { result: data === undefined ? message : `${message}\n${JSON.stringify(data)}`, failed: true };
  }
  const { text, omissions } = readContent(response.result);
  const { content: _content, structuredContent: structured, isError, _meta, ...others } = response.result;
  const failed = isError === true;
  const further = [
    structured !== undefined && !onlyRepeats(structured, text) && structured,
    Object.keys(others).length > 0 && others,
  ].filter((part) => part !== false);
  if (further.length === 0) return { result: text, failed, omissions };
  const whole = [text, ...further.map((part) => JSON.stringify(part))].filter(Boolean).join("\n");
  return { result: { text, structuredContent: structured, ...others }, text: whole, failed, omissions };
}

/** The response with a transformed result. Nothing of the old one is kept that could repeat what was changed. */
export function withResult(response: Response, value: unknown): Response {
  const json = toJson(value);
  const { jsonrpc } = response;
  if ("error" in response)
    return { jsonrpc, id: response.id, error: { code: response.error.code, message: textOf(json) } };
  const { structuredContent: old, isError } = response.result;
  const oldText = readContent(response.result).text;
  let text = textOf(json);
  let structuredContent: unknown;
  if (old !== undefined && onlyRepeats(old, oldText)) {
    const wrapper = wrapperKey(old, oldText);
    structuredContent = wrapper === undefined ? parsedOrText(text) : { [wrapper]: text };
  } else if (old !== undefined && isObject(json) && typeof json.text === "string") {
    text = json.text;
    structuredContent = json.structuredContent;
  }
  const result = {
    content: [{ type: "text", text }],
    isError,
    ...(isObject(structuredContent) && { structuredContent }),
  };
  return { jsonrpc, id: response.id, result };
}

function readContent({ content = [] }: McpResult): { text: string; omissions: Omission[] } {
  const omissions: Omission[] = [];
  const texts = [content].flat().flatMap((block: unknown) => {
    if (!isObject(block)) return JSON.stringify(block);
    const holder = isObject(block.resource) ? block.resource : block;
    if (typeof holder.text === "string") return holder.text;
    if (!("data" in holder || "blob" in holder)) return JSON.stringify(block);
    omissions.push({ what: `a block of type ${String(block.type)}`, reason: "the guard reads only text" });
    return [];
  });
  return { text: texts.join("\n"), omissions };
}

/** Servers send the same result twice: as the JSON in the text, or as the text under one key. */
function onlyRepeats(structured: unknown, text: string): boolean {
  return wrapperKey(structured, text) !== undefined || isDeepStrictEqual(structured, parsedOrText(text));
}

function wrapperKey(structured: unknown, text: string): string | undefined {
  const [only, ...rest] = isObject(structured) ? Object.entries(structured) : [];
  if (only === undefined || rest.length > 0) return undefined;
  const [key, value] = only;
  return value === text && WRAPPER_KEYS.includes(key) ? key : undefined;
}
