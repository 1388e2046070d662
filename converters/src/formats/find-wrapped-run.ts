import { isObject } from "@casebook/core";
import { EACH, follow, pathsOfLists } from "../messages/find-lists.ts";
import { type Fields, isAnyMessage, senderOf, unwrapped } from "../messages/restating/other-names.ts";
import { anthropic } from "./anthropic/index.ts";
import { haystack } from "./haystack/index.ts";
import { langchain } from "./langchain/index.ts";
import { openaiChat } from "./openai-chat/index.ts";
import { openaiResponses } from "./openai-responses/index.ts";
import { shareGpt } from "./sharegpt/index.ts";
import { miniSweAgent } from "./swe-agent/mini.ts";

/** The formats that a list of messages can be in, with the loosest last. */
export const SHAPES = [miniSweAgent, langchain, haystack, anthropic, openaiResponses, openaiChat, shareGpt];

export const REQUEST_KEY =
  /^(query|question|prompt|inputs?|request|instruction|user_(input|query|prompt|message))$/i;
export const RESPONSE_KEY = /^(response|outputs?|completion|reply|final_(answer|response|output))$/i;
const CONVERSATION_KEY = /messages|conversation|history|traj|transcript|chat|turns|dialog/i;
/** The elements of these lists are runs. Those of any other, such as `steps`, may be parts of one. */
const RUNS_KEY =
  /^(data|results|runs|rows|records|items|samples|examples|episodes|sessions|conversations|chats|traj\w*)$/i;

const isMessageList = (list: unknown[]) =>
  list.some(isAnyMessage) || SHAPES.some((shape) => shape.recognises(list));
export const roleIn = (message: unknown) =>
  isObject(message) ? senderOf(unwrapped(message))?.role : undefined;

/** The dotted paths of a record's lists of messages. */
export function messageFieldsOf(record: unknown): string[] {
  return pathsOfLists(record, isMessageList).map((path) => path.join("."));
}

/** The path of a record's one list, or those of its request's and its response's. */
export function findRun(record: unknown): string[][] | undefined {
  const paths = pathsOfLists(record, isMessageList);
  const isAmongRuns = (path: string[]) =>
    path.every((key, at) => key !== EACH || RUNS_KEY.test(path[at - 1] ?? ""));
  const [only] = paths;
  if (only === undefined || !paths.every(isAmongRuns)) return undefined;
  if (paths.length === 1) return isConversation(record, only) ? paths : undefined;
  const pair = [REQUEST_KEY, RESPONSE_KEY].flatMap((name) =>
    paths.filter((path) => path.some((key) => name.test(key))),
  );
  const [asked = [], answered = []] = pair;
  const rowsOf = (path: string[]) => path.slice(0, path.lastIndexOf(EACH) + 1).join(".");
  const isPair = paths.length === 2 && pair.length === 2 && asked !== answered;
  return isPair && rowsOf(asked) === rowsOf(answered) ? pair : undefined;
}

/** A conversation has a request and a reply, in the list or beside it. A prompt's template has no reply. */
function isConversation(record: unknown, path: string[]): boolean {
  if (path.length > 0 && CONVERSATION_KEY.test(path.at(-1) ?? "")) return true;
  return follow(record, path).some(({ value, holders }) => {
    const hasReply = Array.isArray(value) && value.some((each) => !/user|system/.test(roleIn(each) ?? ""));
    const hasRequest = Array.isArray(value) && value.some((each) => /^(user)?$/.test(roleIn(each) ?? ""));
    const isBeside = (name: RegExp) => holders.some((holder) => valueNamed(holder, name) !== undefined);
    return (hasRequest || isBeside(REQUEST_KEY)) && (hasReply || isBeside(RESPONSE_KEY));
  });
}

export function valueNamed(holder: Fields, name: RegExp, except?: unknown): unknown {
  return Object.entries(holder).find(([key, value]) => key !== except && name.test(key) && value)?.[1];
}
