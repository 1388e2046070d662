import { addTo, isObject } from "@casebook/core";
import { wordOf } from "../../json/shape.ts";
import type { Fields } from "./other-names.ts";

interface Chunk {
  /** What the chunks of one reply share. */
  readonly reply: unknown;
  readonly delta: Fields;
  readonly finishReason?: unknown;
}

/** A streamed reply, logged a chunk at a time, as one message. */
export function joinChunks(messages: readonly unknown[]): readonly unknown[] {
  if (!messages.some(chunkOf)) return messages;
  const joined: unknown[] = [];
  let chunks: Chunk[] = [];
  let first: unknown;
  const endReply = () => {
    // In LangChain the sum of several chunks is also called a chunk, so one that stands alone is a whole message.
    const isWhole = chunks.length === 1 && isObject(first) && !("choices" in first);
    if (chunks.length > 0) joined.push(isWhole ? first : replyOf(chunks));
    chunks = [];
  };
  for (const message of messages) {
    const chunk = chunkOf(message);
    if (chunk === undefined || chunk.reply !== chunks[0]?.reply) endReply();
    if (chunks.length === 0) first = message;
    if (chunk === undefined) joined.push(message);
    else chunks.push(chunk);
  }
  endReply();
  return joined;
}

export function chunkOf(value: unknown): Chunk | undefined {
  if (!isObject(value)) return undefined;
  if (value.delta === true && value.role === "assistant") return { reply: value.id, delta: value };
  if (Array.isArray(value.choices)) {
    const [choice]: unknown[] = value.choices;
    // The last chunk may hold the usage alone.
    if (choice === undefined && value.object === "chat.completion.chunk")
      return { reply: value.id, delta: {} };
    if (!isObject(choice) || !isObject(choice.delta)) return undefined;
    return { reply: value.id, delta: choice.delta, finishReason: choice.finish_reason };
  }
  const kind: unknown = Array.isArray(value.id) ? value.id.at(-1) : value.type;
  if (kind !== "AIMessageChunk") return undefined;
  const fields = [value.kwargs, value.data].find(isObject) ?? value;
  return {
    reply: fields.id,
    delta: { content: fields.content, tool_calls: fields.tool_call_chunks },
    finishReason: isObject(fields.response_metadata) ? fields.response_metadata.finish_reason : undefined,
  };
}

function replyOf(chunks: readonly Chunk[]): Fields {
  const textOf = (values: unknown[]) => values.filter((value) => typeof value === "string").join("");
  const pieces = chunks.flatMap(({ delta }) => (Array.isArray(delta.tool_calls) ? delta.tool_calls : []));
  const byIndex = new Map<unknown, Fields[]>();
  for (const piece of pieces.filter(isObject)) {
    addTo(byIndex, piece.index ?? piece.id, { ...piece, ...(isObject(piece.function) && piece.function) });
  }
  const parts: unknown[] = chunks.flatMap(({ delta }) => delta.content ?? []);
  const words = parts.map((part) => (isObject(part) && part.type === "text" ? part.text : part));
  // A call's pieces come again among the parts.
  const others = words.filter(
    (part) => isObject(part) && !/^(tool_use|input_json_delta)$/.test(wordOf(part.type)),
  );
  return {
    role: "assistant",
    content: [textOf(words), ...others],
    reasoning_content: textOf(chunks.map(({ delta }) => delta.reasoning_content ?? delta.reasoning)),
    refusal: textOf(chunks.map(({ delta }) => delta.refusal)),
    tool_calls: [...byIndex.values()].map((call) => ({
      id: call.find(({ id }) => id)?.id,
      function: {
        name: call.find(({ name }) => name)?.name,
        arguments: textOf(call.map((piece) => piece.arguments ?? piece.args)),
      },
    })),
    finish_reason: chunks.findLast(({ finishReason }) => finishReason)?.finishReason,
  };
}
