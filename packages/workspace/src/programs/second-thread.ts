import { on } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";

const THREAD_HEAP = { maxYoungGenerationSizeMb: 24 };

/**
 * A thread that shares a large job, and starts when it is first asked. Its entry gets `setup` as `workerData`,
 * and answers each message with one message.
 */
export class SecondThread<Question, Answer> {
  readonly #entry: URL;
  readonly #setup: unknown;
  #started: { worker: Worker; answers: AsyncIterator<Answer[]> } | undefined;
  #unanswered = 0;
  #isClosed = false;

  /** Only a bundle has the entry's file. From the sources, as on one core, there is no second thread. */
  static open<Question, Answer>(entry: URL, setup: unknown): SecondThread<Question, Answer> | undefined {
    return availableParallelism() > 1 && existsSync(entry) ? new SecondThread(entry, setup) : undefined;
  }

  private constructor(entry: URL, setup: unknown) {
    this.#entry = entry;
    this.#setup = setup;
  }

  get unanswered(): number {
    return this.#unanswered;
  }

  /** It is no async function, since that would keep the question in memory until it is answered. */
  ask(question: Question): Promise<Answer> {
    // Work that was read ahead can arrive after its job has failed. A thread started then would never be stopped.
    if (this.#isClosed) return Promise.reject(new Error("The second thread was closed."));
    this.#started ??= this.#start();
    this.#started.worker.postMessage(question);
    return this.#nextAnswer(this.#started.answers);
  }

  async #nextAnswer(answers: AsyncIterator<Answer[]>): Promise<Answer> {
    this.#unanswered += 1;
    const next = await answers.next();
    this.#unanswered -= 1;
    // Node takes in up to a thousand messages in a row, and timers and signals would wait for all that they lead to.
    await setImmediate();
    const answer = next.done ? undefined : next.value[0];
    if (answer === undefined) throw new Error("The second thread ended before it answered.");
    return answer;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#started?.worker.terminate();
  }

  #start() {
    // Some of a program's own options, such as --input-type, would stop a thread from starting.
    const worker = new Worker(this.#entry, {
      workerData: this.#setup,
      execArgv: [],
      resourceLimits: THREAD_HEAP,
    });
    return { worker, answers: on(worker, "message", { close: ["exit"] }) };
  }
}
