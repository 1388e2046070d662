import { LRUCache } from "lru-cache";

const MOST_KEPT = 1000;

/** The answers to recent writes, so that a page whose reply was lost can ask again and change nothing twice. */
export class RepeatedRequests {
  readonly #answers = new LRUCache<string, Promise<object>>({ max: MOST_KEPT });

  /** The answer that this key got before, or else that of `work`. A request that failed can be tried again. */
  once(key: string, work: () => Promise<object>): Promise<object> {
    const known = this.#answers.get(key);
    if (known !== undefined) return known;
    const answer = work();
    this.#answers.set(key, answer);
    answer.catch(() => this.#answers.delete(key));
    return answer;
  }
}
