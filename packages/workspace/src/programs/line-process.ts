import { type ChildProcess, spawn } from "node:child_process";
import { Readable } from "node:stream";
import { escapeHidden, oneLine } from "@casebook/core";
import split from "split2";
import { killTree, killTreeOnExit } from "./process-tree.ts";
import { ProgramFailure } from "./program-failure.ts";

export const LONGEST_LINE = 2 ** 22;
const SECONDS_TO_EXIT = 2;

export interface Launch {
  /** An executable, or with no `args` a line for the shell. */
  readonly command: string;
  readonly args?: readonly string[];
  /** The descriptor that answers come on. With 3, standard output is free for logs. */
  readonly answersOn: 1 | 3;
  /** Its logs are not passed on. */
  readonly isQuiet?: boolean;
  /** Variables to add to this process's, or with `undefined` to take away. */
  readonly env?: NodeJS.ProcessEnv;
}

interface LineListener {
  line(line: string): void;
  failure(failure: ProgramFailure): void;
}

/** A child process that answers each line with a line. Its logs are passed on to stderr. */
export class LineProcess {
  readonly #child: ChildProcess;
  readonly #isQuiet: boolean;
  readonly #closed: Promise<void>;
  #listener: LineListener | undefined;
  #failure: ProgramFailure | undefined;
  #lastLog = "";

  constructor(
    { command, args, answersOn, isQuiet = false, env }: Launch,
    hideSecrets: (text: string) => string,
  ) {
    const child = spawn(command, args ?? [], {
      shell: args === undefined,
      stdio: ["pipe", "pipe", "pipe", answersOn === 3 ? "pipe" : "ignore"],
      // A process group of its own, so that whatever it starts can be ended with it.
      detached: process.platform !== "win32",
      env: { ...process.env, CASEBOOK_ID_KEY: undefined, PYTHONUNBUFFERED: "1", PYTHONUTF8: "1", ...env },
    });
    this.#child = child;
    this.#isQuiet = isQuiet;
    killTreeOnExit(child);
    child.stdin?.on("error", () => undefined);
    child.on("error", (error) => this.kill(`could not be started: ${error.message}`));
    this.#closed = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        const ending = signal === null ? `exited with code ${code}` : `was ended by ${signal}`;
        this.#fail(this.#lastLog === "" ? ending : `${ending}: ${oneLine(this.#lastLog, 200)}`);
        resolve();
      });
    });
    child.stdio.forEach((stream, descriptor) => {
      if (descriptor === 0 || !(stream instanceof Readable)) return;
      const isAnswer = descriptor === answersOn;
      stream
        .pipe(split({ maxLength: LONGEST_LINE }))
        .on("data", (line: string) => (isAnswer ? this.#receive(line) : this.#log(hideSecrets(line))))
        .on("error", () => this.kill("printed a line of more than 4 million characters"));
    });
  }

  get isAlive(): boolean {
    return this.#failure === undefined;
  }

  /** Whether it ended by itself, with exit code 0. */
  get hasExitedCleanly(): boolean {
    return this.#child.exitCode === 0;
  }

  /** Writes `line`, if there is one, and waits for the next line printed. One at a time. */
  async exchange(line: string | undefined, seconds: number, lateness: string): Promise<string> {
    const timer = setTimeout(() => this.kill(lateness), seconds * 1000);
    try {
      return await new Promise((resolve, reject) => {
        const answer = (printed: string) => {
          this.#listener = undefined;
          resolve(printed);
        };
        this.listen({ line: answer, failure: reject });
        if (line !== undefined) this.write(line);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  /** Hears every line from now on, for a protocol in which lines do not simply alternate. */
  listen(listener: LineListener): void {
    if (this.#failure === undefined) this.#listener = listener;
    else listener.failure(this.#failure);
  }

  write(line: string): void {
    this.#lastLog = "";
    this.#child.stdin?.write(`${line}\n`);
  }

  kill(reason: string): void {
    this.#fail(reason);
    if (this.#child.exitCode === null && this.#child.signalCode === null) killTree(this.#child);
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  /** Ends its input, and kills it if it does not exit by itself. */
  async close(): Promise<void> {
    this.#child.stdin?.end();
    const timer = setTimeout(() => this.kill("was stopped"), SECONDS_TO_EXIT * 1000);
    await this.#closed;
    clearTimeout(timer);
  }

  #receive(line: string): void {
    if (line.trim() === "") return;
    if (this.#listener === undefined) this.kill("printed a line that answers no request");
    this.#listener?.line(line);
  }

  #log(line: string): void {
    if (line.trim() !== "") this.#lastLog = line.trim();
    if (!this.#isQuiet) process.stderr.write(`${escapeHidden(line)}\n`);
  }

  #fail(reason: string): void {
    this.#failure ??= new ProgramFailure(reason);
    this.#listener?.failure(this.#failure);
    this.#listener = undefined;
  }
}
