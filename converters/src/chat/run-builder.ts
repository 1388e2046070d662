import { type Evidence, type Run, type Step, UNKNOWN_TOOL } from "@casebook/core";
import { evidenceOf, hasEvidence, leftOut } from "../evidence/content.ts";

type StepWithTool = Extract<Step, { tool: string }>;
type CallId = string | null | undefined;

interface OpenCall {
  readonly step: StepWithTool;
  readonly id: CallId;
  readonly turn: number;
}

export interface ToolResult {
  readonly id?: CallId;
  readonly tool?: string | null | undefined;
  readonly text: string;
  /** The source's own flag, if it has one. */
  readonly failed?: boolean | undefined;
  readonly cut?: boolean;
}

const THINKING = /(?<=(?:^|\n) {0,8})<(think|thinking)>(.*?)(?:<\/\1>|$)/gs;
/** How many unanswered calls back a result looks for its own, which keeps pairing linear. */
export const MAX_OPEN_CALLS = 1000;
export const NO_CALL = leftOut("the call that this result answers", "only the result was recorded");

/** Builds a run from what happened, in order. Every format's messages end up here. */
export class RunBuilder {
  readonly #system: string[] = [];
  readonly #steps: Step[] = [];
  readonly #open: OpenCall[] = [];
  /** Goes up with each result or message that the agent receives, so calls made together share a turn. */
  #turn = 0;
  /** The attachments and omissions that belong to no step. */
  readonly #whole: Evidence = {};
  /** Where `mark` puts its evidence: the latest step, or the run itself. */
  #latest = this.#whole;

  /** Instructions that come once the conversation is under way are the harness's turn. */
  system(text: string): void {
    this.#latest = this.#whole;
    if (this.#steps.length > 0) this.say("harness", text);
    else if (text.trim() !== "") this.#system.push(text);
  }

  /** Blank text is no step. */
  say(kind: "user" | "assistant" | "reasoning" | "harness", text: string): void {
    if (kind === "user" || kind === "harness") this.#turn += 1;
    if (text.trim() === "") this.#latest = this.#whole;
    else this.#add({ kind, text });
  }

  /** The agent's text, with what it wrote between `<think>` or `<thinking>` tags set apart as reasoning. */
  reply(text: string): void {
    let end = 0;
    for (const match of text.includes("<think") ? text.matchAll(THINKING) : []) {
      this.say("assistant", text.slice(end, match.index).trim());
      this.say("reasoning", (match[2] ?? "").trim());
      end = match.index + match[0].length;
    }
    this.say("assistant", end === 0 ? text : text.slice(end).trim());
  }

  call(call: {
    id?: CallId;
    tool: string;
    arguments: unknown;
    kind?: StepWithTool["kind"] | undefined;
  }): void {
    const step: StepWithTool = {
      kind: call.kind ?? "call",
      tool: call.tool,
      arguments: call.arguments ?? null,
    };
    this.#add(step);
    this.#open.push({ step, id: call.id, turn: this.#turn });
    if (this.#open.length > MAX_OPEN_CALLS) this.#open.shift();
  }

  /** A result whose call was not recorded still reached the agent, so it gets a call with no arguments. */
  result(result: ToolResult): Step {
    this.#turn += 1;
    let step = this.#takeCall(result);
    if (step === undefined) {
      step = { kind: "call", tool: result.tool ?? UNKNOWN_TOOL, arguments: null, ...NO_CALL };
      this.#steps.push(step);
    }
    this.#latest = step;
    step.result = result.text;
    if (result.failed !== undefined) step.failed = result.failed;
    if (result.cut) step.cut = true;
    return step;
  }

  /** Puts attachments and omissions on the step that was added to last, or on the run if there was none. */
  mark(evidence: Evidence): void {
    if (hasEvidence(evidence)) Object.assign(this.#latest, evidenceOf([this.#latest, evidence]));
  }

  #add(step: Step): void {
    this.#steps.push(step);
    this.#latest = step;
  }

  /** The answer is the last reply, unless the agent went on to make a call. */
  finish(facts: Omit<Run, "steps"> = {}): Run {
    const last = this.#steps.findLast(({ kind }) => kind === "assistant" || kind === "call");
    const answer = facts.answer ?? (last?.kind === "assistant" ? last.text : undefined);
    const endsOnAnswer = last === this.#steps.at(-1) && last?.kind === "assistant" && last.text === answer;
    const run: Run = { steps: endsOnAnswer ? this.#steps.slice(0, -1) : this.#steps };
    if (this.#system.length > 0) run.system = this.#system.join("\n\n");
    Object.assign(run, facts, evidenceOf([this.#whole, facts, endsOnAnswer ? last : {}]));
    if (answer !== undefined) run.answer = answer;
    return run;
  }

  /** Ids are reused, empty or missing in real runs: of the calls that fit, the latest turn's first wins. */
  #takeCall({ id, tool }: ToolResult): StepWithTool | undefined {
    const tests = [
      (open: OpenCall) => Boolean(id) && open.id === id,
      (open: OpenCall) => !(id && open.id) && open.step.tool === tool,
      (open: OpenCall) => !(id && open.id),
    ];
    for (const fits of tests) {
      const turn = this.#open.findLast(fits)?.turn;
      if (turn === undefined) continue;
      const index = this.#open.findIndex((open) => open.turn === turn && fits(open));
      return this.#open.splice(index, 1)[0]?.step;
    }
    return undefined;
  }
}
