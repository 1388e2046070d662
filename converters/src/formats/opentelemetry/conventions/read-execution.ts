import { isObject } from "@casebook/core";
import { argumentsOf } from "../../../chat/chat-message.ts";
import type { Content } from "../../../evidence/content.ts";
import { readResult } from "../../../evidence/read-block.ts";
import { unwrap } from "../../langchain/langchain-message.ts";
import { decoded, flatten, textAt, valueAt } from "../spans/attributes.ts";
import type { Span } from "../spans/span.ts";
import { readGenAi } from "./gen-ai.ts";
import { unlessHidden } from "./hidden.ts";
import { INPUTS, OUTPUTS } from "./payload.ts";
import { readSpanResult } from "./span-message.ts";

/** A call as its tool span recorded it. */
export interface Execution {
  readonly id: string | undefined;
  readonly tool: string;
  readonly arguments: unknown;
  readonly result: Content | undefined;
  readonly isError: boolean;
}

const IDS = ["gen_ai.tool.call.id", "tool.id", "tool_call.id", "ai.toolCall.id"];
const NAMES = ["gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name"];
const ARGUMENTS = [
  "gen_ai.tool.call.arguments",
  "ai.toolCall.args",
  "tool_arguments",
  ...INPUTS,
  "gcp.vertex.agent.tool_call_args",
];
const RESULTS = [
  "gen_ai.tool.call.result",
  "ai.toolCall.result",
  "tool_response",
  ...OUTPUTS,
  "gcp.vertex.agent.tool_response",
];

/** The attributes of a tool span that are read, or that only describe the tool. */
export const TOOL_ATTRIBUTES = [
  ...ARGUMENTS,
  ...RESULTS,
  "gen_ai.input",
  "gen_ai.output",
  "gcp.vertex.agent",
  "tool.parameters",
  "tool.json_schema",
];

export function readExecution(span: Span): Execution {
  const { attributes, events, error } = span;
  // Strands records the call as a message to the tool, and the result as its answer.
  const onEvent = (event: string, key: string) =>
    events.find(({ name }) => name === event)?.attributes.get(key);
  const messages = readGenAi(span);
  const written =
    unlessHidden(valueAt(attributes, ...ARGUMENTS)) ??
    onEvent("gen_ai.tool.message", "content") ??
    messages.input.find((entry) => entry.kind === "call")?.arguments;
  const answer = messages.output.find((entry) => entry.kind === "result");
  const recorded =
    unlessHidden(valueAt(attributes, ...RESULTS)) ?? decoded(onEvent("gen_ai.choice", "message"));
  const returned = recorded ?? answer?.text;

  // A LangChain tool returns the whole message that will carry its result.
  const value = decoded(returned);
  const message = (unwrap(value) ?? unwrap(isObject(value) && value.output))?.fields;
  const carried = flatten(message ?? {});
  let result: Content | undefined = answer;
  if (message) result = readResult(message.content);
  else if (recorded !== undefined) result = readSpanResult(recorded, value);
  const saysError = [message?.status, attributes.get("gen_ai.tool.status")].includes("error");
  return {
    id: textAt(attributes, ...IDS) ?? textAt(carried, "tool_call_id"),
    tool: textAt(carried, "name") ?? textAt(attributes, ...NAMES) ?? span.name.replace(/^execute_tool /, ""),
    arguments: withoutWrapper(argumentsOf(written)),
    result: result?.text || error === undefined ? result : { text: error },
    isError: error !== undefined || saysError,
  };
}

/** A decorator records a function's `args` and `kwargs`, and OpenLLMetry a LangChain tool's `inputs`. */
function withoutWrapper(written: unknown): unknown {
  if (!isObject(written)) return written;
  const { args, kwargs, inputs } = written;
  if ("input_str" in written && isObject(inputs)) return inputs;
  if (!Array.isArray(args)) return written;
  if (args.length === 0 && isObject(kwargs)) return kwargs;
  const only = args.length === 1 && Object.keys(written).length === 1 ? decoded(args[0]) : undefined;
  return isObject(only) ? only : written;
}
