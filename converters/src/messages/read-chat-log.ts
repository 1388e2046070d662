import { z } from "zod";
import { unknownFields } from "../evidence/unknown-fields.ts";
import { check } from "../malformed.ts";
import { endingOf, lastReply } from "./ending.ts";
import type { MessageReading } from "./message-format.ts";
import type { MessageLog } from "./message-log.ts";
import { readMessage, readMessages } from "./read-message.ts";

const completionSchema = z.looseObject({
  choices: z
    .array(z.looseObject({ message: z.looseObject({}), finish_reason: z.string().nullish() }))
    .nullish(),
});

/** What some providers send to the model beside the messages. A record's other fields are the user's own. */
const SENT_BESIDE = ["documents", "preamble", "system_instruction", "systemInstruction", "cachedContent"];
const NO_FIELDS = new Set<string>();

/** A request and its response, which is an OpenAI completion or, as Anthropic has it, one message. */
export function readChatLog(log: MessageLog): MessageReading {
  const { messages, path, request, response, responsePath, envelope } = log;
  const choice =
    "choices" in response ? check(completionSchema, response, responsePath).choices?.[0] : undefined;
  const system = request.system ? readMessage({ role: "system", content: request.system }, ["system"]) : [];
  const asked = system.concat(readMessages(messages, path));
  const hasReply = choice !== undefined || (responsePath.length > 0 && !response.error);
  const { ending, format1Ending } = endingOf(response.error, choice?.finish_reason ?? response.stop_reason, [
    response,
    envelope,
    hasReply ? choice : lastReply(messages),
  ]);
  const beside = SENT_BESIDE.filter((key) => key in request).map((key) => [key, request[key]]);
  const { omissions } = unknownFields(Object.fromEntries(beside), NO_FIELDS);
  if (!hasReply) return { entries: asked, ending, format1Ending, omissions };

  const reply = choice
    ? readMessage({ role: "assistant", ...choice.message }, [...responsePath, "choices", 0, "message"])
    : readMessage(response, responsePath);
  return { entries: [...asked, ...reply], ending, format1Ending, omissions };
}
