import type { ChatMessage, Reply, Step } from "@casebook/core";
import { isObject } from "@casebook/core";
import { formats } from "../formats/index.ts";
import { hasKeys } from "../json/shape.ts";
import { Malformed } from "../malformed.ts";
import { withOutcomes } from "../reading/with-outcomes.ts";
import { messagesOfListedCalls, unreadLists } from "./calls-beside-text.ts";

/** What programs call the field that holds their reply. */
const REPLY_KEYS = ["reply", "response", "text", "content", "output", "answer", "message", "result"];
const FILE = { path: "reply.json", stem: "reply", folders: [], head: [] };

/**
 * What a live agent returned for one turn: text, or messages in any format. Nothing is redacted.
 * Throws `Malformed` for anything else.
 */
export function readReply(returned: unknown, given: readonly ChatMessage[]): Reply {
  const turn = { role: "user", content: given.at(-1)?.content };
  if (typeof returned === "string") {
    const encoded = messagesInText(returned);
    if (encoded !== undefined) return readReply(encoded, given);
    if (returned.includes("<think")) return readReply([{ role: "assistant", content: returned }], given);
    return { steps: returned.trim() === "" ? [] : [{ kind: "assistant", text: returned }] };
  }
  if (Array.isArray(returned) && returned.length === 0) return { steps: [] };
  const records = isObject(returned) ? recordsOf(returned, turn) : [returned];
  for (const record of records) {
    const reply = readRecord(record, given);
    if (reply !== undefined) return reply;
  }
  const key = isObject(returned) ? REPLY_KEYS.find((name) => returned[name] != null) : undefined;
  if (!isObject(returned) || key === undefined)
    throw new Malformed("expected text, or messages in a format that Casebook reads");
  const reply = readReply(returned[key], given);
  const unread = unreadLists(returned, key);
  return unread.length === 0 ? reply : { ...reply, omissions: [...(reply.omissions ?? []), ...unread] };
}

/** Messages that an agent returned as JSON text. If they were read as its words, their calls would go unseen. */
function messagesInText(text: string): unknown[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const messages: unknown[] = [JSON.parse(text)].flat();
    return messages.some((message) => isObject(message) && message.role === "assistant")
      ? messages
      : undefined;
  } catch {
    return undefined;
  }
}

/** An object may be a provider's response, a record with messages, or one message. */
function recordsOf(returned: Record<string, unknown>, turn: object): unknown[] {
  if (hasKeys(returned, 1, ["choices", "stop_reason"]) || returned.object === "response")
    return [{ messages: [turn], response: returned }];
  const text = REPLY_KEYS.map((key) => returned[key]).find((value) => typeof value === "string");
  const isOwnShape = !hasKeys(returned, 1, ["role", "messages"]);
  const listed = isOwnShape ? messagesOfListedCalls(returned, text) : undefined;
  return listed ? [listed] : [returned, [returned]];
}

function readRecord(record: unknown, given: readonly ChatMessage[]): Reply | undefined {
  const format = formats.find((candidate) => candidate.recognises(record));
  if (format === undefined) return undefined;
  const [found, ...others] = format.open(FILE)(record);
  if (found instanceof Malformed) throw found;
  if (found === undefined || others.length > 0)
    throw new Malformed("expected the messages of one conversation");
  const { steps, answer, ending, attachments, omissions } = format.isFinished
    ? found.run
    : withOutcomes(found.run);
  const list = isObject(record) ? record.messages : record;
  // A history that came back with nothing added has an earlier turn's reply as its answer.
  const isAnswerOld =
    Array.isArray(list) &&
    list.length === given.length &&
    steps.at(-1)?.kind === "user" &&
    given.length > 1 &&
    given.at(-2)?.content === answer;
  return {
    steps: [
      ...newSteps(steps, given),
      ...(answer === undefined || isAnswerOld ? [] : [{ kind: "assistant" as const, text: answer }]),
    ],
    messages: format.name === "openai-chat" && Array.isArray(list) ? list : undefined,
    ending,
    attachments,
    omissions,
    tokens: found.tokens,
  };
}

/**
 * The steps after the user's latest turn, since many frameworks return the whole conversation. Any user
 * message among them was added by the agent's program, and so is the harness's.
 */
function newSteps(steps: readonly Step[], given: readonly ChatMessage[]): Step[] {
  const turn = given.at(-1)?.content?.trim();
  const times = given.filter(({ role, content }) => role === "user" && content.trim() === turn).length;
  const matching = steps.flatMap((step, index) =>
    step.kind === "user" && step.text.trim() === turn ? index : [],
  );
  const latestTurn = matching.slice(0, times).at(-1) ?? -1;
  return steps
    .slice(latestTurn + 1)
    .map((step) => (step.kind === "user" ? { ...step, kind: "harness" } : step));
}
