import { logChoose } from "./log-choose.ts";
import { mcnemarWorse } from "./mcnemar.ts";

/** One case's trials on each side, and how many of them were right. */
export interface Stratum {
  readonly baselineTrials: number;
  readonly baselineRight: number;
  readonly candidateTrials: number;
  readonly candidateRight: number;
}

/** `chances[i]` is the chance of the count `start + i`. */
interface Distribution {
  readonly start: number;
  readonly chances: Float64Array;
}

// Chances below this are dropped from the ends, which keeps 100,000 cases quick.
const NEGLIGIBLE = 1e-40;

/**
 * The one-sided exact stratified p-value for "the candidate is worse". With one trial a side it is
 * McNemar's. Otherwise values under about 1e-30 are not told apart.
 */
export function pairedTrialsWorse(strata: Iterable<Stratum>): number {
  const alike = new Map<string, { stratum: Stratum; cases: number }>();
  let observed = 0;
  for (const stratum of strata) {
    const { baselineTrials, candidateTrials } = stratum;
    const right = stratum.baselineRight + stratum.candidateRight;
    if (right === 0 || right === baselineTrials + candidateTrials) continue;
    observed += stratum.candidateRight;
    const key = keyOf(baselineTrials, candidateTrials, right);
    alike.set(key, { stratum, cases: (alike.get(key)?.cases ?? 0) + 1 });
  }
  const singleTrial = alike.get(keyOf(1, 1, 1));
  if (singleTrial !== undefined && alike.size === 1)
    return mcnemarWorse(singleTrial.cases - observed, observed);

  let total: Distribution = { start: 0, chances: Float64Array.of(1) };
  // A fixed order gives the same rounding whatever the order of the cases.
  for (const [, { stratum, cases }] of [...alike].sort(([left], [right]) => (left < right ? -1 : 1))) {
    total = convolve(total, repeated(candidateCounts(stratum), cases));
  }
  const tail = total.chances.subarray(0, Math.max(0, observed - total.start + 1));
  const sum = (chances: Float64Array) => chances.reduce((soFar, chance) => soFar + chance, 0);
  return sum(tail) / sum(total.chances);
}

/** Cases with the same key have the same distribution. */
function keyOf(baselineTrials: number, candidateTrials: number, rightTrials: number): string {
  return `${baselineTrials} ${candidateTrials} ${rightTrials}`;
}

/** How many of a case's right trials fall to the candidate, if the two sides do not differ. */
function candidateCounts({ baselineTrials, baselineRight, candidateTrials, candidateRight }: Stratum) {
  const right = baselineRight + candidateRight;
  const start = Math.max(0, right - baselineTrials);
  const ways = logChoose(baselineTrials + candidateTrials, right);
  const chances = Float64Array.from({ length: Math.min(candidateTrials, right) - start + 1 }, (_, index) =>
    Math.exp(
      logChoose(candidateTrials, start + index) + logChoose(baselineTrials, right - start - index) - ways,
    ),
  );
  return { start, chances };
}

function repeated(once: Distribution, times: number): Distribution {
  if (times === 1) return once;
  const half = repeated(once, Math.floor(times / 2));
  const doubled = convolve(half, half);
  return times % 2 === 0 ? doubled : convolve(doubled, once);
}

function convolve(left: Distribution, right: Distribution): Distribution {
  const sums = new Float64Array(left.chances.length + right.chances.length - 1);
  left.chances.forEach((chance, offset) => {
    for (let index = 0; index < right.chances.length; index += 1) {
      sums[offset + index] = (sums[offset + index] ?? 0) + chance * (right.chances[index] ?? 0);
    }
  });
  const matters = (chance: number) => chance > NEGLIGIBLE;
  const first = sums.findIndex(matters);
  return {
    start: left.start + right.start + first,
    chances: sums.subarray(first, sums.findLastIndex(matters) + 1),
  };
}
