import { z } from "zod";
import { CHAT_FIELDS, callsIn, chatMessageSchema, chatToolSchema, textOf } from "../../chat/chat-message.ts";
import { gapsInMessage } from "../../evidence/message-gaps.ts";
import type { FoundRun } from "../../format.ts";
import { check } from "../../malformed.ts";
import { ToolBenchAttempt } from "./attempt.ts";

const nodeSchema = z.looseObject({
  node_type: z.enum(["Thought", "Action", "Action Input"]),
  description: z.string(),
  observation: z.string().optional(),
  children: z.array(z.unknown()).default([]),
});
const NODE_FIELDS = { message: new Set([...Object.keys(nodeSchema.shape), "expand_num", "messages"]) };
type SearchNode = z.infer<typeof nodeSchema>;

const answerSchema = z.object({
  answer_generation: z.object({
    query: z.string(),
    function: z.array(chatToolSchema),
    final_answer: z.string(),
    train_messages: z.array(z.unknown()).default([]),
  }),
  tree: z.object({ tree: z.unknown() }).optional(),
  trys: z.array(z.object({ chain: z.array(nodeSchema) })).optional(),
});

const pathSchema = z.array(chatMessageSchema);

/** A search's branches are alternatives, so the run is one path: the saved one, else the last one tried. */
export function readRawAnswer(record: unknown): FoundRun {
  const { answer_generation: saved, tree, trys } = check(answerSchema, record);
  const attempt = new ToolBenchAttempt();
  // Each entry is a longer prefix of the same path.
  const last = saved.train_messages.length - 1;
  if (last >= 0) {
    addMessages(
      attempt,
      check(pathSchema, saved.train_messages[last], ["answer_generation", "train_messages", last]),
    );
  } else {
    attempt.builder.say("user", saved.query);
    addNodes(attempt, tree ? lastBranch(tree.tree) : (trys?.at(-1)?.chain ?? []));
  }
  const found = attempt.finish({
    query: saved.query,
    tools: saved.function,
    finalAnswer: saved.final_answer,
  });
  return { ...found, tags: { path: last >= 0 ? "saved" : "last_tried" } };
}

function addMessages(attempt: ToolBenchAttempt, messages: z.infer<typeof pathSchema>): void {
  const { builder } = attempt;
  // Later user turns are the search's notes on attempts that failed.
  const request = messages.findIndex(({ role }) => role === "user");
  messages.forEach((message, index) => {
    const text = textOf(message);
    if (message.role === "user") builder.say(index === request ? "user" : "harness", text);
    else if (message.role === "assistant") {
      builder.say("reasoning", text);
      for (const { tool, written, id } of callsIn(message)) attempt.call(tool, written, id);
    } else if (message.role === "tool" || message.role === "function") {
      attempt.observe({ id: message.tool_call_id, tool: message.name, text });
    } else builder.system(text);
    builder.mark(gapsInMessage(message, CHAT_FIELDS));
  });
}

function addNodes(attempt: ToolBenchAttempt, nodes: readonly SearchNode[]): void {
  nodes.forEach(({ node_type, description }, index) => {
    if (node_type === "Thought") attempt.builder.say("reasoning", description);
    if (node_type !== "Action") return;
    const input = nodes[index + 1]?.node_type === "Action Input" ? nodes[index + 1] : undefined;
    attempt.call(description, input?.description);
    if (input?.observation !== undefined) attempt.observe({ tool: description, text: input.observation });
    attempt.builder.mark(gapsInMessage(input ?? {}, NODE_FIELDS));
  });
}

function lastBranch(root: unknown): SearchNode[] {
  const branch: SearchNode[] = [];
  const path: PropertyKey[] = ["tree", "tree"];
  for (let next = root; next !== undefined; ) {
    const node = check(nodeSchema, next, path);
    branch.push(node);
    path.push("children", node.children.length - 1);
    next = node.children.at(-1);
  }
  return branch;
}
