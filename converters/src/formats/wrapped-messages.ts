import { formatPath, listed, nearest, oneLine } from "@casebook/core";
import { type Format, type FoundRun, OWN_ORIGIN } from "../format.ts";
import { Malformed, malformedOrThrow } from "../malformed.ts";
import { decoded, EACH, follow, type Reached } from "../messages/find-lists.ts";
import { refuseMixedConversations } from "../messages/message-format.ts";
import { type Fields, isAnyMessage } from "../messages/restating/other-names.ts";
import { continued } from "../messages/restating/restate-log.ts";
import { needsRestating, restateRecord } from "../messages/restating/restate-record.ts";
import {
  findRun,
  messageFieldsOf,
  REQUEST_KEY,
  RESPONSE_KEY,
  roleIn,
  SHAPES,
  valueNamed,
} from "./find-wrapped-run.ts";
import { openaiChat } from "./openai-chat/index.ts";

const CONVERSATION_IDS = [
  "conversationId",
  "sessionId",
  "threadId",
  "chat_id",
  "chatId",
  "dialogue_id",
  "run_id",
  "trace_id",
  "task_id",
];

/**
 * A list of messages anywhere in a record, in any shape that a format reads. Without `field`, the record
 * must leave no doubt which list is its run. With `shape`, the list is read as that format.
 */
export function wrappedMessages(field?: string, shape?: Format): Format {
  const named = field === undefined ? undefined : stepsOf(field);
  return {
    name: "messages",
    origin: OWN_ORIGIN,
    holds: "customer_data",
    ...(named === undefined && { pieces: { reach: "list", isPiece: isAnyMessage } }),
    recognises: (record) =>
      named
        ? follow(record, named).some(({ value }) => Array.isArray(value))
        : needsRestating(record) || findRun(record) !== undefined,
    open: (file) => (record) => {
      if (!named && needsRestating(record))
        return [...openaiChat.open(file)(restateRecord(record))].map((found) =>
          found instanceof Malformed ? found : { ...found, format1: null, fields: record },
        );
      const [path, replies] = named ? [named] : (findRun(record) ?? []);
      if (path === undefined)
        throw new Malformed("expected one list of messages; name it with --messages-field");
      const added = replies && follow(record, replies);
      return follow(record, path).flatMap((reached, index) => {
        const place = path.includes(EACH) ? formatPath(reached.path) : undefined;
        try {
          if (!Array.isArray(reached.value)) throw noList(record, path.join("."));
          refuseMixedConversations(reached.value, CONVERSATION_IDS);
          const fields = fieldsAt(reached, path.includes(EACH));
          const outerFields: Fields = Object.assign({}, ...reached.holders);
          const turns = conversationOf(
            reached.value,
            reached.path.at(-1),
            outerFields,
            added?.[index]?.value,
          );
          const log = { ...withoutLists(outerFields), ...turns };
          const reader = shape ?? SHAPES.find((each) => each.recognises(log)) ?? openaiChat;
          return [...reader.open(file)(log)].map((found): FoundRun | Malformed =>
            found instanceof Malformed ? found : { ...found, format1: null, place, fields },
          );
        } catch (error) {
          return withPlace(malformedOrThrow(error), formatPath(reached.path));
        }
      });
    },
  };
}

/** The steps of a path as a user types it: `runs[].turns[0]` is `runs`, `*`, `turns` and `0`. */
function stepsOf(field: string): string[] {
  const dotted = field.replace(/\[(\d+)\]/g, ".$1").replace(/\[\*?\]/g, ".*");
  return dotted.replace(/^\./, "").split(".");
}

/** The list's reader calls it `messages`. The user knows it by its path in the record. */
function withPlace({ message }: Malformed, place: string): Malformed {
  if (message.startsWith("messages[")) return new Malformed(place + message.slice("messages".length));
  return new Malformed(place === "" ? message : `${place}: ${message}`);
}

/** A request or a response that is not in the list may be beside it. */
function conversationOf(list: unknown[], key: unknown, outerFields: Fields, replies: unknown): Fields {
  const messages = Array.isArray(replies) ? continued(list, replies) : [...list];
  const asked = valueNamed(outerFields, REQUEST_KEY, key);
  const response = Array.isArray(replies) ? undefined : valueNamed(outerFields, RESPONSE_KEY, key);
  const isAnswered = () => !/user|tool/.test(roleIn(messages.at(-1)) ?? "");
  if (typeof asked === "string" && !messages.some((message) => roleIn(message) === "user")) {
    const start = messages.findIndex((message) => roleIn(message) !== "system");
    messages.splice(start === -1 ? messages.length : start, 0, { role: "user", content: asked });
  } else if (typeof asked === "string" && response && isAnswered() && !quotes(messages, asked)) {
    // The list is the history before this turn.
    messages.push({ role: "user", content: asked });
  }
  if (response === undefined || isAnswered()) return { messages };
  if (typeof response === "object") return { messages, response };
  return { messages: [...messages, { role: "assistant", content: String(response) }] };
}

function quotes(messages: readonly unknown[], text: string): boolean {
  return JSON.stringify(messages).includes(JSON.stringify(text.trim()).slice(1, -1));
}

/** What is left may say which model it was, what its tools were, and how it ended. */
function withoutLists(outerFields: Fields): Fields {
  const isRead = (key: string) => REQUEST_KEY.test(key) || RESPONSE_KEY.test(key) || key === "items";
  return Object.fromEntries(Object.entries(outerFields).filter(([key]) => !isRead(key)));
}

/** One of a record's several runs has its own fields, and then the record's. */
function fieldsAt({ holders, value }: Reached, isOneOfSeveral: boolean): unknown {
  return isOneOfSeveral ? Object.assign({}, ...holders.map(decoded)) : (holders[0] ?? value);
}

function noList(record: unknown, field: string): Malformed {
  const expected = "expected a list of messages";
  const fields = messageFieldsOf(record);
  const others = fields.filter((each) => each !== field);
  const guess = nearest(field, others);
  if (guess) return new Malformed(`${expected} (did you mean ${oneLine(guess, 60)}?)`);
  if (fields.length === 0) return new Malformed(expected);
  const shown = fields.map((each) => oneLine(each, 60));
  return new Malformed(`${expected}; the record has messages in ${listed(shown, 5)}`);
}
