const MULTIPLIER = 1664525;
const INCREMENT = 1013904223;

/** Numbers in [0, 1) that depend on the seed alone: a 32-bit linear congruential generator's high bits. */
export function seededRandom(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    // `Math.imul` and `>>> 0` keep the arithmetic to 32 bits.
    state = (Math.imul(state, MULTIPLIER) + INCREMENT) >>> 0;
    return state / 2 ** 32;
  };
}
