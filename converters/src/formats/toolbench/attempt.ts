import { hashOf, type Run, type Tool } from "@casebook/core";
import { argumentsOf } from "../../chat/chat-message.ts";
import { RunBuilder, type ToolResult } from "../../chat/run-builder.ts";
import { outcomeDraft } from "../../drafts.ts";
import type { FoundRun } from "../../format.ts";
import { readFinalAnswer } from "./final-answer.ts";

/** How the agent hands in its answer or gives up. It is no tool. */
const FINISH = "Finish";
const LEADING_ERROR = /^\{\s*"error"\s*:\s*(""|null|"[^"])/;

/** One path through a query. The user sees only the final answer, so the agent's other text is reasoning. */
export class ToolBenchAttempt {
  readonly builder = new RunBuilder();

  call(tool: string, written: unknown, id?: string | null): void {
    if (tool !== FINISH) this.builder.call({ id, tool, arguments: argumentsOf(written) });
  }

  /** An observation is `{"error": …, "response": …}`. Cutting it breaks the JSON, so only its start is read. */
  observe(result: Pick<ToolResult, "id" | "tool" | "text" | "cut">): void {
    if (result.tool === FINISH) return;
    const error = LEADING_ERROR.exec(result.text)?.[1];
    const failed = error === undefined ? undefined : error !== '""' && error !== "null";
    this.builder.result(
      Object.assign({}, result, { failed, cut: result.cut || result.text.endsWith("...") }),
    );
  }

  finish(facts: { query: string; tools: Tool[]; finalAnswer: string } & Pick<Run, "abridged">): FoundRun {
    const { answer, ending } = readFinalAnswer(facts.finalAnswer);
    const tools = facts.tools.filter(({ name }) => name !== FINISH);
    const why = ending === "gave_up" ? "The agent gave up." : "The agent gave no answer.";
    return {
      run: this.builder.finish({ tools, answer, ending, abridged: facts.abridged }),
      family: `toolbench/${hashOf(facts.query.trim(), 12)}`,
      trial: 0,
      // That there is an answer says nothing of whether it is right.
      labels: answer === undefined ? [outcomeDraft(false, why)] : [],
    };
  }
}
