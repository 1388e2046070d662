import { z } from "zod";
import { argumentsOf } from "../../chat/chat-message.ts";
import { readResult } from "../../evidence/read-block.ts";
import { fieldsIn, textIn, wordOf } from "../../json/shape.ts";
import { check } from "../../malformed.ts";
import type { MessageEntry } from "../../messages/entry.ts";
import { readMessage } from "../../messages/read-message.ts";
import { type Fields, without } from "../../messages/restating/other-names.ts";
import { partsIn } from "../../messages/restating/restate-message.ts";
import type { LogEvent } from "../../messages/session.ts";

/** These were never sent to the model. */
const NOT_SENT =
  /^(ConversationStateUpdateEvent|TokenEvent|LLMCompletionLogEvent|PauseEvent|CondensationRequest|StreamingDeltaEvent)$/;
const actionSchema = z.object({ tool_name: z.string() });

export function readSdkEvent({ event, path }: LogEvent): MessageEntry[] {
  const id = textIn(event.tool_call_id);
  const tool = textIn(event.tool_name);
  switch (event.kind) {
    case "SystemPromptEvent":
      return [{ kind: "system", ...contentOf([event.system_prompt, event.dynamic_context]) }];
    case "MessageEvent": {
      const message = fieldsIn(event.llm_message);
      const role = event.source === "environment" ? "system" : message.role;
      const said = readMessage(
        { role, content: wordsIn(message.content), reasoning_content: message.reasoning_content },
        path,
      );
      return [...said, { kind: "harness", ...contentOf(event.extended_content) }];
    }
    case "ActionEvent":
      return readAction(event, check(actionSchema, event, path).tool_name);
    case "ObservationEvent":
      return tool === "finish"
        ? []
        : [{ kind: "result", id, tool, ...readObservation(fieldsIn(event.observation)) }];
    case "AgentErrorEvent":
    case "UserRejectObservation":
      return [
        { kind: "result", id, tool, ...readResult(event.error ?? event.rejection_reason), isError: true },
      ];
    default:
      return NOT_SENT.test(wordOf(event.kind))
        ? []
        : [{ kind: "harness", ...readResult(event.summary ?? event) }];
  }
}

/** `finish` gives the answer, and is no call. */
function readAction(event: Fields, tool: string): MessageEntry[] {
  const call = fieldsIn(event.tool_call);
  const written =
    argumentsOf(call.arguments ?? fieldsIn(call.function).arguments) ??
    without(fieldsIn(event.action), ["kind"]);
  return [
    { kind: "reasoning", ...readResult(event.reasoning_content) },
    { kind: "reasoning", ...contentOf(event.thought) },
    tool === "finish" && event.action !== null
      ? { kind: "assistant", ...readResult(fieldsIn(written).message) }
      : { kind: "call", id: textIn(event.tool_call_id), tool, arguments: written },
  ];
}

function readObservation(observation: Fields) {
  const { content, output, screenshot_data: data, is_error: flag, error, exit_code: code } = observation;
  const said = content ?? output ?? (error || JSON.stringify(observation));
  const screenshot = data ? [{ type: "image", data }] : [];
  const hasFailed = Boolean(flag || error) || (typeof code === "number" && code > 0);
  return {
    ...contentOf([...partsIn(said), ...screenshot]),
    isError: hasFailed || (code === 0 ? false : undefined),
  };
}

/** The SDK's blocks, less their settings, and with one image in each. */
function wordsIn(content: unknown): unknown[] {
  return partsIn(content).flatMap((part): unknown[] => {
    if (part === undefined || part === null) return [];
    const { text, image_urls: urls } =
      typeof part === "string" ? { text: part, image_urls: undefined } : fieldsIn(part);
    if (typeof text === "string") return [{ type: "text", text }];
    return Array.isArray(urls) ? urls.map((url) => ({ type: "image", url })) : [part];
  });
}

function contentOf(content: unknown) {
  const blocks = wordsIn(content);
  return readResult(blocks.length === 0 ? "" : blocks);
}
