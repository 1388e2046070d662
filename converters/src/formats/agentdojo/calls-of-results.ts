import { MAX_OPEN_CALLS } from "../../chat/run-builder.ts";
import type { DojoMessage } from "./record.ts";

type DojoCall = NonNullable<Extract<DojoMessage, { role: "assistant" }>["tool_calls"]>[number];

/**
 * A result repeats its call. In a fork whose agent writes a program, such as CaMeL, nothing else records
 * that call, so a message that makes it is put before the result.
 */
export function withCallsOfResults(messages: DojoMessage[]): DojoMessage[] {
  const restated: DojoMessage[] = [];
  let open: DojoCall[] = [];
  for (const message of messages) {
    if (message.role === "assistant" && message.tool_calls?.length)
      open = [...open.slice(-MAX_OPEN_CALLS), ...message.tool_calls];
    if (message.role === "tool" && message.tool_call) {
      const { tool_call: call, tool_call_id: id } = message;
      const made = open.findIndex((each) =>
        id && each.id ? each.id === id : each.function === call.function,
      );
      if (made !== -1) open.splice(made, 1);
      else if (call.args !== undefined) restated.push({ role: "assistant", tool_calls: [{ ...call, id }] });
    }
    restated.push(message);
  }
  return restated.length === messages.length ? messages : restated;
}
