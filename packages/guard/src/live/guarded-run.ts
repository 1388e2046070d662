import { type CallStep, messageOf, type Omission, type Run, type Step } from "@casebook/core";
import type { Position } from "@casebook/detect";
import { failure } from "../control.ts";
import { inTime, LATE } from "../in-time.ts";
import { copyOf, parsedOrText, textOf, toJson } from "../json.ts";
import type { NamedAnswer } from "./decision-log.ts";
import { type Enforcement, Referee, type Ruling, type SnapshotSource } from "./referee.ts";

/** What came of a call. */
export interface ToolOutcome {
  readonly result: unknown;
  readonly failed: boolean;
  /** What the agent will read, if that is not just the result. */
  readonly text?: string | undefined;
  readonly omissions?: Omission[] | undefined;
}

interface CallUnderWay {
  readonly tool: string;
  readonly waiting: (() => void)[];
}

const STILL_UNDER_WAY: NamedAnswer = {
  control: "guard",
  decision: "deny",
  code: "timeout",
  reason: "It has to wait for an earlier call that is still under way. Make it again when that has ended.",
};

/** Takes the steps of one live run past the controls, one decision at a time. */
export class GuardedRun {
  readonly run: Run;
  readonly #enforcement: Enforcement;
  readonly #referee: Referee;
  readonly #underWay = new Set<CallUnderWay>();
  #lastTurn: Promise<unknown> = Promise.resolve();
  #steps = 0;
  #calls = 0;

  constructor(id: string, start: Pick<Run, "system">, snapshot: SnapshotSource, enforcement: Enforcement) {
    this.run = { ...start, steps: [] };
    this.#enforcement = enforcement;
    this.#referee = new Referee(id, this.run, snapshot, enforcement);
  }

  async say(kind: "user" | "assistant" | "reasoning", text: string): Promise<string> {
    if (typeof text !== "string") throw new TypeError("A message or a reply must be given as text.");
    const action = { point: kind === "user" ? "input" : "output", text } as const;
    const asked = { action, step: { kind, text }, position: { step: ++this.#steps, item: "run" } };
    const { step, denial } = await this.#inTurn(asked, undefined, (ruling) => {
      if (ruling.denial === undefined) this.#add(ruling.step, ruling.position);
    });
    if (denial !== undefined) throw denial;
    return "text" in step ? step.text : text;
  }

  /** Records a message that the agent has already read. No control is asked, since it is too late to deny. */
  addUserText(text: string): void {
    this.#add({ kind: "user", text }, { step: ++this.#steps, item: "run" });
  }

  /** Makes a call if it is allowed. Returns what a transform put in the place of its result, if one did. */
  async call(
    tool: string,
    given: unknown,
    make: (values: unknown) => Promise<ToolOutcome>,
  ): Promise<Ruling["replacement"]> {
    const position = { step: ++this.#steps, item: `call-${++this.#calls}` };
    const own: CallUnderWay = { tool, waiting: [] };
    const earlier = this.#callsToFollow(tool);
    this.#underWay.add(own);
    try {
      const { json, copy, problem } = read(given, copyOf);
      const isLate = earlier !== undefined && (await inTime(earlier, this.#enforcement.timeout)) === LATE;
      const step: CallStep = { kind: "call", tool, arguments: json };
      const action = { point: "pre_tool_call", tool, arguments: json } as const;
      const before = await this.#inTurn(
        { action, step, position },
        isLate ? STILL_UNDER_WAY : problem,
        ({ denial, step: allowed }) => {
          Object.assign(step, denial ? { result: denial.message, failed: true } : allowed);
          this.run.steps.push(step);
        },
      );
      if (before.denial !== undefined) throw before.denial;
      const after = await this.#ruleOnResult(
        step,
        await make(before.replacement ? before.replacement.value : copy),
        position,
      );
      if (after.denial !== undefined) throw after.denial;
      return after.replacement;
    } finally {
      this.#underWay.delete(own);
      for (const wake of own.waiting) wake();
    }
  }

  #ruleOnResult(planned: CallStep, { result, failed, text, omissions }: ToolOutcome, position: Position) {
    const { tool, arguments: values } = planned;
    const { json, problem } = read(result);
    const step: CallStep = { kind: "call", tool, arguments: values, result: text ?? textOf(json), failed };
    if (omissions?.length) step.omissions = omissions;
    const seen = typeof json === "string" ? parsedOrText(json) : json;
    const action = { point: "post_tool_call", tool, arguments: values, result: seen, failed } as const;
    return this.#inTurn({ action, step, position }, problem, ({ denial, step: allowed }) => {
      Object.assign(planned, denial ? { result: denial.message, failed } : allowed);
      if (denial === undefined) this.#referee.remember({ step: planned, position });
    });
  }

  #add(step: Step, position: Position): void {
    this.run.steps.push(step);
    this.#referee.remember({ step, position });
  }

  /** A decision is recorded before the next begins, so a control that counts calls cannot be raced. */
  #inTurn(asked: Ruling, known: NamedAnswer | undefined, record: (ruling: Ruling) => void): Promise<Ruling> {
    const decide = async () => {
      const ruling = await this.#referee.rule(asked, known);
      record(ruling);
      return ruling;
    };
    const turn = this.#lastTurn.then(decide, decide);
    this.#lastTurn = turn;
    return turn;
  }

  /** Calls that an order rule relates take effect in the order in which the agent asked for them. */
  #callsToFollow(tool: string): Promise<unknown> | undefined {
    if (this.#underWay.size === 0) return undefined;
    const { controls } = this.#enforcement;
    const earlier = [...this.#underWay].filter((call) =>
      controls.some((each) => each.mustFollow?.(tool, call.tool)),
    );
    if (earlier.length === 0) return undefined;
    return Promise.all(earlier.map(({ waiting }) => new Promise<void>((wake) => waiting.push(wake))));
  }
}

/** A value as JSON, or the denial to give when it cannot be read as that. */
function read(value: unknown, copy?: (value: unknown) => unknown) {
  try {
    return { json: toJson(value), copy: copy?.(value), problem: undefined };
  } catch (error) {
    const answer = { ...failure("not_json", messageOf(error)), reason: "It holds a value that is not JSON." };
    return { json: null, copy: value, problem: { ...answer, control: "guard" } };
  }
}
