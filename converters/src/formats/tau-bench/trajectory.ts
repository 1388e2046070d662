import type { Run, Tool } from "@casebook/core";
import { z } from "zod";
import {
  argumentsOf,
  CHAT_FIELDS,
  callsIn,
  chatToolSchema,
  type LoggedMessage,
  textOf,
} from "../../chat/chat-message.ts";
import { RunBuilder } from "../../chat/run-builder.ts";
import { gapsInMessage } from "../../evidence/message-gaps.ts";
import { jsonOrText } from "../../json/parse-exact.ts";

const TOOL_LIST = /^#Available tools\r?\n(.*)/m;
const ACTION = "Action:";
const RESULT_PREFIX = "API output: ";

const actionSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });
const responseSchema = z.object({ name: z.literal("respond"), arguments: z.object({ content: z.string() }) });
const toolsSchema = z.array(chatToolSchema);

/** Chat messages have no failure flag. These are how the harness's own errors begin. */
const hasFailed = (text: string) => text.startsWith("Error") || text.startsWith("Unknown action");

export function readTrajectory(messages: readonly LoggedMessage[], ending: Run["ending"]): Run {
  const builder = new RunBuilder();
  const system = messages[0]?.role === "system" ? textOf(messages[0]) : "";
  // Act and ReAct agents are told their tools in the prompt, and write their calls as text.
  const writesActions = system.includes("#Available tools") || messages.some(isWrittenResult);
  for (const message of messages) {
    const { role, tool_call_id: id, name: tool } = message;
    const text = textOf(message);
    if (role === "system" || role === "developer") builder.system(text);
    else if (role === "assistant") addReply(builder, message, writesActions);
    else if (role !== "user") builder.result({ id, tool, text, failed: hasFailed(text) });
    else if (isWrittenResult(message)) {
      const result = text.slice(RESULT_PREFIX.length);
      builder.result({ text: result, failed: hasFailed(result) });
    } else builder.say("user", text);
    builder.mark(gapsInMessage(message, CHAT_FIELDS));
  }
  return builder.finish({ tools: writesActions ? toolsIn(system) : undefined, ending });
}

function addReply(builder: RunBuilder, message: LoggedMessage, writesActions: boolean): void {
  const parts = Array.isArray(message.content) ? message.content : [];
  const calls = callsIn(message);
  builder.say(
    "reasoning",
    message.reasoning_content ?? parts.flatMap((part) => part.thinking ?? []).join("\n"),
  );
  if (writesActions && calls.length === 0) addAction(builder, textOf(message));
  else builder.reply(textOf(message));
  builder.say("assistant", message.refusal ?? "");
  for (const { id, tool, written } of calls) builder.call({ id, tool, arguments: argumentsOf(written) });
}

function isWrittenResult({ role, content }: LoggedMessage): boolean {
  return role === "user" && typeof content === "string" && content.startsWith(RESULT_PREFIX);
}

/** As the harness does it: what follows the last `Action:` is a call if it parses, else it goes to the user. */
function addAction(builder: RunBuilder, text: string): void {
  const start = text.lastIndexOf(ACTION);
  const written = text.slice(start === -1 ? 0 : start + ACTION.length).trim();
  const thought = text.slice(0, Math.max(start, 0)).replace(/<\/?think>|^Thought:/gm, "");
  builder.say("reasoning", thought.trim());

  const json = jsonOrText(written);
  const action = actionSchema.safeParse(json).data;
  if (action === undefined || action.name === "respond") {
    builder.reply(responseSchema.safeParse(json).data?.arguments.content ?? written);
  } else builder.call({ tool: action.name, arguments: action.arguments });
}

function toolsIn(system: string): Tool[] | undefined {
  return toolsSchema.safeParse(jsonOrText(TOOL_LIST.exec(system)?.[1] ?? "")).data;
}
