import { compiled, unescapeText } from "@casebook/core";
import { z } from "zod";
import { chatToolSchema } from "../../chat/chat-message.ts";
import { gapsInMessage } from "../../evidence/message-gaps.ts";
import type { FoundRun } from "../../format.ts";
import { check } from "../../malformed.ts";
import { ToolBenchAttempt } from "./attempt.ts";

const answerSchema = compiled(
  z.object({
    query: z.string(),
    available_tools: z.array(chatToolSchema),
    answer: z.object({ final_answer: z.string(), answer_details: z.array(z.unknown()) }),
  }),
);

const callSchema = z.looseObject({
  name: z.string(),
  arguments: z.unknown().optional(),
  response: z.string(),
});
const CALL_FIELDS = { message: new Set(Object.keys(callSchema.shape)) };
const next = z.array(z.unknown());
const nodeSchema = compiled(
  z.discriminatedUnion("role", [
    z.object({ role: z.enum(["system", "user", "assistant"]), message: z.string().nullable(), next }),
    z.object({
      role: z.literal("tool"),
      message: z.union([z.string(), callSchema], "expected a name, arguments and a response"),
      next,
    }),
  ]),
);

/** The published reference answers cut every message to 100 characters. */
const isAbridged = (message: string) => /^.{100}$/su.test(message);
const LITERAL_FIELD = /'(name|arguments|response)': (["'])((?:\\.|(?!\2)[^\\])*)/g;

export function readConvertedAnswer(record: unknown): FoundRun {
  const { query, available_tools: tools, answer } = check(answerSchema, record);
  const nodes = chainOf(answer.answer_details);
  const attempt = new ToolBenchAttempt();
  attempt.builder.system(nodes.find((node) => node.role === "system")?.message?.toString() ?? "");
  attempt.builder.say("user", query);

  let abridged: true | undefined;
  for (const { role, message } of nodes) {
    if (typeof message === "string" && role !== "assistant" && message !== query && isAbridged(message))
      abridged = true;
    if (role === "assistant") attempt.builder.say("reasoning", message ?? "");
    if (role !== "tool") continue;
    const call =
      typeof message === "string" ? readLiteral(message) : Object.assign({}, message, { cut: false });
    attempt.call(call.name, call.arguments);
    attempt.observe({ tool: call.name, text: call.response, cut: call.cut });
    attempt.builder.mark(gapsInMessage(call, CALL_FIELDS));
  }
  return attempt.finish({ query, tools, finalAnswer: answer.final_answer, abridged });
}

function chainOf(details: readonly unknown[]): z.infer<typeof nodeSchema>[] {
  const chain: z.infer<typeof nodeSchema>[] = [];
  for (let following = details; following.length > 0; ) {
    const node = check(nodeSchema, following.at(-1), [
      "answer",
      "answer_details",
      `node ${chain.length + 1}`,
    ]);
    chain.push(node);
    following = node.next;
  }
  return chain;
}

/** What is left of `{'name': …, 'arguments': …, 'response': …}`, a Python literal that may end anywhere. */
function readLiteral(literal: string) {
  const fields = new Map(
    [...literal.matchAll(LITERAL_FIELD)].map(([, key, , text = ""]) => [key, unescapeText(text)]),
  );
  return {
    name: fields.get("name") ?? "unknown",
    arguments: fields.get("arguments"),
    response: fields.get("response") ?? "",
    cut: !fields.has("response") || !/['"]\}$/.test(literal) || isAbridged(literal),
  };
}
