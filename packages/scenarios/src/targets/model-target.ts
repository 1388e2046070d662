import type { Reply, Step } from "@casebook/core";
import type { Chat, ModelClient } from "@casebook/llm/models";
import { LONGEST_LINE, ProgramFailure } from "@casebook/workspace/programs";
import { openModel, refuseUnusable } from "../models.ts";
import type { CallTool } from "../running/tool-answerer.ts";
import type { TurnSpans } from "../spans/turn-spans.ts";
import { hashSources } from "./hash-sources.ts";
import type { Target, TargetContext } from "./target.ts";

const MOST_REQUESTS_IN_A_TURN = 50;
const CONCURRENCY = 4;

/** A bare model, with the scenario's system prompt and tools. */
export async function modelTarget(spec: string, context: TargetContext): Promise<Target> {
  const client = await openModel(spec, context.workspace, context);
  const name = spec.slice("model:".length);
  const version = `${spec} ${context.baseUrl}`;
  return { ...chatTarget(client, context, false), name, version, showsAllCalls: true };
}

/** An OpenAI-compatible endpoint, which may have an agent and tools of its own behind it. */
export async function urlTarget(url: URL, context: TargetContext): Promise<Target> {
  const base = new URL(url);
  base.pathname = url.pathname === "/" ? "/v1" : url.pathname.replace(/\/chat\/completions\/?$/, "");
  const name = context.agent ?? "agent";
  const model = `openai-compatible/${name.replace(/\s+/g, "-")}`;
  const client = await openModel(model, context.workspace, { ...context, baseUrl: base.href });
  // The server's code is often in the project.
  const version = `${base.href} ${await hashSources([context.workspace.root])}`;
  return { ...chatTarget(client, context, true), name, version };
}

function chatTarget(
  client: ModelClient,
  context: TargetContext,
  isAgent: boolean,
): Omit<Target, "name" | "version"> {
  return {
    concurrency: CONCURRENCY,
    async open(scenario) {
      const system = context.system ?? scenario.system;
      const tools = scenario.tools?.map(({ name, description, parameters }) => ({
        name,
        description,
        parameters,
      }));
      const chat = client.chat({ system, tools, isAgent });
      let spans: TurnSpans | undefined;
      return {
        briefing: { system, tools: isAgent ? undefined : (tools ?? []) },
        watchSpans() {
          spans = context.receiver.watchTrace({ mayBeLate: isAgent });
          return spans;
        },
        ask(messages, callTool) {
          chat.addUser(messages.at(-1)?.content ?? "");
          return takeTurn(chat, callTool, isAgent && spans ? { traceparent: spans.traceparent } : {});
        },
        end: () => undefined,
      };
    },
    close: () => client.close(),
  };
}

/** Asks until the model has no more calls to make. */
async function takeTurn(chat: Chat, callTool: CallTool, headers: Record<string, string>): Promise<Reply> {
  const steps: Step[] = [];
  let tokens: number | undefined;
  for (let requests = 0; requests < MOST_REQUESTS_IN_A_TURN; requests += 1) {
    const outcome = await chat.ask(headers);
    if ("error" in outcome) {
      refuseUnusable(outcome);
      if (outcome.isDeclined) return { steps, tokens, ending: "cut_off" };
      throw new ProgramFailure(`failed. ${outcome.error}`);
    }
    const { text, calls, isCut, isDeclined, usage } = outcome.answer;
    if (text.length > LONGEST_LINE) throw new ProgramFailure("gave a reply of over 4 million characters");
    if (usage.inputTokens) tokens = (tokens ?? 0) + usage.inputTokens + (usage.outputTokens ?? 0);
    if (text.trim() !== "") steps.push({ kind: "assistant", text });
    const answered = calls.map((call) => ({ call, step: callTool(call.tool, call.arguments) }));
    steps.push(...answered.map(({ step }) => step));
    if (isCut || isDeclined) break;
    if (calls.length === 0) return { steps, tokens };
    if (answered.some(({ step }) => step.result === undefined)) break;
    chat.addResults(answered.map(({ call, step }) => ({ ...call, result: step.result ?? "" })));
  }
  return { steps, tokens, ending: "cut_off" };
}
