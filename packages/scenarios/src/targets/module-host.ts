import type { ChatMessage } from "@casebook/core";
import { ProgramFailure } from "@casebook/workspace/programs";
import type { CallTool } from "../running/tool-answerer.ts";
import type { FromHost, ToHost } from "./host-protocol.ts";
import type { TargetProgram } from "./start-program.ts";
import { DIVERGED, Interruption, lateness, MOST_CALLS_IN_A_TURN, TOO_MANY_CALLS } from "./target.ts";

const SECONDS_TO_START = 60;
const MS_TO_ABORT = 1000;
const NO_CONVERSATION = -1;

interface PendingTurn {
  readonly callTool: CallTool;
  calls: number;
  /** Set once it has been told to stop. */
  stoppedFor?: string;
  timer: NodeJS.Timeout;
  resolve(returned: unknown): void;
  reject(error: Error): void;
}

/** Casebook's end of one process that holds a target module. */
export class ModuleHost {
  readonly program: TargetProgram;
  /** Whether the module has set up OpenTelemetry. Rejects if it does not load. */
  readonly ready: Promise<{ isTraced: boolean }>;
  readonly #turns = new Map<number, PendingTurn>();
  readonly #conversations = new Set<number>();
  readonly #ended: number[] = [];
  #isRetired = false;
  #failure: Error | undefined;

  constructor(program: TargetProgram) {
    this.program = program;
    const late = `did not load within ${SECONDS_TO_START} seconds`;
    this.ready = program.process.exchange(undefined, SECONDS_TO_START, late).then((line) => {
      const message: FromHost = JSON.parse(line);
      if (message.kind !== "ready")
        throw new ProgramFailure(message.kind === "error" ? message.message : late);
      program.process.listen({
        line: (printed) => this.#hear(JSON.parse(printed)),
        failure: (failure) => this.#fail(failure),
      });
      return message;
    });
  }

  get takesMore(): boolean {
    return !this.#isRetired && this.program.process.isAlive;
  }

  get isIdle(): boolean {
    return this.#conversations.size === 0;
  }

  begin(id: number): void {
    this.#conversations.add(id);
    if (this.#conversations.size > 1) this.program.spans.isMixed = true;
  }

  end(id: number): void {
    this.#conversations.delete(id);
    this.#ended.push(id);
    if (this.#isRetired && this.isIdle) void this.program.process.close();
  }

  ask(
    id: number,
    input: { messages: readonly ChatMessage[]; setup: unknown },
    callTool: CallTool,
    seconds: number,
  ) {
    return new Promise<unknown>((resolve, reject) => {
      if (this.#failure !== undefined) throw this.#failure;
      const timer = setTimeout(() => this.#stop(id, lateness(seconds)), seconds * 1000);
      this.#turns.set(id, { callTool, calls: 0, timer, resolve, reject });
      this.#send({ kind: "turn", id, ...input, ended: this.#ended.splice(0) });
    });
  }

  /** Ends the process, and has each of its conversations played again by itself. */
  interrupt(): void {
    this.#failure ??= new Interruption();
    this.program.process.kill("was stopped");
  }

  #hear(message: FromHost): void {
    if (message.kind === "ready") return;
    const { id = NO_CONVERSATION } = message;
    const turn = this.#turns.get(id);
    if (turn === undefined) {
      // An error that no turn owns would have ended the agent's process.
      if (message.kind === "error" && !this.#isRetired) this.program.process.kill(message.message);
      return;
    }
    if (turn.stoppedFor !== undefined) {
      if (message.kind === "aborted") this.#settle(id)?.reject(new ProgramFailure(turn.stoppedFor));
      return;
    }
    if (message.kind === "reply") this.#settle(id)?.resolve(message.returned);
    else if (message.kind === "error") this.#settle(id)?.reject(new ProgramFailure(message.message));
    else if (turn.calls === MOST_CALLS_IN_A_TURN) this.#stop(id, TOO_MANY_CALLS);
    else if (message.kind === "call") {
      turn.calls += 1;
      const { result } = turn.callTool(message.tool, message.values);
      this.#send({ kind: "result", call: message.call, result, error: DIVERGED });
    }
  }

  /** The turn's work may go on in the process, so no new conversation starts there. */
  #stop(id: number, reason: string): void {
    const turn = this.#turns.get(id);
    if (turn === undefined) return;
    this.#isRetired = true;
    turn.stoppedFor = reason;
    clearTimeout(turn.timer);
    // A process that is stuck in a loop cannot hear this.
    turn.timer = setTimeout(() => this.program.process.kill(reason), MS_TO_ABORT);
    this.#send({ kind: "abort", id });
  }

  #fail(failure: ProgramFailure): void {
    this.#failure ??= this.#conversations.size > 1 ? new Interruption(failure.message) : failure;
    for (const id of [...this.#turns.keys()]) this.#settle(id)?.reject(this.#failure);
  }

  #settle(id: number): PendingTurn | undefined {
    const turn = this.#turns.get(id);
    this.#turns.delete(id);
    clearTimeout(turn?.timer);
    return turn;
  }

  #send(message: ToHost): void {
    this.program.process.write(JSON.stringify(message));
  }
}
