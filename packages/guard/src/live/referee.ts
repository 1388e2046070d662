import type { Run, Step } from "@casebook/core";
import { askWatcher } from "../ask-watcher.ts";
import {
  type Action,
  type Control,
  type Decision,
  isAskedAt,
  isStricter,
  type RecordedStep,
  type Snapshot,
  type Watcher,
} from "../control.ts";
import { inTime } from "../in-time.ts";
import { textOf, toJson } from "../json.ts";
import type { LogDecision, NamedAnswer } from "./decision-log.ts";
import { Denial } from "./denial.ts";

/** The action, as it will go ahead if it is approved, and why it was escalated. */
export type Escalation = Action & { readonly conversation: string; readonly reasons: readonly string[] };

export interface Enforcement {
  readonly controls: readonly Control[];
  readonly timeout: number;
  readonly observe: boolean;
  readonly approve: ((escalation: Escalation) => boolean | Promise<boolean>) | undefined;
  readonly approvalTimeout: number;
  readonly log: LogDecision | undefined;
}

export type SnapshotSource = Snapshot | ((action: Action) => Snapshot);

export interface Ruling extends RecordedStep {
  readonly action: Action;
  /** What a transform put in the place of the text, the arguments or the result. */
  readonly replacement?: { readonly value: unknown } | undefined;
  readonly denial?: Denial | undefined;
}

/** Asks every control about the actions of one conversation, and rules by the strictest answer. */
export class Referee {
  readonly #id: string;
  readonly #run: Run;
  readonly #snapshot: SnapshotSource;
  readonly #enforcement: Enforcement;
  readonly #members: readonly { readonly control: Control; readonly watcher: Watcher }[];

  constructor(id: string, run: Run, snapshot: SnapshotSource, enforcement: Enforcement) {
    this.#id = id;
    this.#run = run;
    this.#snapshot = snapshot;
    this.#enforcement = enforcement;
    const start = { system: run.system, tools: run.tools };
    this.#members = enforcement.controls.map((control) => ({
      control,
      watcher: control.start(start, "live"),
    }));
  }

  /** `known` holds an answer that no control gave, such as that the arguments cannot be read. */
  async rule(asked: Ruling, known?: NamedAnswer): Promise<Ruling> {
    const { observe, log } = this.#enforcement;
    const { ruling, answers } = known ? { ruling: asked, answers: [known] } : await this.#askControls(asked);
    const decision = strictestOf(answers);
    const approved = decision === "escalate" && !observe ? await this.#approves(ruling, answers) : undefined;
    if (log !== undefined) {
      const facts = { conversation: this.#id, step: asked.position.step, decision, approved };
      await log({ ...facts, enforced: !observe }, asked.action, answers);
    }
    if (observe || (decision !== "deny" && approved !== false)) return ruling;
    const reasons = answers
      .filter((answer) => answer.decision === decision)
      .map(({ control, reason }) => ({
        control,
        reason:
          approved === false ? `It needs approval, and was not approved. ${reason ?? ""}`.trim() : reason,
      }));
    return { ...asked, denial: new Denial(asked.action.point, reasons) };
  }

  remember(recorded: RecordedStep): void {
    for (const { watcher } of this.#members) watcher.remember?.(recorded);
  }

  /** Every answer other than `allow`, and the action as the transforms left it. */
  async #askControls(asked: Ruling): Promise<{ ruling: Ruling; answers: NamedAnswer[] }> {
    const { timeout, observe } = this.#enforcement;
    const answers: NamedAnswer[] = [];
    let ruling = asked;
    let members = this.#members;
    // After a transform the other controls are asked again, so that no transform gets a value past them.
    while (members.length > 0) {
      const { action, step } = ruling;
      const snapshot = typeof this.#snapshot === "function" ? this.#snapshot(action) : this.#snapshot;
      const question = { run: this.#run, snapshot, ...action };
      members = members.filter(({ control }) => isAskedAt(control, action.point, step));
      const pending = members.map(({ watcher }) => askWatcher(watcher, question, ruling, timeout));
      let transformer: number | undefined;
      for (const [index, given] of pending.entries()) {
        const answer = given instanceof Promise ? await given : given;
        if (answer.decision === "allow") continue;
        const control = members[index]?.control.name ?? "";
        const isRepeat = answers.some(
          (other) => other.control === control && other.decision === answer.decision,
        );
        if (!isRepeat) answers.push({ ...answer, control });
        if (answer.decision !== "transform" || transformer !== undefined || observe) continue;
        transformer = index;
        ruling = transformed(ruling, answer.value);
      }
      if (transformer === undefined || strictestOf(answers) === "deny") break;
      members = members.toSpliced(transformer, 1);
    }
    return { ruling, answers };
  }

  async #approves({ action }: Ruling, answers: readonly NamedAnswer[]): Promise<boolean> {
    const { approve, approvalTimeout } = this.#enforcement;
    const reasons = answers
      .filter(({ decision }) => decision === "escalate")
      .map(({ control, reason }) => (reason ? `${control}: ${reason}` : control));
    const asking = (async () => approve?.({ ...action, conversation: this.#id, reasons }))();
    return (await inTime(asking, approvalTimeout).catch(() => false)) === true;
  }
}

function strictestOf(answers: readonly NamedAnswer[]): Decision {
  return answers.reduce<Decision>(
    (most, { decision }) => (isStricter(decision, most) ? decision : most),
    "allow",
  );
}

function transformed({ action, step, position }: Ruling, value: unknown): Ruling {
  const json = toJson(value);
  const change = (changed: Action, changedStep: Step) => {
    return { action: changed, step: changedStep, position, replacement: { value } };
  };
  if ("text" in action) {
    const text = textOf(json);
    return change({ ...action, text }, "text" in step ? { kind: step.kind, text } : step);
  }
  const { tool } = action;
  if (action.point === "pre_tool_call")
    return change({ ...action, arguments: json }, { kind: "call", tool, arguments: json });
  return change(
    { ...action, result: json },
    { kind: "call", tool, arguments: action.arguments, result: textOf(json), failed: action.failed },
  );
}
