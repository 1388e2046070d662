import { isObject } from "@casebook/core";
import { parseFields } from "@casebook/detect";
import { jsonOrText } from "../../json/parse-exact.ts";
import { roleOf } from "../read-message.ts";
import { callPart, partsOfCalls, resultPart } from "./call-parts.ts";
import { type Fields, keyAmong, NAMES } from "./other-names.ts";

const CALL_TAG =
  /<(tool_call|function_?call)>(.*?)(?:<\/\1>|$)|<function=([\w.-]+)>(.*?)(?:<\/function>|$)/gs;
const PARAMETER_TAG = /<parameter=([\w.-]+)>\n?(.*?)\n?(?:<\/parameter>|$)/gs;
const RESULT_TAG = /<(tool_response|tool_result|function_response)>(.*?)(?:<\/\1>|$)/gs;
const OPENS_WITH_RESULT_TAG = /^\s*<(tool_response|tool_result|function_response)>/;
const RESULT_HEADING = /^\s*(?:observation|function response|execution result of \[[^\]]*\]):\s*/i;
const ACTION = /^Action: *([\w.-]+) *\r?\nAction Input:(.*)/ms;
const NAMED_IN_TEXT = /^\{(?:.*?,)??\s*["']name["']: *["']([\w.-]+)["']/s;
/** A line break that was escaped twice, and the token that ends a turn. */
const PADDING = /^\\n|\\n$|<\|endoftext\|>/g;
/** Glaive puts the arguments' JSON between single quotes. */
const QUOTED_ARGUMENTS = /^\{"name": *"([\w.-]+)", *"arguments": *'(.*)'\s*\}$/s;

/**
 * A model with no tool API writes its calls into its reply, and is sent the results as a user's turn.
 * These become real calls and results. If the log also has calls made through the API, such text was never run.
 */
export function withWrittenCalls(messages: readonly unknown[]): readonly unknown[] {
  const hasOwnCalls = messages.some(makesCalls);
  let awaitsResult = false;
  return messages.map((message, index) => {
    if (!isObject(message)) return message;
    const role = roleOf(message.role);
    const text = onlyText(message);
    if (role === "assistant") {
      const parts = hasOwnCalls || !text ? undefined : callsIn(text, isResult(messages[index + 1]));
      awaitsResult = parts !== undefined || makesCalls(message);
      return parts ? { ...message, content: parts } : message;
    }
    if (text === undefined || role === "system" || (role === "user" && !awaitsResult)) return message;
    if (OPENS_WITH_RESULT_TAG.test(text) && !message.tool_call_id)
      return { ...message, content: resultsIn(text) };
    const heading = role === "user" ? RESULT_HEADING.exec(text) : null;
    return heading ? { ...message, role: "tool", content: text.slice(heading[0].length) } : message;
  });
}

/** Whether a text may be a call or a result. Most are plainly neither. */
export function mayHoldWrittenCall(text: string): boolean {
  return (
    text.includes("<") || text.includes("Action Input:") || /^\s*[[{]/.test(text) || RESULT_HEADING.test(text)
  );
}

export function makesCalls(message: unknown): boolean {
  if (!isObject(message)) return false;
  const { tool_calls: calls, function_call: call, content } = message;
  if (call || (Array.isArray(calls) && calls.length > 0)) return true;
  return Array.isArray(content) && content.some((part) => isObject(part) && part.type === "tool_use");
}

/** A message's content, if that is text and nothing else. */
export function onlyText({ content }: Fields): string | undefined {
  if (typeof content === "string") return content;
  const [part, ...others]: unknown[] = Array.isArray(content) ? content : [];
  const isText = others.length === 0 && isObject(part) && part.type === "text";
  return isText && typeof part.text === "string" ? part.text : undefined;
}

function isResult(message: unknown): boolean {
  if (!isObject(message)) return false;
  const text = onlyText(message) ?? "";
  return roleOf(message.role) === "tool" || OPENS_WITH_RESULT_TAG.test(text) || RESULT_HEADING.test(text);
}

/** Tags mark a call by themselves. Bare JSON or a ReAct action is one only if a result follows. */
function callsIn(text: string, isAnswered: boolean): unknown[] | undefined {
  if (text.includes("<tool_call>") || text.includes("<function")) return taggedCalls(text);
  if (!isAnswered) return undefined;
  const [, tool, input = ""] = ACTION.exec(text) ?? [];
  if (tool === undefined) return partsOfCalls(text);
  const thought = text.slice(0, text.search(ACTION)).replace(/^\s*Thought:/, "");
  return [{ type: "reasoning", text: thought.trim() }, callPart(tool, input.trim())];
}

function taggedCalls(text: string): unknown[] | undefined {
  const parts: unknown[] = [];
  let end = 0;
  // A model may draft a call while it thinks.
  const thinkingEnd = text.indexOf("</think>");
  for (const match of text.matchAll(CALL_TAG)) {
    const [whole, , body = "", tool, parameters = ""] = match;
    const calls = tool === undefined ? callsInTag(body) : [callPart(tool, parametersIn(parameters))];
    if (calls === undefined || match.index < thinkingEnd) continue;
    parts.push(text.slice(end, match.index).trim(), ...calls);
    end = match.index + whole.length;
  }
  return end === 0 ? undefined : [...parts, text.slice(end).trim()];
}

/** Hermes models also write Python, with the name last. Arguments that do not parse stay as they were written. */
function callsInTag(body: string): unknown[] | undefined {
  const text = body.replace(PADDING, "").trim();
  const [, quotedTool, quoted] = QUOTED_ARGUMENTS.exec(text) ?? [];
  if (quotedTool !== undefined) return [callPart(quotedTool, quoted?.replaceAll("\\'", "'"))];
  if (text.includes("<function=") && !text.startsWith("{")) return taggedCalls(text);
  const tool = NAMED_IN_TEXT.exec(text)?.[1];
  const calls = partsOfCalls(text) ?? (/^[[{]/.test(text) ? partsOfCalls(parseFields(text)) : undefined);
  return calls ?? (tool === undefined ? undefined : [callPart(tool, text)]);
}

function parametersIn(text: string): unknown {
  const pairs = [...text.matchAll(PARAMETER_TAG)].map(([, name, value]) => [name, value]);
  return pairs.length > 0 || text.trim() === "" ? Object.fromEntries(pairs) : text.trim();
}

/** What is outside the tags stays its sender's words. */
function resultsIn(text: string): unknown[] {
  const results = [...text.matchAll(RESULT_TAG)].map(([, , body = ""]) => {
    const value = jsonOrText(body.trim());
    const key = isObject(value) ? keyAmong(value, ["content", ...NAMES.result]) : undefined;
    if (!isObject(value) || key === undefined) return resultPart(body.trim());
    const isWrapper = Object.keys(value).every((name) => [key, "name", "tool_call_id"].includes(name));
    return isWrapper && "name" in value
      ? resultPart(value[key], { name: value.name })
      : resultPart(body.trim());
  });
  return [...results, text.replace(RESULT_TAG, "").trim()];
}
