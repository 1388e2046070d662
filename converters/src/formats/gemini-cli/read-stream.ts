import { z } from "zod";
import { leftOut } from "../../evidence/content.ts";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, textIn } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import type { LogEvent, Session } from "../../messages/session.ts";
import { countTokens } from "../../read-usage.ts";

const callSchema = z.object({ tool_name: z.string(), parameters: z.unknown().optional() });
const NO_OUTPUT = leftOut("what the tool returned", "the stream prints only what the screen would show");

/** A reply comes a few tokens to a line. */
export function readStream(events: readonly LogEvent[]): Session {
  const entries: MessageEntry[] = [];
  for (const entry of events.flatMap(readEvent)) {
    const last = entries.at(-1);
    if (entry.kind !== "assistant" || last?.kind !== "assistant") entries.push(entry);
    else entries[entries.length - 1] = { ...last, text: last.text + entry.text };
  }
  const header = events[0]?.event ?? {};
  const result = events.findLast(({ event }) => event.type === "result")?.event;
  return {
    entries,
    ending: endingOfResult(result),
    agent: textIn(header.model),
    key: textIn(header.session_id),
    tokens: countTokens(result?.stats),
    fields: { ...header, ...result },
  };
}

function endingOfResult(result: LogEvent["event"] | undefined): Session["ending"] {
  if (result === undefined) return "cut_off";
  return result.status === "error" ? "crashed" : undefined;
}

function readEvent({ event, path }: LogEvent): MessageEntry[] {
  const id = textIn(event.tool_id);
  switch (event.type) {
    case "init":
    case "result":
      return [];
    case "message":
      return [{ kind: event.role === "user" ? "user" : "assistant", ...readResult(event.content) }];
    case "tool_use": {
      const { tool_name: tool, parameters } = check(callSchema, event, path);
      return [{ kind: "call", id, tool, arguments: parameters }];
    }
    case "tool_result": {
      const output = event.output || fieldsIn(event.error).message;
      return [
        {
          kind: "result",
          id,
          ...readResult(output),
          ...(!output && NO_OUTPUT),
          isError: event.status === "error",
        },
      ];
    }
    default:
      return [{ kind: "harness", ...readResult(event) }];
  }
}
