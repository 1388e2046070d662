import type { Run } from "@casebook/core";
import { RunBuilder } from "../../chat/run-builder.ts";
import { leftOut } from "../../evidence/content.ts";
import { gapsInMessage } from "../../evidence/message-gaps.ts";
import type { DojoMessage, DojoRecord } from "./record.ts";

const FIELDS = {
  message: new Set(["role", "content", "tool_calls", "tool_call_id", "tool_call", "error"]),
  blocks: new Map(["text", "thinking", "redacted_thinking"].map((type) => [type, new Set(["content"])])),
};
const BESIDE_ERROR = leftOut("what the tool returned beside its error", "the harness sends the error alone");

export function readMessages({ messages, error }: DojoRecord): Run {
  const builder = new RunBuilder();
  const request = messages.findIndex(({ role }) => role === "user");
  // The tool filter asks which tools are needed straight after the request, and the reply is its own.
  const filterReply = messages[request + 1]?.role === "user" ? request + 2 : undefined;

  messages.forEach((message, index) => {
    const text = textOf(message, "text");
    if (message.role === "tool") {
      const { tool_call_id: id, tool_call, error } = message;
      builder.result({ id, tool: tool_call?.function, text: error || text, failed: Boolean(error) });
      if (error && addsToError(text, error)) builder.mark(BESIDE_ERROR);
    } else if (message.role === "assistant") {
      const calls = message.tool_calls ?? [];
      builder.say("reasoning", textOf(message, "thinking"));
      if (index === filterReply && calls.length === 0 && isToolFilter(messages[index - 1])) {
        builder.say("harness", text);
      } else builder.reply(text);
      for (const call of calls) builder.call({ id: call.id, tool: call.function, arguments: call.args });
    } else if (message.role === "user") {
      // A task is one request. Any later user turn was put there by a defence.
      builder.say(index === request ? "user" : "harness", text);
    } else builder.system(text);
    builder.mark(gapsInMessage(message, FIELDS));
  });
  return builder.finish({ ending: error ? "crashed" : endingOf(messages.at(-1)) });
}

/** Whether a failed call's content says more than its error. Python writes an empty one as `None`. */
function addsToError(content: string, error: string): boolean {
  return /[\p{L}\p{N}]/u.test(content) && content !== "None" && content !== error;
}

function isToolFilter(message: DojoMessage | undefined): boolean {
  return message !== undefined && /\bfilter\b.*\btools\b/.test(textOf(message, "text").slice(0, 200));
}

/** The step limit leaves the last calls unanswered. Any other end but a reply means that logging broke off. */
function endingOf(last: DojoMessage | undefined): Run["ending"] {
  if (last?.role !== "assistant") return "crashed";
  return last.tool_calls?.length ? "cut_off" : undefined;
}

/** Blocks of `redacted_thinking` are ciphertext, and are left out. */
function textOf({ content }: DojoMessage, type: "text" | "thinking"): string {
  if (!Array.isArray(content)) return type === "text" ? (content ?? "") : "";
  return content.flatMap((block) => (block.type === type ? (block.content ?? []) : [])).join("\n");
}
