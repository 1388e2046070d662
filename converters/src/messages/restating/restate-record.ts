import { isObject } from "@casebook/core";
import { fieldsIn } from "../../json/shape.ts";
import { Malformed } from "../../malformed.ts";
import { type Fields, without } from "./other-names.ts";
import { partsIn } from "./restate-message.ts";

const GLAIVE_TURN = /(?<!\S)(USER|ASSISTANT|FUNCTION RESPONSE): /;
const GLAIVE_ROLES: Readonly<Record<string, string>> = { USER: "user", ASSISTANT: "assistant" };

/** Whether `restateRecord` knows a record. Finding its list of messages would not be enough to read it. */
export function needsRestating(record: unknown): record is Fields {
  return isObject(record) && (isGeminiPair(record) || isBedrockLog(record) || isGlaiveRow(record));
}

/** The record as a request of chat messages, and its response. */
export function restateRecord(record: Fields): Fields {
  if (isGeminiPair(record)) return geminiPair(record);
  return isBedrockLog(record) ? bedrockPair(record) : glaiveRow(record);
}

function isGeminiPair({ request, response }: Fields): boolean {
  const { contents, messages } = fieldsIn(request);
  const isReply = (chunk: unknown) => isObject(chunk) && "candidates" in chunk;
  return Boolean(contents) && messages === undefined && [response].flat().some(isReply);
}

/** Google's SDKs take text, parts or messages, with or without a role, and keep the settings in `config`. */
function geminiPair(record: Fields): Fields {
  const { contents, config, ...request } = fieldsIn(record.request);
  const messages = [contents].flat().map((content: unknown) => {
    const isMessage = isObject(content) && "parts" in content;
    return isMessage ? { ...content, role: content.role ?? "user" } : { role: "user", parts: [content] };
  });
  const chunks = [record.response].flat().map(fieldsIn);
  const candidates = chunks.flatMap((chunk) => partsIn(chunk.candidates).slice(0, 1)).map(fieldsIn);
  const parts = joinWords(candidates.flatMap(({ content }) => partsIn(fieldsIn(content).parts)));
  const reply: unknown = Object.assign({}, ...candidates, { content: { parts } });
  const response: unknown = Object.assign({}, ...chunks, {
    candidates: candidates.length > 0 ? [reply] : [],
  });
  return { request: { ...fieldsIn(config), ...request, messages }, response };
}

/** A stream cuts a reply's text anywhere. */
function joinWords(parts: readonly unknown[]): unknown[] {
  const joined: unknown[] = [];
  for (const part of parts) {
    const [last, next] = [fieldsIn(joined.at(-1)), fieldsIn(part)];
    if (typeof last.text === "string" && typeof next.text === "string" && last.thought === next.thought)
      joined[joined.length - 1] = { ...last, ...next, text: last.text + next.text };
    else joined.push(part);
  }
  return joined;
}

function isBedrockLog({ input }: Fields): boolean {
  return isObject(input) && isObject(input.inputBodyJson) && Array.isArray(input.inputBodyJson.messages);
}

/** A line of Bedrock's log of model invocations. */
function bedrockPair({ input, output, modelId, errorCode }: Fields): Fields {
  const response = errorCode ? { error: errorCode } : fieldsIn(output).outputBodyJson;
  if (!isObject(response))
    throw new Malformed("output.outputBodyJson: expected a whole response, not a stream's events or none");
  return { request: { model: modelId, ...fieldsIn(fieldsIn(input).inputBodyJson) }, response };
}

function isGlaiveRow({ chat, system }: Fields): boolean {
  return typeof chat === "string" && typeof system === "string" && /^\s*USER: /.test(chat);
}

/** Glaive's own data sets hold a conversation as one text, with a heading for each turn. */
function glaiveRow(row: Fields): Fields {
  const [, ...pieces] = String(row.chat).replaceAll("<|endoftext|>", "").split(GLAIVE_TURN);
  const messages = pieces.flatMap((heading, index) =>
    index % 2 === 0 ? { role: GLAIVE_ROLES[heading] ?? "tool", content: pieces[index + 1]?.trim() } : [],
  );
  return { ...without(row, ["chat"]), system: String(row.system).replace(/^SYSTEM: /, ""), messages };
}
