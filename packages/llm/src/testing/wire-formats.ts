/** The parts of a request's JSON that the providers put a prompt and a schema in. */
export interface RequestBody {
  readonly messages?: { content: string | { text: string; cache_control?: object }[] }[];
  readonly contents?: { parts: { text: string }[] }[];
  readonly tools?: { name: string }[];
  readonly [field: string]: unknown;
}

export interface MockCompletion {
  readonly text: string;
  readonly isCut: boolean;
  /** Absent from a server that does not count. */
  readonly tokens: { input: number; output: number; cached: number } | undefined;
}

/** The user's message, as the evidence and the question that follows it. */
export function userParts({ messages, contents }: RequestBody): string[] {
  const parts = contents?.at(-1)?.parts ?? messages?.at(-1)?.content ?? [];
  const whole = typeof parts === "string" ? parts : parts.map(({ text }) => text).join("");
  return whole.split(/(?<=<\/evidence>\n\n)/);
}

/** A completion as the API at `path` sends it. */
export function responseBody(path: string, request: RequestBody, completion: MockCompletion): object {
  if (path.endsWith("/messages")) return anthropicMessage(request, completion);
  return path.endsWith(":generateContent") ? geminiContent(completion) : chatCompletion(completion);
}

function anthropicMessage({ tools }: RequestBody, { text, isCut, tokens }: MockCompletion): object {
  // Models without structured output are made to call a tool instead.
  const tool = tools?.[0];
  const finished = tool ? "tool_use" : "end_turn";
  return {
    type: "message",
    id: "msg_1",
    role: "assistant",
    content: [
      tool
        ? { type: "tool_use", id: "toolu_1", name: tool.name, input: JSON.parse(text) }
        : { type: "text", text },
    ],
    stop_reason: isCut ? "max_tokens" : finished,
    usage: tokens && {
      input_tokens: tokens.input - tokens.cached,
      cache_read_input_tokens: tokens.cached,
      output_tokens: tokens.output,
    },
  };
}

function geminiContent({ text, isCut, tokens }: MockCompletion): object {
  return {
    candidates: [
      { content: { role: "model", parts: [{ text }] }, finishReason: isCut ? "MAX_TOKENS" : "STOP" },
    ],
    usageMetadata: tokens && {
      promptTokenCount: tokens.input,
      cachedContentTokenCount: tokens.cached,
      candidatesTokenCount: tokens.output,
    },
  };
}

function chatCompletion({ text, isCut, tokens }: MockCompletion): object {
  return {
    id: "chatcmpl-1",
    choices: [
      { index: 0, message: { role: "assistant", content: text }, finish_reason: isCut ? "length" : "stop" },
    ],
    usage: tokens && {
      prompt_tokens: tokens.input,
      prompt_tokens_details: { cached_tokens: tokens.cached },
      completion_tokens: tokens.output,
    },
  };
}

/** One body that holds the fields of every provider's errors. */
export function errorBody(status: number, message: string): object {
  return { type: "error", error: { type: "api_error", code: status, status: "ERROR", message } };
}
