import { argumentsOf } from "../../chat/chat-message.ts";
import { joinContents } from "../../evidence/content.ts";
import { readFileBlock } from "../../evidence/file-block.ts";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, textIn, wordOf } from "../../json/shape.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import { type Fields, without } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import type { LogEvent } from "../../messages/session.ts";
import { ofSubAgent } from "../../messages/session-entries.ts";

/** The program's own steps, which no model wrote or read. */
const BOOKKEEPING = /^(null|change_agent_state|agent_state_changed|initialize|condensation_request)$/;

export function readActions(events: readonly LogEvent[]): MessageEntry[] {
  const calls = new Set<string | undefined>();
  let delegates = 0;
  return events.flatMap(({ event }) => {
    if (event.observation === "delegate") delegates = Math.max(delegates - 1, 0);
    const entries =
      typeof event.action === "string" ? readAction(event, event.action) : readObservation(event, calls);
    for (const entry of entries) if (entry.kind === "call") calls.add(entry.id ?? undefined);
    const isOfSubAgent = delegates > 0;
    if (event.action === "delegate") delegates += 1;
    return isOfSubAgent ? ofSubAgent(entries) : entries;
  });
}

function idOf(id: unknown): string | undefined {
  return id === undefined || id === null ? undefined : wordOf(id);
}

function readAction(event: Fields, action: string): MessageEntry[] {
  const args = fieldsIn(event.args);
  const isFromUser = event.source === "user";
  if (BOOKKEEPING.test(action) || (action === "recall" && event.source !== "agent")) return [];
  if (action === "system") return [{ kind: "system", ...readResult(args.content) }];
  if (action === "message") {
    const images = partsIn(args.image_urls ?? args.images_urls).map((url) => readFileBlock({ url }, "image"));
    const content = joinContents([readResult(args.content ?? event.message), ...images]);
    return [{ kind: isFromUser ? "user" : "assistant", ...content }];
  }
  if (action === "condensation") return [{ kind: "harness", ...readResult(args.summary) }];
  if (isFromUser || event.source === "environment")
    return [{ kind: "harness", ...readResult({ action, args }) }];
  if (action === "finish" || action === "reject") {
    const outputs = Object.keys(fieldsIn(args.outputs)).length > 0 ? args.outputs : undefined;
    const reply = textIn(args.final_thought) ?? outputs ?? textIn(args.thought) ?? event.message;
    const thought = reply === args.thought ? "" : args.thought;
    return [
      { kind: "reasoning", ...readResult(thought) },
      { kind: "assistant", ...readResult(reply) },
    ];
  }
  const metadata = fieldsIn(event.tool_call_metadata);
  const tool = textIn(metadata.function_name) ?? action;
  const isThinking = action === "think";
  const written = argumentsWritten(metadata) ?? (isThinking ? args : without(args, ["thought"]));
  return [
    { kind: "reasoning", ...readResult(isThinking ? "" : args.thought) },
    { kind: "call", id: idOf(event.id), tool, arguments: written },
  ];
}

/** An action's `args` are the program's reading of the call. The model's response has the call itself. */
function argumentsWritten({ model_response: response, tool_call_id: id }: Fields): unknown {
  const [choice] = partsIn(fieldsIn(response).choices);
  const calls = partsIn(fieldsIn(fieldsIn(choice).message).tool_calls).map(fieldsIn);
  return argumentsOf(fieldsIn(calls.find((call) => call.id === id)?.function).arguments);
}

function readObservation(event: Fields, calls: Set<string | undefined>): MessageEntry[] {
  const { observation, content } = event;
  if (BOOKKEEPING.test(wordOf(observation))) return [];
  const extras = fieldsIn(event.extras);
  const id = idOf(event.cause);
  // What the model was sent of a page or a recall is in the extras.
  const isInExtras = /^(browse|recall)$/.test(wordOf(observation)) || !content;
  const shown = isInExtras ? sentExtras(wordOf(observation), extras) : [];
  const read = joinContents([readResult(content ?? event), ...shown]);
  if (!calls.delete(id)) return [{ kind: "harness", ...read }];
  const code = fieldsIn(extras.metadata).exit_code ?? extras.exit_code;
  const hasFailed = /^(error|user_rejected)$/.test(wordOf(observation)) || extras.error === true;
  return [{ kind: "result", id, ...read, isError: hasFailed || isFailingCode(code) }];
}

/** Undefined when there is no code yet. A command that is still running has the code -1. */
function isFailingCode(code: unknown): boolean | undefined {
  return typeof code === "number" && code >= 0 ? code > 0 : undefined;
}

function sentExtras(observation: string, extras: Fields) {
  if (observation === "recall" || observation === "delegate") return [readResult(extras)];
  return textIn(extras.screenshot) ? [readFileBlock({ data: extras.screenshot }, "image")] : [];
}
