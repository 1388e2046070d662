import { fieldsIn } from "../../json/shape.ts";
import type { Fields } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import { fieldOf } from "./field-of.ts";

/** An evaluation keeps a conversation as invocations: each a request, what followed it, and a reply. */
export function sessionOfInvocations(invocations: unknown, appName: unknown): Fields {
  return { app_name: appName, events: partsIn(invocations).map(fieldsIn).flatMap(eventsOf) };
}

function eventsOf(invocation: Fields): Fields[] {
  const between = fieldsIn(fieldOf(invocation, "intermediate_data"));
  const listIn = (name: string) => partsIn(fieldOf(between, name));
  const event = (author: string, parts: unknown[]) => ({ author, content: { parts } });
  const remarks = listIn("intermediate_responses").map((pair) => partsIn(partsIn(pair)[1]));
  return [
    event("user", partsIn(fieldOf(invocation, "user_content"))),
    ...listIn("invocation_events").map(fieldsIn),
    ...listIn("tool_uses").map((call) => event("agent", [{ function_call: call }])),
    ...listIn("tool_responses").map((result) => event("agent", [{ function_response: result }])),
    ...remarks.map((parts) => event("agent", parts)),
    event("agent", partsIn(fieldOf(invocation, "final_response"))),
  ];
}
