import { type Concealment, escapeHiddenInJson, plural } from "@casebook/core";
import { LogConcealer } from "@casebook/detect/redaction";
import { hideSecrets } from "@casebook/llm";
import { type Launch, LineProcess, ProgramFailure } from "@casebook/workspace/programs";
import type { GraderInput } from "./define-grader.ts";
import { type Declaration, declarationSchema, type GraderReply, readLine, replySchema } from "./protocol.ts";

const SECONDS_TO_START = 30;
const NO_DECLARATION = `did not declare itself within ${SECONDS_TO_START} seconds`;

/**
 * The running copies of a grader program. Each works on one run at a time, so a hang or a crash
 * costs that run alone, and the next run gets a fresh copy.
 */
export class ProgramPool {
  readonly #launch: Launch;
  readonly #secrets: readonly string[];
  readonly #started = new Set<LineProcess>();
  readonly #logs = new LogConcealer();
  #idle: LineProcess[] = [];
  #lastId = 0;
  #isClosed = false;

  constructor(launch: Launch, secrets: readonly string[]) {
    this.#launch = launch;
    this.#secrets = secrets;
  }

  /** Starts the first copy, to learn what the program says of itself. */
  async declaration(): Promise<Declaration> {
    const [copy, declaration] = await this.#start();
    this.#idle.push(copy);
    return declaration;
  }

  async ask(
    input: GraderInput,
    seconds: number,
    concealment?: Concealment,
  ): Promise<GraderReply["findings"]> {
    this.#idle = this.#idle.filter(({ isAlive }) => isAlive);
    const copy = this.#idle.pop() ?? (await this.#start())[0];
    if (concealment !== undefined) this.#logs.add(concealment);
    const id = ++this.#lastId;
    const late = `gave no answer within ${plural(seconds, "second")} (--timeout)`;
    const reply = await this.#orDiscard(copy, async () => {
      // Some line readers also split on U+2028 and U+0085, which JSON leaves as they are.
      const request = escapeHiddenInJson(JSON.stringify({ id, ...input }));
      const line = await copy.exchange(request, seconds, late);
      const read = readLine(line, replySchema, this.#secrets);
      if ("id" in read && read.id !== id) throw new ProgramFailure("answered with another request's id");
      return read;
    });
    this.#idle.push(copy);
    if ("error" in reply) throw this.#reported(reply.error);
    return reply.findings;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#started].map((copy) => copy.close()));
  }

  async #start(): Promise<[LineProcess, Declaration]> {
    if (this.#isClosed) throw new ProgramFailure("was stopped");
    const copy = new LineProcess(this.#launch, (line) =>
      this.#logs.conceal(hideSecrets(line, this.#secrets)),
    );
    this.#started.add(copy);
    return this.#orDiscard(copy, async () => {
      const line = await copy.exchange(undefined, SECONDS_TO_START, NO_DECLARATION);
      const declaration = readLine(line, declarationSchema, this.#secrets);
      if ("error" in declaration) throw this.#reported(declaration.error);
      return [copy, declaration];
    });
  }

  /** After a failure, the copy's next line could be the answer to an earlier run. */
  async #orDiscard<Result>(copy: LineProcess, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      copy.kill("was stopped");
      await copy.close();
      this.#started.delete(copy);
      throw error;
    }
  }

  #reported(error: string): ProgramFailure {
    return new ProgramFailure(`failed: ${hideSecrets(error, this.#secrets).slice(0, 500)}`);
  }
}
