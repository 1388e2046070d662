import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { mapInOrder } from "./map-in-order.ts";

async function* numbersBelow(count: number, failure?: Error): AsyncGenerator<number> {
  for (let number = 0; number < count; number += 1) yield number;
  if (failure) throw failure;
}

async function all<Result>(results: AsyncIterable<Result>): Promise<Result[]> {
  const list = [];
  for await (const result of results) list.push(result);
  return list;
}

test("work goes on behind a slow input, within both limits, and the results keep their order", async () => {
  const seen = { started: 0, running: 0, mostRunning: 0, startedBehindSlow: 0 };
  async function work(number: number): Promise<number> {
    seen.started += 1;
    seen.running += 1;
    seen.mostRunning = Math.max(seen.mostRunning, seen.running);
    for (let turn = 0; turn < (number === 0 ? 200 : 2); turn += 1) await setImmediate();
    if (number === 0) seen.startedBehindSlow = seen.started - 1;
    seen.running -= 1;
    return number;
  }
  const results = await all(mapInOrder(numbersBelow(50), work, { concurrency: 3, backpressure: 10 }));
  expect(results).toEqual([...Array(50).keys()]);
  expect(seen.mostRunning).toBe(3);
  expect(seen.startedBehindSlow).toBeGreaterThan(3);
  expect(seen.startedBehindSlow).toBeLessThan(10);
});

test("a failure of the inputs, even after the last one, or of any work, is thrown", async () => {
  const failure = new Error("It broke.");
  const pace = { concurrency: 4 };
  await expect(all(mapInOrder(numbersBelow(9, failure), async (number) => number, pace))).rejects.toBe(
    failure,
  );
  const failOnLast = async (number: number) => (number === 8 ? Promise.reject(failure) : number);
  await expect(all(mapInOrder(numbersBelow(9), failOnLast, pace))).rejects.toBe(failure);
});
