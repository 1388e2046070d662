import { Readable } from "node:stream";

/**
 * Works on several inputs at once, and yields the results in order. `backpressure` bounds those under way together
 * with those that wait behind a slow one. p-map can do this too, but its way of reading ahead keeps finished inputs
 * in memory, and a large job then spends half as long again on collecting garbage.
 */
export function mapInOrder<Input, Result>(
  inputs: AsyncIterable<Input>,
  work: (input: Input) => Promise<Result>,
  { concurrency, backpressure = concurrency }: { concurrency: number; backpressure?: number },
): AsyncIterable<Result> {
  const options = { concurrency, highWaterMark: backpressure - concurrency };
  return Readable.from(inputs).map(work, options);
}
