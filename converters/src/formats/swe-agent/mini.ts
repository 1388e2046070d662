import { isObject } from "@casebook/core";
import { wordOf } from "../../json/shape.ts";
import { messageFormat } from "../../messages/message-format.ts";
import { readChatLog } from "../../messages/read-chat-log.ts";
import { type Fields, without } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import { makesCalls, onlyText } from "../../messages/restating/written-calls.ts";
import { endingOfStatus, shellCalls } from "./shell-call.ts";

const COMMAND =
  /```(?:bash|mswea_bash_command)[ \t]*\r?\n(.*?)\n```|<mswea_bash_command>(.*?)<\/mswea_bash_command>/gs;
const RETURN_CODE = /^\s*(?:Observation: )?(?:<returncode>|\{\s*"returncode": )(-?\d+)/;

const extraOf = (message: unknown): Fields =>
  isObject(message) && isObject(message.extra) ? message.extra : {};

/** mini-swe-agent's model writes a shell command in each reply, and gets the output as the next message. */
export const miniSweAgent = messageFormat({
  name: "mini-swe-agent",
  isMessage: (message) => message.role === "user" && RETURN_CODE.test(onlyText(message) ?? ""),
  isLog: ({ request }) =>
    typeof request.trajectory_format === "string" && request.trajectory_format.startsWith("mini-swe-agent"),
  restate(log) {
    const info = isObject(log.request.info) ? log.request.info : {};
    const status = info.exit_status ?? extraOf(log.messages.at(-1)).exit_status;
    return { ...log, messages: restateTurns(log.messages), ending: endingOfStatus(status) };
  },
  read: readChatLog,
});

function restateTurns(messages: readonly unknown[]): unknown[] {
  let hasStarted = false;
  let awaitsResult = false;
  return messages.map((written) => {
    if (!isObject(written)) return written;
    const message = asChatMessage(written);
    if (message.role === "assistant") {
      const reply = makesCalls(message) ? message : withCommand(message, extraOf(written).actions);
      hasStarted = true;
      awaitsResult = makesCalls(reply);
      return reply;
    }
    if (!hasStarted) return message.role === "exit" ? { ...message, role: "system" } : message;
    const isFromUser = wordOf(extraOf(written).interrupt_type).startsWith("User");
    if (isFromUser) return { ...message, role: "user" };
    // Any other message that is not a command's output is the harness's complaint about a reply.
    if (!awaitsResult && message.role !== "tool") return { ...message, role: "system" };
    awaitsResult = false;
    const code = extraOf(written).returncode ?? RETURN_CODE.exec(onlyText(message) ?? "")?.[1];
    return {
      ...message,
      role: "tool",
      is_error: code === undefined ? undefined : Number(wordOf(code)) !== 0,
    };
  });
}

/** With the Responses API, a reply is the whole response, and a result is an item. */
function asChatMessage(message: Fields): Fields {
  if (message.type === "function_call_output")
    return { role: "tool", tool_call_id: message.call_id, content: message.output };
  if (message.object !== "response") return without(message, ["extra"]);
  const content = partsIn(message.output).flatMap((item) => {
    if (!isObject(item)) return item;
    if (item.type === "function_call") return { ...item, type: "tool_use" };
    return item.type === "message" ? partsIn(item.content) : item;
  });
  return { role: "assistant", content };
}

/** A reply with several commands, or none, is not run. */
function withCommand(message: Fields, actions: unknown): Fields {
  const parts = partsIn(message.content).map((part) =>
    isObject(part) && part.type === "text" ? part.text : part,
  );
  const text = parts.filter((part) => typeof part === "string").join("\n");
  const inText = [...text.matchAll(COMMAND)].map(([, fenced, tagged]) => fenced ?? tagged ?? "");
  const recorded = partsIn(actions).flatMap((action) => (isObject(action) ? wordOf(action.command) : []));
  const commands = Array.isArray(actions) || inText.length !== 1 ? recorded : inText;
  return commands.length === 0
    ? message
    : {
        ...message,
        content: [...parts.filter(isObject), ...shellCalls(text.replace(COMMAND, ""), commands)],
      };
}
