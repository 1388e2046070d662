import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { cached } from "./cached.ts";

test.each([false, true])(
  "every text gets its own answer, however small the cache (only repeats: %s)",
  (onlyRepeats) => {
    // Long texts that differ in one place often share a key.
    const text = fc
      .tuple(fc.nat(60), fc.nat(3))
      .map(([at, digit]) => `${"a".repeat(at)}${digit}`.padEnd(61, "a"));
    fc.assert(
      fc.property(fc.array(fc.oneof(text, fc.string()), { size: "medium" }), (texts) => {
        const inCapitals = cached({ max: 3, characters: 130, onlyRepeats }, (each) => each.toUpperCase());
        const asked = [...texts, ...texts];
        expect(asked.map(inCapitals)).toEqual(asked.map((each) => each.toUpperCase()));
      }),
      { seed: 1, numRuns: 100 },
    );
  },
);

test.each([
  { onlyRepeats: false, times: 1 },
  { onlyRepeats: true, times: 2 },
])(
  "a text that keeps coming is worked out $times times with onlyRepeats $onlyRepeats",
  ({ onlyRepeats, times }) => {
    const compute = vi.fn((text: string) => text.length);
    const lengthOf = cached({ max: 10, characters: 100, onlyRepeats }, compute);
    for (let count = 0; count < 5; count += 1) lengthOf("again");
    expect(compute).toHaveBeenCalledTimes(times);
  },
);

test("answers are let go once their texts pass the limit on characters", () => {
  const compute = vi.fn((text: string) => text.length);
  const lengthOf = cached({ max: 1000, characters: 10 }, compute);
  for (const text of ["first one", "second one", "first one"]) lengthOf(text);
  expect(compute).toHaveBeenCalledTimes(3);
});
