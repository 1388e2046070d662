import { isObject } from "@casebook/core";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, textIn, wordOf } from "../../json/shape.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import type { Fields } from "../../messages/restating/other-names.ts";
import { type LogEvent, type Session, SUB_AGENT_ELSEWHERE } from "../../messages/session.ts";
import { endingOfEntries, readUserTurn } from "../../messages/session-entries.ts";
import { countTokens } from "../../read-usage.ts";
import { readItem } from "../openai-responses/read-item.ts";

const ADDED_TEXT =
  /^\s*(<(environment_context|user_instructions|turn_aborted|user_shell_command|skill|subagent_notification|recommended_plugins)>|# AGENTS\.md instructions)/;
/** How the shell tools head their output. */
const EXIT_CODE =
  /^(?:(?:Chunk ID|Wall time|Command): .*\n)*(?:Exit code: |Process exited with code )(-?\d+)/;
/** Other versions and models get JSON, which ends with the code. */
const EXIT_CODE_IN_JSON = /"metadata": ?\{"exit_code": ?(-?\d+)[^{}]*\}\}\s*$/;
const FAILED_TO_RUN =
  /^(?:apply_patch verification failed|exec_command failed|failed in sandbox|execution error|Script failed|(?:exec command|patch) rejected|unsupported call)/;
/** A copy of the files for undo, and the ciphertext of a history that the rollout also has in full. */
const REDUNDANT_ITEM = /^(ghost_snapshot|compaction(_summary)?)$/;

export function readRollout(events: readonly LogEvent[]): Session {
  const payloadsOf = (type: string) =>
    events.flatMap(({ event }) => (event.type === type ? [fieldsIn(event.payload)] : []));
  const header = payloadsOf("session_meta")[0] ?? events[0]?.event ?? {};
  const [context] = payloadsOf("turn_context");
  const notices = payloadsOf("event_msg");
  // The notices for the user's screen repeat the items, and are read only where there are none.
  const hasMessages = events.some(
    ({ event }) => (event.type === "message" ? event : fieldsIn(event.payload)).role,
  );
  const instructions = textIn(fieldsIn(header.base_instructions).text ?? header.instructions);
  const entries = events.flatMap((logged) => readLine(logged, hasMessages));
  const usage = notices.findLast(({ type, info }) => type === "token_count" && info)?.info;
  return {
    entries: instructions ? [{ kind: "system", text: instructions }, ...entries] : entries,
    ...(entries.some((entry) => entry.kind === "call" && entry.tool === "spawn_agent") &&
      SUB_AGENT_ELSEWHERE),
    ending:
      endingIn(events) ?? (notices.at(-1)?.type === "task_complete" ? undefined : endingOfEntries(entries)),
    agent: textIn(context?.model),
    key: textIn(header.id),
    tokens: countTokens(fieldsIn(usage).total_token_usage),
    fields: { ...context, ...header },
  };
}

function readLine({ event, path }: LogEvent, hasMessages: boolean): MessageEntry[] {
  if (!isObject(event.payload)) return typeof event.type === "string" ? readCodexItem(event, path) : [];
  const { type, message } = event.payload;
  if (event.type === "response_item") return readCodexItem(event.payload, [...path, "payload"]);
  if (event.type === "compacted") return [{ kind: "harness", ...readResult(message) }];
  if (hasMessages || (type !== "user_message" && type !== "agent_message")) return [];
  return [{ kind: type === "user_message" ? "user" : "assistant", ...readResult(message) }];
}

function readCodexItem(item: Fields, path: PropertyKey[]): MessageEntry[] {
  if (item.role === "user") return readUserTurn(item, ADDED_TEXT, path);
  if (REDUNDANT_ITEM.test(wordOf(item.type))) return [];
  const { success } = fieldsIn(item.output);
  return readItem(item, path).map((entry) => {
    if (entry.kind !== "result") return entry;
    const code = exitCodeIn(entry.text);
    if (code !== undefined) return { ...entry, isError: code !== "0" };
    return success === false || FAILED_TO_RUN.test(entry.text) ? { ...entry, isError: true } : entry;
  });
}

/** Only the start and the end of an output are searched, since it can be very long. */
function exitCodeIn(output: string): string | undefined {
  const match = EXIT_CODE.exec(output.slice(0, 1000)) ?? EXIT_CODE_IN_JSON.exec(output.slice(-200));
  return match?.[1];
}

/** An error or an interruption ends the run only if the agent did nothing after it. */
function endingIn(events: readonly LogEvent[]): Session["ending"] {
  for (const { event } of events.toReversed()) {
    const { type, role, error } = fieldsIn(event.payload);
    if (type === "turn_aborted") return "cut_off";
    if (event.type === "event_msg" && (type === "error" || (type === "task_complete" && error)))
      return "crashed";
    if (event.type === "response_item" && (role === "assistant" || /_call$/.test(wordOf(type))))
      return undefined;
  }
  return undefined;
}
