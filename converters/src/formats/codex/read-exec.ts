import { leftOut } from "../../evidence/content.ts";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, textIn, wordOf } from "../../json/shape.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import { type Fields, without } from "../../messages/restating/other-names.ts";
import { type LogEvent, type Session, SUB_AGENT_ELSEWHERE } from "../../messages/session.ts";
import { countTokens, sumOf } from "../../read-usage.ts";

const NO_REQUEST = leftOut("the user's request", "codex exec --json does not print it");
const NO_FINDINGS = leftOut("what the tool returned", "codex exec --json does not print it");
const CALL_TYPE = /^(command_execution|file_change|web_search|\w+_tool_call)$/;
const ABOUT_OUTCOME = [
  "id",
  "type",
  "item_type",
  "status",
  "aggregated_output",
  "exit_code",
  "result",
  "error",
];

/** Each item is printed as it starts, changes and ends. Its last state is read, in the place of its first. */
export function readExec(events: readonly LogEvent[]): Session {
  const items = new Map<string, Fields>();
  let turn = 0;
  for (const { event } of events) {
    if (event.type === "turn.started") turn += 1;
    if (event.item) items.set(`${turn} ${wordOf(fieldsIn(event.item).id)}`, fieldsIn(event.item));
  }
  const end = events.findLast(({ event }) => /^turn\./.test(wordOf(event.type)))?.event.type;
  return {
    entries: [...items].flatMap(([id, item]) => readExecItem(id, item)),
    ...NO_REQUEST,
    ending: endingAfter(end),
    key: textIn(events[0]?.event.thread_id),
    tokens: sumOf(events.map(({ event }) => countTokens(event.usage))),
    fields: events[0]?.event,
  };
}

function endingAfter(lastTurnEvent: unknown): Session["ending"] {
  if (lastTurnEvent === "turn.completed") return undefined;
  return lastTurnEvent === "turn.failed" ? "crashed" : "cut_off";
}

function readExecItem(id: string, item: Fields): MessageEntry[] {
  const type = wordOf(item.type ?? item.item_type);
  if (/^(agent|assistant)_message$/.test(type)) return [{ kind: "assistant", ...readResult(item.text) }];
  if (type === "reasoning" || type === "todo_list")
    return [{ kind: "reasoning", ...readResult(item.text ?? item.items) }];
  if (!CALL_TYPE.test(type)) return [{ kind: "harness", ...readResult(item) }];

  const tool = textIn(item.tool) ?? type;
  const call: MessageEntry = {
    kind: "call",
    id,
    tool,
    arguments: item.arguments ?? without(item, ABOUT_OUTCOME),
  };
  if (type === "web_search") return [{ ...call, ...NO_FINDINGS }];
  if (item.status === "in_progress") return [call];
  const output = item.error ?? item.aggregated_output ?? fieldsIn(item.result).content ?? item.result;
  const isError = item.status !== "completed" || Boolean(item.exit_code);
  const elsewhere = type === "collab_tool_call" && SUB_AGENT_ELSEWHERE;
  return [call, { kind: "result", id, ...readResult(output), ...elsewhere, isError }];
}
